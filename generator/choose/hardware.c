#include "choose/hardware.h"

#include "choose/driver.h"
#include "survey/gpu_details.h"
#include "survey/gpus.h"

enum driver_kind plan_driver_kind(struct plan *plan)
{
    return plan->request.build_for == FOR_THIS_MACHINE ? survey_kernel(plan->survey)->driver_kind
                                                       : DRIVER_LINUX_MODULE;
}

static bool files_leave_doubt(struct survey *survey, struct list gpus)
{
    FOR_EACH (const struct gpu, gpu, gpus)
        if (!gpu->capability)
            return true;
    const struct kernel *kernel = survey_kernel(survey);
    if (gpus.count || kernel->module_version || kernel->driver_kind != DRIVER_LINUX_MODULE)
        return !gpus.count;
    /* Sandboxes show a device and nothing else. So does any machine where root has called cuInit,
     * which makes the node, so it is not worth a search for a driver that nothing would load. */
    return kernel->device && is_driver(loaded_library(survey));
}

/* A GPU that is off the bus, as a Jetson's is, has no address to tell it by. */
static struct gpu *same_gpu(struct list gpus, const struct gpu *answer)
{
    FOR_EACH (struct gpu, gpu, gpus)
        if (equal(gpu->address, answer->address))
            return gpu;
    FOR_EACH (struct gpu, gpu, gpus)
        if (!gpu->address)
            return gpu;
    return NULL;
}

/* The driver's answers add to what files show, and never take away: a job's share of a node is
 * not the machine. */
static void merge(struct list *gpus, struct list answers)
{
    struct list from_files = *gpus;
    FOR_EACH (const struct gpu, answer, answers) {
        struct gpu *same = same_gpu(from_files, answer);
        if (!same) {
            list_add(gpus, answer);
        } else if (same->address) { /* a Jetson's number depends on who is asked, so keep ours */
            same->capability = answer->capability;
            same->name = answer->name;
        }
    }
}

static struct list local_gpus(struct plan *plan)
{
    struct survey *survey = plan->survey;
    struct list gpus =
        survey->options.names_cards ? survey_named_gpus(survey) : survey_gpus(survey);
    enum probe_mode mode = survey->options.probe;
    if (mode == PROBE_NEVER || (mode == PROBE_AUTO && !files_leave_doubt(survey, gpus)))
        return gpus;
    const struct driver_choice *driver = plan_driver(plan);
    const struct probe *probe =
        driver->works ? survey_probe(survey, driver->library, PROBE_DEVICES) : NULL;
    struct list answers = probe ? probe->gpus : (struct list){0};
    /* A report names the cards, also those that the driver did not list. */
    if (mode == PROBE_ALWAYS && answers.count < gpus.count)
        gpus = survey_named_gpus(survey);
    struct list merged = {0};
    FOR_EACH (const struct gpu, gpu, gpus)
        list_add(&merged, keep(gpu, sizeof *gpu));
    merge(&merged, answers);
    return merged;
}

struct list plan_gpus(struct plan *plan)
{
    if (!plan->gpus) {
        plan->gpus = NEW(struct list);
        if (plan->request.build_for == FOR_THIS_MACHINE)
            *plan->gpus = local_gpus(plan);
        FOR_EACH (const struct node, node, plan->request.nodes)
            list_extend(plan->gpus, node->gpus);
    }
    return *plan->gpus;
}

static struct node *local_node(struct plan *plan)
{
    struct node *node = NEW(struct node);
    const struct library *driver = plan_driver(plan)->library;
    node->processor = plan->survey->options.target->name;
    node->driver_version = driver ? driver->version : NULL;
    node->driver_cuda = driver ? driver_cuda(plan->survey, driver) : 0;
    node->kernel_version = survey_kernel(plan->survey)->module_version;
    return node;
}

struct list plan_nodes(struct plan *plan)
{
    if (plan->request.build_for != FOR_THIS_MACHINE)
        return plan->request.nodes;
    struct node *node = local_node(plan);
    node->gpus = plan_gpus(plan);
    return LIST(node);
}

static bool has_older_driver(const struct node *a, const struct node *b)
{
    if (a->driver_cuda && b->driver_cuda && a->driver_cuda != b->driver_cuda)
        return a->driver_cuda < b->driver_cuda;
    return a->driver_version &&
           (!b->driver_version || version_compare(a->driver_version, b->driver_version) < 0);
}

const struct node *oldest_driver_node(struct plan *plan)
{
    if (plan->request.build_for == FOR_THIS_MACHINE)
        return local_node(plan);
    const struct node *oldest = NULL;
    FOR_EACH (const struct node, node, plan->request.nodes)
        if ((node->driver_cuda || node->driver_version) &&
            (!oldest || has_older_driver(node, oldest)))
            oldest = node;
    return oldest;
}
