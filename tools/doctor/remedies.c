#include "doctor/remedies.h"

#include "base/paths.h"
#include "check/compatibility.h"
#include "choose/compatibility.h"
#include "choose/driver.h"
#include "choose/hardware.h"
#include "choose/torch.h"
#include "choose/usable_gpus.h"
#include "common/fixes.h"
#include "common/package_managers.h"
#include "doctor/fix_toolkit.h"
#include "doctor/gpus.h"
#include "doctor/host.h"
#include "doctor/host_compiler.h"
#include "tables/releases.h"

/* The first step builds nothing, and tells the second which CUDA is wanted. */
static const struct fix *fix_by_syncing(struct plan *plan)
{
    return fix_then(
        fix_by_running(LIST("uv", "sync", "--inexact", "--only-install-package", "torch")),
        fix_under_run(with_option(&plan->invocation, "--install"), LIST("uv", "sync")));
}

/* A whole toolkit, unless only the headers can be had by a command and they are enough. */
static const struct fix *fix_for_no_cuda(struct plan *plan)
{
    const struct fix *whole = fix_by_getting(plan, LIST("nvcc"));
    if (!is_advice(whole) || plan_torch(plan).cuda)
        return whole;
    return fix_by_getting(plan, (struct list){0});
}

static const struct fix *fix_by_newer_jetpack(struct list gpus, int release)
{
    const struct gpu *gpu = list_at(gpus, 0);
    bool has_own_package = gpu && gpu->capability == ORIN && release >= ORIN_COMPAT_SINCE;
    return fix_by_advice("Update %sto %s, or install NVIDIA's cuda-compat-%s%s for Jetson.",
                         in_container() ? "the host " : "", driver_for(DRIVER_TEGRA, release, true),
                         has_own_package ? "orin-" : "", replace(release_text(release), ".", "-"));
}

static const struct fix *fix_by_newer_driver(struct plan *plan, struct list gpus, int release,
                                             bool in_full)
{
    enum driver_kind driver_kind = plan_driver_kind(plan);
    if (driver_kind == DRIVER_TEGRA)
        return fix_by_newer_jetpack(gpus, release);
    const char *wanted = driver_for(driver_kind, release, in_full);
    const struct release *needed = oldest_drivers_for(release);
    FOR_EACH (const struct gpu, gpu, gpus)
        if (needed && driver_dropped(needed->linux_driver, gpu->capability) &&
            can_use_capability(plan, gpu->capability))
            return fix_by_advice("Build for the %s with an older toolkit. No driver for CUDA %s "
                                 "supports it.",
                                 gpu->name, release_text(release));
    if (driver_kind == DRIVER_WSL)
        return fix_by_advice("Update NVIDIA's driver in Windows, to %s. Install none in Linux.%s",
                             wanted, limit_on_driver(gpus));
    const struct fix *fix =
        fix_by_advice("Have NVIDIA's driver updated, to %s.%s", wanted, limit_on_driver(gpus));
    return plan->request.build_for == FOR_THIS_MACHINE ? fix_on_host(fix) : fix;
}

const struct fix *fix_by_compat(struct plan *plan, int release)
{
    if (plan->request.build_for != FOR_THIS_MACHINE || plan->survey->options.sysroot)
        return NULL;
    FOR_EACH (const struct library, library, survey_libraries(plan->survey))
        if (library->kind == LIBRARY_COMPAT && judge_library(plan->survey, library).works &&
            driver_cuda(plan->survey, library) >= release)
            return fix_by_putting_first("LD_LIBRARY_PATH", path_parent(library->path));
    return NULL;
}

/* A newer driver library that needs no root, or else software that the driver can run. */
static const struct fix *fix_for_old_driver(struct plan *plan, struct remedy remedy)
{
    const struct fix *fix = fix_by_compat(plan, remedy.release);
    if (!fix && remedy.kind == CHANGE_NVRTC)
        fix = fix_by_aligning_nvrtc(plan);
    else if (!fix)
        fix = fix_by_other_toolkit(plan, remedy.drawback);
    if (fix)
        return fix;
    bool must_compile_ptx = remedy.drawback != NEEDS_NEWER_DRIVER;
    return fix_by_newer_driver(plan, remedy.node->gpus, remedy.release, must_compile_ptx);
}

static const struct fix *fix_by_changing_toolkit(struct plan *plan, enum drawback drawback)
{
    bool is_torch_minor = drawback == OTHER_TORCH_MINOR;
    const struct fix *fix =
        fix_by_other_toolkit(plan, is_torch_minor ? drawback | UNMATCHED_TORCH_MINOR : drawback);
    if (fix)
        return fix;
    if (drawback == DROPS_GPU)
        return fix_by_advice("Build for this GPU separately, with a toolkit that knows it.");
    if (drawback == LACKS_GPU_FEATURES)
        return fix_by_advice("Leave it, unless you need those features. They take a newer toolkit, "
                             "and a driver and PyTorch to match.");
    const char *verb = is_torch_minor ? "If an extension refuses, install" : "Install";
    return fix_by_advice("%s a build of PyTorch for CUDA %s. A toolkit of PyTorch's own release "
                         "would serve this machine worse.",
                         verb, release_text(plan_toolkit(plan)->version));
}

static const struct fix *fix_for_mixed_packages(struct plan *plan, struct list packages)
{
    if (plan_toolkit(plan)->layout == LAYOUT_CONDA)
        return fix_by_aligning(plan, packages);
    /* nvcc's extras pin every wheel of the compiler. */
    return fix_by_adding(plan, plan_toolkit(plan), LIST("nvcc"));
}

static const struct fix *fix_for(struct plan *plan, struct remedy remedy)
{
    switch (remedy.kind) {
    case GET_ANY_CUDA:
        return fix_for_no_cuda(plan);
    case GET_TOOLKIT:
        return fix_by_getting(plan, remedy.names);
    case ADD_FILES:
        return fix_by_adding(plan, remedy.toolkit, remedy.names);
    case ALIGN_PACKAGES:
        return fix_for_mixed_packages(plan, remedy.names);
    case CHANGE_TOOLKIT:
        return fix_by_changing_toolkit(plan, remedy.drawback);
    case CHANGE_DRIVER:
    case CHANGE_NVRTC:
        return fix_for_old_driver(plan, remedy);
    case MATCH_KERNEL_MODULE:
        return fix_by_matching_module(plan);
    case CHANGE_COMPILER:
        return fix_by_other_compiler(plan);
    case GET_PYTORCH:
        return fix_by_advice(
            "Activate the environment that has PyTorch, or name it: --match-torch=PREFIX");
    }
    return NULL;
}

void add_exact_fix(struct plan *plan, struct remedy remedy, struct finding *finding)
{
    /* An error is worth a process in any report. But a report that is made in passing also words
     * each component that the machine lacks as an unmet requirement. */
    struct survey_options *options = &plan->survey->options;
    bool was_by_files = options->fixes_by_files;
    if (finding->kind->level == LEVEL_ERROR && finding->kind != F_REQUIREMENT_UNMET)
        options->fixes_by_files = false;
    finding->fix = fix_for(plan, remedy);
    options->fixes_by_files = was_by_files;
    if (remedy.compiler)
        finding->message =
            format("%s%s", finding->message, compiler_alternatives(plan, remedy.compiler));
    if (remedy.kind == GET_PYTORCH && !options->python && uv_project_needs_torch()) {
        finding->message =
            "The toolkit must match this project's PyTorch, which uv has not installed yet.";
        finding->fix = fix_by_syncing(plan);
    }
}
