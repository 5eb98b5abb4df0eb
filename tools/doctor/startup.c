#include "doctor/startup.h"

#include "base/text.h"
#include "os/files.h"

/* updates/dkms/nvidia.ko.xz:        kernel/nvidia-550/nvidia.ko:        nvidia-current.ko */
static bool is_unbuilt(const char *release)
{
    struct bytes listed = map_file(system_path(format("/lib/modules/%s/modules.dep", release)));
    bool built = false;
    FOR_EACH (const char, name,
              LIST("/nvidia.ko", "/nvidia-current.ko", "/nvidia-current-open.ko", "/nvidia-tesla"))
        built |= bytes_find(listed, name) != NULL;
    os_unmap(listed);
    /* A folder of modules for other kernels alone comes to the same. */
    return !built && (listed.data || list_folder(system_path("/lib/modules"), "*").count);
}

struct startup survey_startup(void)
{
    const char *release = trim(read_text(system_path("/proc/sys/kernel/osrelease")), WHITE_SPACE);
    struct bytes boot = read_start(
        system_path("/sys/firmware/efi/efivars/SecureBoot-8be4df61-93ca-11d2-aa0d-00e098032b8c"),
        16);
    return (struct startup){
        .uvm_module = file_exists(system_path("/sys/module/nvidia_uvm")),
        .uvm_device = file_exists(system_path("/dev/nvidia-uvm")),
        .fabric_manager = file_exists(system_path("/usr/bin/nv-fabricmanager")) ||
                          file_exists(system_path("/usr/local/bin/nv-fabricmanager")),
        .module_unbuilt = release && is_unbuilt(release),
        .secure_boot = boot.size && boot.data[boot.size - 1] == 1,
        .kernel_release = release,
    };
}
