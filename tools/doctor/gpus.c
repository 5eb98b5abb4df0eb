#include "doctor/gpus.h"

#include "check/driver.h"
#include "choose/driver.h"
#include "choose/hardware.h"
#include "choose/usable_gpus.h"
#include "common/fixes.h"
#include "doctor/catalogue.h"
#include "doctor/host.h"
#include "doctor/startup.h"
#include "formats/snapshots.h"
#include "os/files.h"
#include "survey/driver.h"
#include "survey/gpu_details.h"
#include "survey/probe.h"
#include "tables/releases.h"

/* Why a driver that loads would not start, or shows no GPU */

/* All that it is judged by. */
struct start_failure {
    int error; /* of cuInit */
    struct survey *survey;
    const struct kernel *kernel;
    struct startup startup;
    struct list gpus;
};

struct diagnosis {
    const char *why; /* NULL where no cause is known */
    const struct fix *fix;
};

/* Blackwell needs the open kernel module. The cards before Turing, which are also those that have
 * a last branch of the driver, need the proprietary one. */
enum { ONLY_OPEN_MODULE_FROM = 100, MIG_FROM = 80 };

/* The first that the driver would open and may not; or NULL. One GPU's is enough for it. */
static const char *refused_device(const struct start_failure *failure)
{
    if (lacks_permission(failure->kernel))
        return failure->kernel->device;
    const char *uvm = system_path("/dev/nvidia-uvm");
    if (file_exists(uvm) && !is_writable(uvm))
        return uvm;
    return lacks_gpu_devices(failure->survey) ? list_at(survey_gpu_devices(), 0) : NULL;
}

/* A scheduler or a runtime keeps a process from a device by a rule of its control group. */
static struct diagnosis barred_device(const struct start_failure *failure)
{
    const char *device = refused_device(failure);
    if (!is_barred_device(device))
        return (struct diagnosis){0};
    if (in_batch_job())
        return (struct diagnosis){.why = format("This job is not allowed to use %s.", device),
                                  .fix = fix_by_asking_for_gpu()};
    if (!in_container())
        return (struct diagnosis){
            .why = format("A rule of this session's control group refuses %s.", device),
            .fix = fix_by_advice("On a cluster, run in a job that has a GPU. In a service of "
                                 "systemd, allow the device with DeviceAllow.")};
    return (struct diagnosis){
        .why = format("This container is not allowed to use %s.", device),
        .fix = fix_by_advice(
            "On the host, start the container again. If it loses its GPUs while it runs, also give "
            "it each /dev/nvidia* with --device. In LXC, allow them in "
            "lxc.cgroup2.devices.allow.")};
}

static struct diagnosis no_permission(const struct start_failure *failure)
{
    const char *device = refused_device(failure);
    if (!device)
        return (struct diagnosis){0};
    bool is_jetson = failure->kernel->driver_kind == DRIVER_TEGRA;
    const struct fix *fix = fix_by_advice("Have an administrator add you to %s, then log in again.",
                                          is_jetson ? "the group video" : "the device's group");
    if (in_container() && !in_batch_job())
        fix = fix_by_advice("On the host, start the container with --group-add %s.",
                            is_jetson ? "video" : "and the number of the device's group");
    return (struct diagnosis){.why = format("You have no permission to use %s.", device),
                              .fix = fix};
}

static struct diagnosis fabric_manager(const struct start_failure *failure)
{
    if (failure->error != CUDA_ERROR_SYSTEM_NOT_READY)
        return (struct diagnosis){0};
    const char *why = "GPUs behind NVSwitches need Fabric Manager to be running.";
    if (failure->startup.fabric_manager)
        return (struct diagnosis){.why = why,
                                  .fix = fix_on_host(fix_as_root(
                                      NULL, LIST("systemctl", "start", "nvidia-fabricmanager")))};
    const char *where = in_container() ? " on the host" : "";
    const char *version = or_else(failure->kernel->module_version, "see nvidia-smi");
    return (struct diagnosis){
        .why = why,
        .fix = fix_by_advice("Have an administrator install nvidia-fabricmanager%s, in exactly the "
                             "driver's version (%s), and start it.",
                             where, version)};
}

static struct diagnosis no_module(const struct start_failure *failure)
{
    const struct startup *startup = &failure->startup;
    if (failure->kernel->module_version || failure->kernel->driver_kind != DRIVER_LINUX_MODULE)
        return (struct diagnosis){0};
    /* A container's /lib/modules says nothing of the host's. */
    if (in_container())
        return (struct diagnosis){
            .why = "This container sees no NVIDIA kernel module.",
            .fix = fix_by_advice("On the host, run `modprobe nvidia` as root, and start "
                                 "the container with --gpus all.")};
    if (startup->module_unbuilt)
        return (struct diagnosis){
            .why = format("NVIDIA's kernel module was not built for the running kernel, %s.",
                          startup->kernel_release),
            .fix = fix_on_host(fix_by_advice(
                "Install this kernel's headers and run `dkms autoinstall` as root, or "
                "start the earlier kernel."))};
    if (startup->secure_boot)
        return (struct diagnosis){
            .why = "NVIDIA's kernel module is not loaded. Secure Boot is on, and has "
                   "probably rejected its key.",
            .fix = fix_on_host(fix_by_advice("Enrol the key that signed the module, with `mokutil "
                                             "--import` as root, and restart."))};
    return (struct diagnosis){.why = "NVIDIA's kernel module is not loaded.",
                              .fix = fix_on_host(fix_as_root(NULL, LIST("modprobe", "nvidia")))};
}

/* It shows nothing of the host's modules, so no cause that lies in them can be told. */
static struct diagnosis sandbox(const struct start_failure *failure)
{
    (void)failure;
    if (!in_gvisor())
        return (struct diagnosis){0};
    return (struct diagnosis){
        .why =
            "This is probably a gVisor sandbox, which passes on only some versions of the driver.",
        .fix = fix_by_advice("On the host, see that the sandbox is given a GPU, and that `runsc "
                             "nvproxy list-supported-drivers` names the host's driver.")};
}

static struct diagnosis needs_module(const struct gpu *gpu, const char *kind, const char *package)
{
    return (struct diagnosis){
        .why = format(
            "The %s works only with NVIDIA's %s kernel module, and the other kind is loaded.",
            gpu->name, kind),
        .fix = fix_on_host(
            fix_by_advice("Install the driver's %s package (%s), and restart.", kind, package))};
}

static struct diagnosis wrong_module(const struct start_failure *failure)
{
    const char *banner = survey_module_banner(failure->survey);
    if (failure->kernel->driver_kind != DRIVER_LINUX_MODULE || !banner)
        return (struct diagnosis){0};
    bool open = contains(banner, "Open Kernel Module");
    FOR_EACH (const struct gpu, gpu, failure->gpus) {
        int branch = last_driver_branch(gpu->capability);
        if (open && branch)
            return needs_module(gpu, "proprietary", format("cuda-drivers-%d", branch));
        if (!open && gpu->capability >= ONLY_OPEN_MODULE_FROM)
            return needs_module(gpu, "open", "nvidia-open");
    }
    return (struct diagnosis){0};
}

static struct diagnosis no_devices(const struct start_failure *failure)
{
    if (!in_container() || (failure->kernel->device && !lacks_gpu_devices(failure->survey)))
        return (struct diagnosis){0};
    const struct fix *fix = fix_by_advice(
        "On the host, start the container with its GPUs: --gpus all in Docker, --nv in Apptainer, "
        "or a device of the type gpu in LXD.");
    if (failure->kernel->driver_kind == DRIVER_TEGRA)
        fix = fix_by_advice("On the host, start the container with --runtime nvidia.");
    return (struct diagnosis){.why = "This container was given no GPU devices.", .fix = fix};
}

static struct diagnosis all_excluded(const struct start_failure *failure)
{
    FOR_EACH (const struct gpu, gpu, failure->gpus)
        if (!survey_gpu_details(failure->survey, gpu).excluded)
            return (struct diagnosis){0};
    if (!failure->gpus.count)
        return (struct diagnosis){0};
    return (struct diagnosis){
        .why = "The kernel module was told to exclude every GPU.",
        .fix = fix_on_host(fix_by_advice(
            "Take a GPU out of NVreg_ExcludedGpus in /etc/modprobe.d, and restart."))};
}

/* The driver loads nvidia_uvm on demand, so its absence counts only after this error. */
static struct diagnosis unified_memory(const struct start_failure *failure)
{
    const struct startup *startup = &failure->startup;
    if (failure->error != CUDA_ERROR_UNKNOWN || failure->kernel->driver_kind != DRIVER_LINUX_MODULE)
        return (struct diagnosis){0};
    const struct fix *load = fix_as_root(NULL, LIST("modprobe", "nvidia_uvm"));
    if (in_container() && !startup->uvm_device)
        return (struct diagnosis){
            .why = "This container has no /dev/nvidia-uvm.",
            .fix =
                fix_by_advice("On the host, load the module with `modprobe nvidia_uvm`. Then start "
                              "the container again, with --device /dev/nvidia-uvm.")};
    if (!startup->uvm_module)
        return (struct diagnosis){.why = "The kernel module nvidia_uvm is not loaded.",
                                  .fix = fix_on_host(load)};
    if (!startup->uvm_device)
        return (struct diagnosis){
            .why = "The module nvidia_uvm has no /dev/nvidia-uvm.",
            .fix = fix_on_host(fix_as_root(NULL, LIST("nvidia-modprobe", "-u", "-c=0")))};
    return (struct diagnosis){
        .why = "The kernel module nvidia_uvm is probably stale, as after a suspend.",
        .fix = fix_on_host(fix_then(fix_as_root(NULL, LIST("rmmod", "nvidia_uvm")), load))};
}

static struct diagnosis empty_mig(const struct start_failure *failure)
{
    const struct gpu *gpu = list_at(failure->gpus, 0);
    if (failure->error != CUDA_ERROR_NO_DEVICE || !gpu || gpu->capability < MIG_FROM ||
        has_consumer_gpu(failure->gpus))
        return (struct diagnosis){0};
    return (struct diagnosis){
        .why = "MIG may be switched on with no instance, or this job may have been given no GPU.",
        .fix = fix_by_advice(
            "Look with `nvidia-smi -L`. Under a scheduler, ask for a GPU. For MIG, have "
            "an instance made on the host, or MIG switched off.")};
}

static struct diagnosis job_without_gpu(const struct start_failure *failure)
{
    if (failure->error != CUDA_ERROR_NO_DEVICE || !in_batch_job())
        return (struct diagnosis){0};
    return (struct diagnosis){.why = "This job was probably given no GPU.",
                              .fix = fix_by_asking_for_gpu()};
}

static struct diagnosis diagnose_start(const struct start_failure *failure)
{
    static struct diagnosis (*const checks[])(const struct start_failure *) = {
        barred_device, no_permission, fabric_manager, sandbox,   no_module,      wrong_module,
        no_devices,    all_excluded,  unified_memory, empty_mig, job_without_gpu};
    struct diagnosis diagnosis = {0};
    for (size_t i = 0; i < COUNT(checks) && !diagnosis.why; i++)
        diagnosis = checks[i](failure);
    return diagnosis;
}

/* A driver that no longer supports a card */

/* The kernel module takes the other cards, and so only the bus shows this one. */
static const struct finding *one_card_dropped(const char *version, struct list cards)
{
    FOR_EACH (const struct gpu, card, dropped_by(version, cards))
        if (!survey_card_holder(card->address))
            return new_finding(F_DRIVER_DROPPED_OTHER_GPU, NULL,
                               "The driver %s no longer supports the %s, so programs see only the "
                               "other GPUs. The last branch that does is %d.",
                               version, name_gpu(card), last_driver_branch(card->capability));
    return NULL;
}

/* This machine */

static const struct fix *fix_by_asking_nvidia_smi(void)
{
    if (in_container() || in_batch_job())
        return fix_by_advice("Run nvidia-smi. If it fails or hangs too, show both messages to the "
                             "host's administrator.");
    return fix_by_advice("Run nvidia-smi. If it fails or hangs too, restart the machine, or show "
                         "both messages to its administrator.");
}

static const struct finding *driver_refuses(struct survey *survey, const struct library *driver,
                                            int error)
{
    struct start_failure failure = {.error = error,
                                    .survey = survey,
                                    .kernel = survey_kernel(survey),
                                    .startup = survey_startup(),
                                    .gpus = survey_named_gpus(survey)};
    const char *what = format("refused to start (cuInit gave error %d)", error);
    if (error == CUDA_SUCCESS) {
        failure.error = CUDA_ERROR_NO_DEVICE;
        what = "started, and shows no GPU";
    }
    struct diagnosis diagnosis = diagnose_start(&failure);
    if (diagnosis.why)
        return new_finding(F_DRIVER_REFUSES, diagnosis.fix, "The driver %s %s. %s", driver->path,
                           what, diagnosis.why);
    return new_finding(F_DRIVER_REFUSES, fix_by_asking_nvidia_smi(), "The driver %s %s.",
                       driver->path, what);
}

static const struct finding *driver_lacks_library(const struct library *driver, const char *name)
{
    const struct fix *fix = fix_by_advice(
        "Install the part of NVIDIA's driver that has %s, or put its folder on LD_LIBRARY_PATH.",
        name);
    if (in_container())
        fix = fix_by_advice("The host's libraries are not mounted, as is usual while an image is "
                            "built. To run programs, start the container with --runtime nvidia.");
    return new_finding(F_DRIVER_UNLOADABLE, fix,
                       "The driver %s cannot be loaded, because it needs %s, which is not here. "
                       "Builds can link to a stub all the same.",
                       driver->path, name);
}

static const struct finding *probe_failed(struct survey *survey, const struct driver_choice *driver,
                                          const struct finding_kind *kind)
{
    const char *missing = driver_lacks(survey, driver->library);
    if (kind == F_DRIVER_UNLOADABLE && missing)
        return driver_lacks_library(driver->library, missing);
    if (driver->probe->timed_out)
        return new_finding(
            kind, fix_by_advice("Give a longer --timeout. %s", fix_by_asking_nvidia_smi()->advice),
            "The driver %s %s. It may be stuck, or only slow, as GPUs are without persistence "
            "mode.",
            driver->library->path, driver->probe->failure);
    if (driver->probe->failure)
        return new_finding(kind, fix_by_asking_nvidia_smi(), "The driver %s %s.",
                           driver->library->path, driver->probe->failure);
    return driver_refuses(survey, driver->library, driver->probe->init);
}

static const struct fix *fix_by_freeing_card(const char *holder, struct list gpus, bool has_driver)
{
    if (starts_with(holder, "vfio"))
        return fix_by_advice("If no virtual machine is to have the card, take its id out of "
                             "vfio-pci's options or blacklist that module, and restart.");
    const char *first =
        has_driver ? "" : format("Install NVIDIA's driver.%s ", limit_on_driver(gpus));
    const char *module = equal(holder, "nouveau") ? holder : "nova_core";
    return fix_by_advice("%sAs root, put \"blacklist %s\" in a file of /etc/modprobe.d, rebuild "
                         "the initramfs, and restart.",
                         first, module);
}

static const struct finding *gpu_taken(struct list gpus, bool has_driver)
{
    const char *holder = holder_of_cards(gpus);
    return new_finding(
        F_GPU_TAKEN, fix_on_host(fix_by_freeing_card(holder, gpus, has_driver)),
        "The kernel driver %s holds every NVIDIA GPU, so NVIDIA's own driver has none.", holder);
}

static const struct fix *fix_by_compute_libraries(enum driver_kind driver_kind)
{
    if (in_container())
        return fix_by_advice(
            "Start the container with %s and NVIDIA_DRIVER_CAPABILITIES=compute,utility. Where "
            "nothing mounts the driver, as in plain LXC, install the libraries of the host's "
            "version.",
            driver_kind == DRIVER_TEGRA ? "--runtime nvidia" : "--gpus all");
    if (driver_kind == DRIVER_WSL)
        return fix_by_advice("Install NVIDIA's driver in Windows again. In a container, add "
                             "compute to NVIDIA_DRIVER_CAPABILITIES.");
    return fix_by_advice(
        "Install the driver's compute libraries: libnvidia-compute on Ubuntu, libcuda1 on Debian. "
        "In a container, add compute to NVIDIA_DRIVER_CAPABILITIES.");
}

static const struct finding *driver_incomplete(struct survey *survey)
{
    const char *sign = survey_driver_sign(survey);
    return new_finding(
        F_DRIVER_INCOMPLETE, fix_by_compute_libraries(survey_kernel(survey)->driver_kind),
        "%s is here, but libcuda.so.1 is not. nvidia-smi may work, and CUDA programs will not.",
        sign);
}

static bool selects_nothing(struct plan *plan, const char *list)
{
    if (!may_select_a_gpu(list, SIZE_MAX))
        return true;
    const struct probe *probe =
        plan->survey->options.probe == PROBE_ALWAYS
            ? survey_probe(plan->survey, plan_driver(plan)->library, PROBE_VISIBLE_DEVICES)
            : NULL;
    return probe ? !probe->failure && !probe->gpus.count
                 : !may_select_a_gpu(list, plan_gpus(plan).count);
}

static const struct finding *gpus_hidden(struct plan *plan)
{
    const char *list = gpu_selection(plan->survey);
    if (!list || !plan_gpus(plan).count || !selects_nothing(plan, list))
        return NULL;
    /* To unset it in a job would take the GPUs of other jobs. */
    const struct fix *fix =
        in_batch_job() ? fix_by_asking_for_gpu() : fix_by_setting("CUDA_VISIBLE_DEVICES", NULL);
    return new_finding(
        F_GPUS_HIDDEN, fix,
        "CUDA_VISIBLE_DEVICES is \"%s\", which selects no GPU, so programs find none.%s", list,
        in_batch_job() ? "" : " If a scheduler set it, ask the scheduler for a GPU.");
}

static const struct finding *judge_start(struct plan *plan)
{
    const struct driver_choice *driver = plan_driver(plan);
    const struct finding_kind *fault = start_fault(plan);
    if (fault == F_DRIVER_DROPPED_GPU)
        return driver_dropped_gpus(plan->survey, driver);
    if (fault == F_GPU_TAKEN)
        return gpu_taken(survey_gpus(plan->survey), driver->library);
    if (fault == F_DRIVER_INCOMPLETE)
        return driver_incomplete(plan->survey);
    if (fault)
        return probe_failed(plan->survey, driver, fault);
    return driver->works ? gpus_hidden(plan) : NULL;
}

void check_start(struct plan *plan, struct list *findings)
{
    const struct driver_choice *driver = plan_driver(plan);
    const char *module = survey_kernel(plan->survey)->module_version;
    const struct finding *finding = judge_start(plan);
    if (!finding && shows_gpus(driver) && !dropped_by(module, driver->probe->gpus).count)
        finding = one_card_dropped(module, survey_cards());
    list_add(findings, finding);
}

const char *limit_on_driver(struct list gpus)
{
    FOR_EACH (const struct gpu, gpu, distinct_capabilities(gpus))
        if (last_driver_branch(gpu->capability))
            return format(" Take no branch after %d, the last that supports the %s.",
                          last_driver_branch(gpu->capability), gpu->name);
    return "";
}
