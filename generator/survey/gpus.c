#include "survey/gpus.h"

#include "base/paths.h"
#include "base/version.h"
#include "formats/snapshots.h"
#include "os/files.h"
#include "survey/loader.h"
#include "tables/chips.h"

#include <stdlib.h>

/* The kernel module */

/* Opening it waits for as long as the module suspends or resumes the GPUs. The second line holds
 * the compiler's version. */
const char *survey_module_banner(const struct survey *survey)
{
    const char *path = system_path("/proc/driver/nvidia/version");
    return before(read_text_within(path, survey->options.timeout), "\n");
}

static const char *version_in(const char *line)
{
    FOR_EACH (const char, word, split(line, WHITE_SPACE))
        if (is_dotted_version(word))
            return word;
    return NULL;
}

static struct list read_board(void)
{
    struct list strings = {0};
    struct bytes file = read_start(system_path("/proc/device-tree/compatible"), SMALL_FILE_LIMIT);
    if (!file.data)
        file =
            read_start(system_path("/sys/firmware/devicetree/base/compatible"), SMALL_FILE_LIMIT);
    for (size_t at = 0; at < file.size; at += strlen(file.data + at) + 1)
        list_add(&strings, file.data + at);
    return strings;
}

static enum driver_kind find_driver_kind(const struct kernel *kernel)
{
    if (!kernel->module_version &&
        (ends_with(kernel->device, "dxg") ||
         contains(lower_case(or_else(read_text(system_path("/proc/sys/kernel/osrelease")), "")),
                  "microsoft")))
        return DRIVER_WSL;
    if (ends_with(kernel->device, "nvmap")) /* a container shows no other sign */
        return DRIVER_TEGRA;
    FOR_EACH (const char, name, kernel->board)
        if (starts_with(name, "nvidia,tegra"))
            return DRIVER_TEGRA;
    return file_exists(system_path("/etc/nv_tegra_release")) ? DRIVER_TEGRA : DRIVER_LINUX_MODULE;
}

const struct kernel *survey_kernel(struct survey *survey)
{
    if (survey->kernel)
        return survey->kernel;
    struct kernel *kernel = survey->kernel = NEW(struct kernel);
    if (!survey->options.platform->has_linux_folders) {
        kernel->driver_kind = DRIVER_WINDOWS;
        return kernel;
    }
    kernel->module_version = version_in(read_text(system_path("/sys/module/nvidia/version")));
    if (!kernel->module_version)
        kernel->module_version = version_in(survey_module_banner(survey));

    /* A Jetson may have /dev/nvidiactl too, which is for its display. */
    static const char *const devices[] = {"/dev/nvmap", "/dev/nvidiactl", "/dev/dxg"};
    for (size_t i = 0; i < COUNT(devices) && !kernel->device; i++)
        if (file_exists(system_path(devices[i])))
            kernel->device = system_path(devices[i]);
    kernel->board = read_board();
    kernel->driver_kind = find_driver_kind(kernel);
    return kernel;
}

/* The GPUs on the PCI bus, or in a Jetson's device tree */

#define PCI_DEVICES "/sys/bus/pci/devices"

enum { NVIDIA = 0x10de, VGA_CONTROLLER = 0x0300, CONTROLLER_3D = 0x0302 };

/* Each file holds a number such as 0x10de. */
static unsigned long read_pci(const char *address, const char *property)
{
    const char *path = system_path(format(PCI_DEVICES "/%s/%s", address, property));
    return strtoul(or_else(read_text(path), "0"), NULL, 16);
}

static const struct gpu *gpu_on_bus(const char *address)
{
    unsigned long id = read_pci(address, "device");
    struct chip chip = {.name = format("device %04lx", id)};
    if (chip_of_pci_id(id))
        chip = *chip_of_pci_id(id);
    return KEEP(struct gpu, .capability = chip.capability, .name = format("NVIDIA %s", chip.name),
                .address = address, .chip = chip.name);
}

/* A GeForce's audio function and an NVSwitch have NVIDIA's vendor id too. */
static bool is_nvidia_gpu(const char *address)
{
    if (read_pci(address, "vendor") != NVIDIA)
        return false;
    unsigned long kind = read_pci(address, "class") >> 8;
    return kind == VGA_CONTROLLER || kind == CONTROLLER_3D;
}

struct list survey_cards(void)
{
    struct list cards = {0};
    FOR_EACH (const char, folder, list_folder(system_path(PCI_DEVICES), "*"))
        if (is_nvidia_gpu(path_name(folder)))
            list_add(&cards, gpu_on_bus(path_name(folder)));
    return cards;
}

static void add_tegra(struct list *gpus, struct list board)
{
    FOR_EACH (const char, name, board) {
        const struct chip *chip = chip_of_tegra(name);
        if (!chip)
            continue;
        FOR_EACH (const struct gpu, on_bus, *gpus)
            if (on_bus->capability == chip->capability) /* Thor is in both places */
                return;
        list_add(gpus, KEEP(struct gpu, .capability = chip->capability,
                            .name = format("NVIDIA %s", chip->name), .chip = chip->name));
    }
}

struct list survey_gpus(struct survey *survey)
{
    if (survey->gpus)
        return *survey->gpus;
    struct list *gpus = survey->gpus = NEW(struct list);
    if (survey_kernel(survey)->driver_kind == DRIVER_WINDOWS) /* only the driver can tell */
        return *gpus;
    /* The kernel module's list is shorter to read than a server's bus, and leaves out the cards
     * that CUDA cannot use: those passed to a virtual machine, or too old for the module. */
    FOR_EACH (const char, folder, list_folder(system_path(BOUND_GPUS), "*"))
        list_add(gpus, gpu_on_bus(path_name(folder)));
    if (!gpus->count)
        *gpus = survey_cards();
    add_tegra(gpus, survey_kernel(survey)->board);
    return *gpus;
}

/* What can keep a driver from reaching the GPU, though none of it is wrong by itself */

#define NVML "libnvidia-ml.so.1"

struct list survey_gpu_devices(void)
{
    return list_folder(system_path("/dev"), "nvidia#*");
}

bool in_gvisor(void)
{
    return file_exists(system_path("/proc/driver/nvidia/params")) &&
           !file_exists(system_path("/proc/driver/nvidia/version"));
}

bool in_container(void)
{
    FOR_EACH (const char, sign,
              LIST("/.dockerenv", "/run/.containerenv", "/.singularity.d", "/.flatpak-info",
                   "/var/run/secrets/kubernetes.io", "/dev/.lxc-boot-id", "/dev/lxd"))
        if (file_exists(system_path(sign)))
            return true;
    /* systemd notes here what has started it, and takes WSL for a container too. */
    const char *manager = read_text(system_path("/run/systemd/container"));
    return (manager && !starts_with(manager, "wsl")) || in_gvisor();
}

const char *survey_card_holder(const char *address)
{
    static const char *const others[] = {"nouveau", "NovaCore", "nova*", "vfio*", NULL};
    const char *link =
        address ? link_target(system_path(format("/sys/bus/pci/devices/%s/driver", address)))
                : NULL;
    return link && matches_any(path_name(link), others) ? path_name(link) : NULL;
}

const char *survey_driver_sign(struct survey *survey)
{
    /* Root's first call to cuInit makes /dev/nvidiactl on any machine, and WSL has /dev/dxg for any
     * maker's GPU. So neither counts alone. */
    const struct kernel *kernel = survey_kernel(survey);
    if (kernel->driver_kind == DRIVER_WINDOWS)
        return NULL;
    if (kernel->device && kernel->module_version)
        return kernel->device;
    if (kernel->device && file_exists(system_path("/dev/nvidia0")))
        return system_path("/dev/nvidia0");
    if (kernel->device && kernel->driver_kind == DRIVER_WSL && in_container())
        return kernel->device;
    struct list folders =
        loader_folders(survey, NULL, shell_variable(survey->environment, "LD_LIBRARY_PATH"));
    list_extend(&folders, survey_loader(survey)->folders);
    if (kernel->driver_kind == DRIVER_WSL)
        list_add(&folders, system_path("/usr/lib/wsl/lib"));
    FOR_EACH (const char, folder, folders)
        if (file_status(path_join(folder, NVML)).size)
            return path_join(folder, NVML);
    return NULL;
}
