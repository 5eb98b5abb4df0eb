#include "check/driver.h"

#include "base/paths.h"
#include "check/compatibility.h"
#include "check/tools.h"
#include "choose/compatibility.h"
#include "choose/hardware.h"
#include "choose/usable_gpus.h"
#include "os/files.h"
#include "survey/gpu_details.h"
#include "tables/releases.h"

/* The driver's version against the GPUs and the kernel module */

struct list dropped_by(const char *version, struct list gpus)
{
    struct list dropped = {0};
    FOR_EACH (const struct gpu, gpu, gpus)
        if (driver_dropped(version, gpu->capability))
            list_add(&dropped, gpu);
    return dropped;
}

static bool drops_all(const char *version, struct list gpus)
{
    return gpus.count && dropped_by(version, gpus).count == gpus.count;
}

/* `where` is empty, or such as " of the host". The oldest of the GPUs decides the branch. */
static const struct finding *every_gpu_dropped(const char *version, struct list gpus,
                                               const char *where, struct affected_nodes nodes)
{
    const struct gpu *gpu = list_at(distinct_capabilities(gpus), 0);
    int branch = last_driver_branch(gpu->capability);
    const struct fix *fix = fix_by_advice(
        "Have the driver%s replaced by branch %d, with the proprietary kernel module, and restart. "
        "Ubuntu's package is nvidia-driver-%d, and NVIDIA's is cuda-drivers-%d.",
        where, branch, branch, branch);
    return new_finding(
        F_DRIVER_DROPPED_GPU, fix,
        "The driver %s no longer supports the %s. The last branch that does is %d.%s", version,
        name_gpu(gpu), branch, on_hosts(nodes));
}

bool shows_gpus(const struct driver_choice *driver)
{
    return driver->probe && driver->probe->gpus.count;
}

const struct finding *driver_dropped_gpus(struct survey *survey, const struct driver_choice *driver)
{
    if (shows_gpus(driver))
        return NULL;
    /* Its module does not load without a card, or will not after the next restart. So the library
     * counts too, unless it is cuda-compat, which brings no module. */
    struct list versions = LIST(survey_kernel(survey)->module_version);
    if (driver->library && driver->role == LIBRARY_DRIVER)
        list_add(&versions, driver->library->version);
    FOR_EACH (const char, version, versions)
        if (drops_all(version, survey_gpus(survey)))
            return every_gpu_dropped(version, survey_named_gpus(survey),
                                     in_container() ? " of the host" : "",
                                     (struct affected_nodes){0});
    return NULL;
}

/* An upgrade replaces the library at once, and the module only at the next start. */
bool driver_was_upgraded(struct plan *plan)
{
    const struct library *driver = plan_driver(plan)->library;
    const char *module = survey_kernel(plan->survey)->module_version;
    return driver->kind == LIBRARY_DRIVER && version_compare(driver->version, module) > 0 &&
           !in_container();
}

const struct finding *kernel_mismatch(struct plan *plan)
{
    const struct library *driver = plan_driver(plan)->library;
    /* A restart would load a module that ignores the GPUs, which is a finding of its own. */
    if (!driver || plan_driver(plan)->works || driver_dropped_gpus(plan->survey, plan_driver(plan)))
        return NULL;
    const struct kernel *kernel = survey_kernel(plan->survey);
    if (kernel->driver_kind == DRIVER_WSL)
        return new_finding(
            F_KERNEL_MISMATCH,
            fix_by_advice("Install NVIDIA's driver in Windows, then run \"wsl --shutdown\" there. "
                          "Install none in Linux."),
            "%s is a Linux driver, which sees no GPU in WSL2, and Windows has put "
            "none in /usr/lib/wsl/lib.",
            driver->path);
    const char *guess = driver_was_upgraded(plan)
                            ? " The driver was probably upgraded since the machine last started."
                            : "";
    return finding_with_remedy(plan, (struct remedy){.kind = MATCH_KERNEL_MODULE},
                               F_KERNEL_MISMATCH,
                               "The driver library %s is %s, and the loaded kernel module is %s, "
                               "so CUDA fails with error 803 or 804.%s",
                               driver->path, or_else(driver->version, "of one version"),
                               or_else(kernel->module_version, "of another version"), guess);
}

/* The faults that a snapshot records */

const struct finding_kind *load_fault(struct plan *plan, struct driver_load load)
{
    struct driver_choice loaded = judge_library(plan->survey, load.library);
    if (load.library && loaded.role == LIBRARY_STUB) {
        if (!equal(path_name(load.path), SONAME))
            return F_STUB_BY_LINK_NAME;
        return plan_driver(plan)->library ? F_STUB_HIDES_DRIVER : F_STUB_WITHOUT_DRIVER;
    }
    if ((load.library && loaded.works) || !plan_driver(plan)->works)
        return NULL;
    return load.library ? F_DRIVER_SHADOWED : F_DRIVER_NOT_LOADABLE;
}

bool lacks_permission(const struct kernel *kernel)
{
    return kernel->device && !is_writable(kernel->device);
}

const char *holder_of_cards(struct list gpus)
{
    const char *holder = NULL;
    FOR_EACH (const struct gpu, gpu, gpus) {
        holder = survey_card_holder(gpu->address);
        if (!holder)
            break;
    }
    return holder;
}

static bool has_only_broken_libraries(struct plan *plan)
{
    if (plan_driver(plan)->library)
        return false;
    FOR_EACH (const struct library, library, survey_libraries(plan->survey))
        if (library->forbidden || library->kind == LIBRARY_BROKEN)
            return true;
    return false;
}

static const struct finding_kind *probe_fault(struct survey *survey,
                                              const struct driver_choice *driver)
{
    const struct probe *probe = driver->probe;
    bool did_load = probe && probe->cuda;
    if (!did_load && driver_lacks(survey, driver->library))
        return F_DRIVER_UNLOADABLE;
    if (!probe)
        return NULL;
    if (probe->timed_out)
        return did_load ? F_START_TIMED_OUT : F_LOAD_TIMED_OUT;
    if (probe->failure)
        return did_load ? F_DRIVER_REFUSES : F_DRIVER_UNLOADABLE;
    if (probe->init == NO_RESULT || probe->gpus.count)
        return NULL;
    /* On a machine that has no GPU, that is the right answer. */
    bool found_none = probe->init == CUDA_SUCCESS || probe->init == CUDA_ERROR_NO_DEVICE;
    if (found_none && !survey_gpus(survey).count && !lacks_permission(survey_kernel(survey)))
        return NULL;
    /* People hide a card that keeps the driver from starting. */
    const struct probe *as_set = !found_none && gpu_selection(survey)
                                     ? survey_probe(survey, driver->library, PROBE_VISIBLE_DEVICES)
                                     : NULL;
    return as_set && as_set->gpus.count ? NULL : F_DRIVER_REFUSES;
}

const struct finding_kind *start_fault(struct plan *plan)
{
    const struct driver_choice *driver = plan_driver(plan);
    if (driver_dropped_gpus(plan->survey, driver))
        return F_DRIVER_DROPPED_GPU;
    if (!shows_gpus(driver) && holder_of_cards(survey_gpus(plan->survey)))
        return F_GPU_TAKEN;
    if (driver->library)
        return driver->works ? probe_fault(plan->survey, driver) : NULL;
    if (!has_only_broken_libraries(plan) && survey_driver_sign(plan->survey))
        return F_DRIVER_INCOMPLETE;
    return NULL;
}

bool driver_was_started(struct plan *plan)
{
    const struct probe *probe = plan_driver(plan)->probe;
    return probe && probe->init != NO_RESULT && !probe->timed_out;
}

static const struct finding_kind *first_fault(struct plan *plan)
{
    const char *library_path = shell_variable(plan->survey->environment, "LD_LIBRARY_PATH");
    const struct finding_kind *fault =
        load_fault(plan, loader_find(plan->survey, SONAME, library_path));
    if (fault && fault != F_STUB_BY_LINK_NAME)
        return fault;
    if (kernel_mismatch(plan))
        return F_KERNEL_MISMATCH;
    if (has_only_broken_libraries(plan))
        return F_ONLY_DRIVER_BROKEN;
    fault = start_fault(plan);
    if (fault && fault->answer == ANSWER_UNKNOWN) /* the node counts as not tried */
        return NULL;
    /* A reader knows a fault by its code alone, and this one has the code of a failure to start. */
    return fault == F_DRIVER_UNLOADABLE ? F_DRIVER_NOT_LOADABLE : fault;
}

/* No job will get those that the kernel module excludes. A card that the driver lists is not one.
 */
static struct list gpus_for_jobs(struct plan *plan)
{
    const struct probe *probe = plan_driver(plan)->probe;
    if (probe && probe->gpus.count == plan_gpus(plan).count)
        return plan_gpus(plan);
    struct list gpus = {0};
    FOR_EACH (const struct gpu, gpu, plan_gpus(plan))
        if (!survey_gpu_details(plan->survey, gpu).excluded)
            list_add(&gpus, gpu);
    return gpus;
}

const struct node *diagnosed_node(struct plan *plan)
{
    struct node *node = keep(list_at(plan_nodes(plan), 0), sizeof *node);
    const struct finding_kind *fault = first_fault(plan);
    node->gpus = gpus_for_jobs(plan);
    node->fault = fault ? fault->code : NULL;
    node->untried = !fault && plan_driver(plan)->library && !driver_was_started(plan);
    return node;
}

/* The nodes of --for */

/* The kinds that a snapshot can name. They have different codes. */
static struct list snapshot_faults(void)
{
    return LIST(F_DRIVER_NOT_LOADABLE, F_DRIVER_SHADOWED, F_STUB_HIDES_DRIVER, F_KERNEL_MISMATCH,
                F_ONLY_DRIVER_BROKEN, F_DRIVER_INCOMPLETE, F_DRIVER_REFUSES, F_DRIVER_DROPPED_GPU,
                F_GPU_TAKEN);
}

/* A fault that this version does not know is taken for a driver that does not start. */
static const struct finding_kind *snapshot_fault(const char *code)
{
    FOR_EACH (const struct finding_kind, kind, snapshot_faults())
        if (equal(kind->code, code))
            return kind;
    return F_DRIVER_REFUSES;
}

/* By the table, and not by the fault, which a snapshot that was not tried lacks. */
static bool has_dropped_gpus(const struct node *node)
{
    return drops_all(or_else(node->kernel_version, node->driver_version), node->gpus);
}

static const struct finding *faulty_nodes(const struct finding_kind *kind, struct list nodes)
{
    struct list hosts = {0};
    FOR_EACH (const struct node, node, nodes)
        if (node->fault && snapshot_fault(node->fault) == kind && !has_dropped_gpus(node))
            list_extend(&hosts, node->hosts);
    if (!hosts.count)
        return NULL;
    const char *step = kind->question == QUESTION_LOAD ? "load" : "start";
    const struct fix *fix = fix_by_advice("Run `cuda-driver-config doctor` on one of them for the "
                                          "fix, then take their snapshots again.");
    return new_finding(
        kind, fix, "The driver of these nodes could not %s when their snapshots were taken: %s.",
        step, name_hosts(hosts));
}

/* One finding for each branch that some nodes must go back to. */
static void check_dropped_nodes(struct list nodes, struct list *findings)
{
    struct table by_branch = {0};
    struct list groups = {0};
    FOR_EACH (const struct node, node, nodes) {
        if (!has_dropped_gpus(node))
            continue;
        const struct gpu *gpu = list_at(distinct_capabilities(node->gpus), 0);
        const char *key = format("%d", last_driver_branch(gpu->capability));
        if (table_add(&by_branch, key, NEW(struct affected_nodes)))
            list_add(&groups, table_get(&by_branch, key));
        add_affected(table_get(&by_branch, key), node);
    }
    FOR_EACH (const struct affected_nodes, group, groups) {
        const struct node *node = group->oldest;
        list_add(findings, every_gpu_dropped(or_else(node->kernel_version, node->driver_version),
                                             node->gpus, " of those nodes", *group));
    }
}

void check_nodes(struct list nodes, struct list *findings)
{
    struct list no_driver = {0}, no_gpu = {0};
    check_dropped_nodes(nodes, findings);
    FOR_EACH (const struct node, node, nodes) {
        if (has_dropped_gpus(node) || node->fault)
            continue;
        if (!node->driver_cuda && !node->driver_version)
            list_extend(&no_driver, node->hosts);
        if (!node->gpus.count)
            list_extend(&no_gpu, node->hosts);
    }
    FOR_EACH (const struct finding_kind, kind, snapshot_faults())
        list_add(findings, faulty_nodes(kind, nodes));
    if (no_driver.count)
        list_add(findings, new_finding(F_NO_DRIVER, NULL, "These nodes have no NVIDIA driver: %s.",
                                       name_hosts(no_driver)));
    if (no_gpu.count)
        list_add(findings, new_finding(F_NO_GPU, NULL, "These nodes have no NVIDIA GPU: %s.",
                                       name_hosts(no_gpu)));
}
