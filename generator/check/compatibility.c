#include "check/compatibility.h"

#include "check/tools.h"
#include "choose/architectures.h"
#include "choose/compatibility.h"
#include "choose/driver.h"
#include "choose/hardware.h"
#include "choose/toolkit.h"
#include "choose/usable_gpus.h"
#include "survey/gpu_details.h"
#include "tables/releases.h"

/* The nodes that share a finding, so that it is reported once */

void add_affected(struct affected_nodes *affected, const struct node *node)
{
    if (!affected->oldest || node->driver_cuda < affected->oldest->driver_cuda)
        affected->oldest = node;
    list_extend(&affected->hosts, node->hosts);
}

const char *on_hosts(struct affected_nodes affected)
{
    return affected.hosts.count ? format(" Nodes: %s.", name_hosts(affected.hosts)) : "";
}

const char *describe_driver(struct affected_nodes affected)
{
    const struct node *node = affected.oldest;
    const char *driver = affected.hosts.count > 1 ? "The oldest driver" : "The driver";
    return format("%s supports CUDA up to %s", join(LIST(driver, node->driver_version), " "),
                  release_text(node->driver_cuda));
}

static bool has_capability(const struct node *node, int capability)
{
    FOR_EACH (const struct gpu, gpu, node->gpus)
        if (gpu->capability == capability)
            return true;
    return false;
}

/* Of struct node. */
static struct list nodes_with_gpu(struct list nodes, int capability)
{
    struct list found = {0};
    FOR_EACH (const struct node, node, nodes)
        if (has_capability(node, capability))
            list_add(&found, node);
    return found;
}

/* Those whose drivers give just this much support to a release. */
static struct affected_nodes nodes_with_support(struct list nodes, int release,
                                                enum driver_support support)
{
    struct affected_nodes affected = {0};
    FOR_EACH (const struct node, node, nodes)
        if (driver_support(release, node->driver_cuda) == support)
            add_affected(&affected, node);
    return affected;
}

/* What a driver that is too old needs */

const char *driver_for(enum driver_kind driver_kind, int release, bool in_full)
{
    if (driver_kind == DRIVER_TEGRA)
        return format("a JetPack with CUDA %s", release_text(release));
    const struct release *row = in_full ? release_row(release) : oldest_drivers_for(release);
    const char *version = NULL;
    if (row)
        version = driver_kind == DRIVER_LINUX_MODULE ? row->linux_driver : row->windows_driver;
    if (version)
        return format("driver %s or newer", version);
    return format("a driver for CUDA %s", release_text(release));
}

/* The findings */

static struct remedy newer_driver(int release, enum drawback drawback, struct affected_nodes old)
{
    return (struct remedy){
        .kind = CHANGE_DRIVER, .release = release, .drawback = drawback, .node = old.oldest};
}

static struct remedy toolkit_without(enum drawback drawback)
{
    return (struct remedy){.kind = CHANGE_TOOLKIT, .drawback = drawback};
}

static const struct finding *driver_too_old(struct plan *plan, int release,
                                            struct affected_nodes old)
{
    const char *version = release_text(release);
    const char *needed = driver_for(plan_driver_kind(plan), release, false);
    if (plan_driver_kind(plan) == DRIVER_LINUX_MODULE && !has_consumer_gpu(old.oldest->gpus))
        needed = format("%s, or on a data-centre GPU the package cuda-compat-%s", needed,
                        replace(version, ".", "-"));
    return finding_with_remedy(plan, newer_driver(release, NEEDS_NEWER_DRIVER, old),
                               F_DRIVER_TOO_OLD,
                               "%s, so it cannot run what CUDA %s builds. That needs %s.%s",
                               describe_driver(old), version, needed, on_hosts(old));
}

/* Which GPUs a toolkit knows goes by its nvcc, which may be of another release than its headers. */
static const char *name_of_compiler(const struct toolkit *toolkit)
{
    int release = compiler_release(toolkit);
    return format("%sCUDA %s", release == toolkit->version ? "" : "The nvcc of ",
                  release_text(release));
}

static const struct finding *gpu_too_old(struct plan *plan, const struct gpu *gpu,
                                         struct affected_nodes nodes)
{
    const struct capability_row *row = capability_row(gpu->capability);
    const char *last = "";
    if (row && row->last_cuda)
        last = format(" The last release that does is %s.", release_text(row->last_cuda));
    struct gpu named = *gpu; /* its model is worth a process here */
    named.name = or_else(survey_gpu_details(plan->survey, gpu).model, gpu->name);
    const char *start = format("%s no longer compiles for the %s.%s",
                               name_of_compiler(plan_toolkit(plan)), name_gpu(&named), last);
    if (!can_use_capability(plan, gpu->capability))
        return new_finding(F_UNUSED_GPU_TOO_OLD, NULL,
                           "%s Programs started from here cannot use that GPU anyway.", start);
    return finding_with_remedy(plan, toolkit_without(DROPS_GPU), F_GPU_TOO_OLD, "%s%s", start,
                               on_hosts(nodes));
}

static const struct finding *gpu_too_new(struct plan *plan, const struct gpu *gpu,
                                         struct gpu_target target, struct affected_nodes nodes,
                                         struct affected_nodes without_ptx)
{
    int release = plan_toolkit(plan)->version;
    const char *start = format("%s does not know the %s, so the build is for %s",
                               name_of_compiler(plan_toolkit(plan)), name_gpu(gpu),
                               capability_text(target.capability));
    if (target.support == GPU_BY_PTX && without_ptx.oldest)
        return finding_with_remedy(plan, newer_driver(release, GPU_UNSERVED, without_ptx),
                                   F_GPU_UNSERVED,
                                   "%s, in PTX, which the driver must compile and cannot. %s.%s",
                                   start, describe_driver(without_ptx), on_hosts(without_ptx));
    const char *how = "without the newer features";
    if (target.support == GPU_BY_PTX)
        how = "once the driver has compiled its PTX at the first start";
    return finding_with_remedy(plan, toolkit_without(LACKS_GPU_FEATURES), F_GPU_TOO_NEW,
                               "%s. That runs, %s.%s", start, how, on_hosts(nodes));
}

static const struct finding *judge_gpu(struct plan *plan, const struct gpu *gpu)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    struct affected_nodes nodes = {0}, without_ptx = {0}, unserved = {0};
    FOR_EACH (const struct node, node, nodes_with_gpu(plan_nodes(plan), gpu->capability)) {
        enum driver_support driver = driver_support(toolkit->version, node->driver_cuda);
        add_affected(&nodes, node);
        if (driver == DRIVER_MACHINE_CODE_ONLY)
            add_affected(&without_ptx, node);
        if (!runs_on(plan_architectures(plan)->list, toolkit->version, gpu->capability,
                     driver != DRIVER_MACHINE_CODE_ONLY))
            add_affected(&unserved, node);
    }
    struct gpu_target target = target_for_gpu(plan->survey, toolkit, gpu->capability);
    if (target.support == GPU_DROPPED)
        return gpu_too_old(plan, gpu, nodes);
    if ((target.support == GPU_KNOWN && !unserved.oldest) ||
        !can_use_capability(plan, gpu->capability))
        return NULL;
    if (target.support != GPU_KNOWN)
        return gpu_too_new(plan, gpu, target, nodes, without_ptx);
    const char *source = or_else(plan_architectures(plan)->variable, "--arch");
    return new_finding(F_GPU_NOT_TARGETED,
                       fix_by_advice("Add %s to %s, if the program is to run there.",
                                     capability_text(gpu->capability), source),
                       "What %s asks for, %s, will not run on the %s.%s", source,
                       arch_for_cmake(plan_architectures(plan)->list), name_gpu(gpu),
                       on_hosts(unserved));
}

/* NULL unless NVRTC is too new for a driver. The toolkit itself must be too new for none. */
static const struct finding *nvrtc_too_new(struct plan *plan)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    int nvrtc = nvrtc_from_wheels(plan, toolkit);
    struct affected_nodes old =
        nodes_with_support(plan_nodes(plan), nvrtc, DRIVER_MACHINE_CODE_ONLY);
    if (!old.oldest)
        return NULL;
    struct remedy remedy = {.kind = CHANGE_NVRTC, .release = nvrtc, .node = old.oldest};
    return finding_with_remedy(
        plan, remedy, F_PTX_UNSUPPORTED,
        "%s, and NVRTC's wheel is %s, though the toolkit is %s. Machine code from "
        "NVRTC runs. Its PTX fails with \"the provided PTX was compiled with an "
        "unsupported toolchain\".%s",
        describe_driver(old), release_text(nvrtc), release_text(toolkit->version), on_hosts(old));
}

void check_compatibility(struct plan *plan, struct list *findings)
{
    if (!plan_toolkit(plan))
        return;
    int release = plan_toolkit(plan)->version;
    struct affected_nodes old = nodes_with_support(plan_nodes(plan), release, DRIVER_TOO_OLD);
    if (old.oldest)
        list_add(findings, driver_too_old(plan, release, old));
    FOR_EACH (const struct gpu, gpu, distinct_capabilities(plan_gpus(plan)))
        list_add(findings, judge_gpu(plan, gpu));

    struct affected_nodes partly =
        nodes_with_support(plan_nodes(plan), release, DRIVER_MACHINE_CODE_ONLY);
    if (partly.oldest && !has_finding(*findings, F_GPU_UNSERVED))
        list_add(findings,
                 finding_with_remedy(
                     plan, newer_driver(release, PTX_UNUSABLE, partly), F_PTX_UNSUPPORTED,
                     "%s, and the toolkit is %s. Machine code built for the GPU runs. PTX, "
                     "which the driver compiles at run time, fails with \"the provided PTX "
                     "was compiled with an unsupported toolchain\".%s",
                     describe_driver(partly), release_text(release), on_hosts(partly)));
    if (!old.oldest && !partly.oldest)
        list_add(findings, nvrtc_too_new(plan));
}
