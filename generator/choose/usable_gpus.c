#include "choose/usable_gpus.h"

#include "choose/compatibility.h"
#include "choose/driver.h"
#include "choose/hardware.h"
#include "os/files.h"
#include "survey/gpu_details.h"

/* What the kernel lets this process reach */

bool lacks_gpu_devices(struct survey *survey)
{
    if (survey_kernel(survey)->driver_kind != DRIVER_LINUX_MODULE || survey->options.sysroot)
        return false;
    struct list devices = survey_gpu_devices();
    FOR_EACH (const char, device, devices)
        if (is_writable(device))
            return false;
    /* Outside a container, the driver makes the nodes when it first starts. */
    return devices.count || in_container();
}

static bool is_reachable(struct survey *survey, const struct gpu *gpu)
{
    struct gpu_details details = survey_gpu_details(survey, gpu);
    if (details.excluded)
        return false;
    return !details.device || is_writable(details.device) || !survey_gpu_devices().count;
}

/* CUDA_VISIBLE_DEVICES, as NVIDIA's programming guide defines it */

const char *gpu_selection(const struct survey *survey)
{
    /* Not shell_variable(), to which an empty value is none. */
    return survey->options.sysroot ? NULL : os_variable("CUDA_VISIBLE_DEVICES");
}

struct selection {
    struct list gpus;
    bool is_guess; /* only the driver knows for certain */
};

static bool is_in_bus_order(void)
{
    return equal(os_variable("CUDA_DEVICE_ORDER"), "PCI_BUS_ID");
}

/* By default the driver puts the fastest first, by a rule of its own. We take the newest for it. */
static struct list in_drivers_order(struct list gpus)
{
    if (is_in_bus_order())
        return gpus;
    const struct gpu *newest = list_at(gpus, 0);
    FOR_EACH (const struct gpu, gpu, gpus)
        if (gpu->capability > newest->capability)
            newest = gpu;
    struct list ordered = LIST(newest);
    FOR_EACH (const struct gpu, gpu, gpus)
        if (gpu != newest)
            list_add(&ordered, gpu);
    return ordered;
}

/* An item is an index, the start of a GPU's UUID, MIG-GPU-UUID/1/0, or an instance's own UUID. */
static struct selection named_by(struct survey *survey, const char *item, struct list gpus)
{
    enum { MIG_FROM = 80 };
    if (leading_number(item) >= 0)
        return (struct selection){
            .gpus = LIST(list_at(in_drivers_order(gpus), (size_t)leading_number(item))),
            .is_guess = !is_in_bus_order()};
    const char *start = starts_with(item, "MIG-GPU-") ? before(after(item, "MIG-"), "/") : item;
    struct selection candidates = {.is_guess = true};
    FOR_EACH (const struct gpu, gpu, gpus) {
        const char *uuid = survey_gpu_details(survey, gpu).uuid;
        if (starts_with(start, "GPU-") && starts_with(uuid, start))
            return (struct selection){.gpus = LIST(gpu)};
        if ((starts_with(start, "GPU-") && !uuid) ||
            (starts_with(start, "MIG-") && gpu->capability >= MIG_FROM))
            list_add(&candidates.gpus, gpu);
    }
    return candidates;
}

static struct list items_of(const char *value)
{
    struct list items = {0};
    FOR_EACH (const char, item, split_keeping_empty(value, ","))
        list_add(&items, trim(item, WHITE_SPACE "+"));
    return items;
}

static struct selection selected_by(struct survey *survey, const char *value, struct list gpus)
{
    struct selection all = {0};
    bool is_by_index = true;
    FOR_EACH (const char, item, items_of(value)) {
        struct selection named = named_by(survey, item, gpus);
        if (!named.gpus.count) /* the list ends at its first invalid item */
            break;
        is_by_index &= leading_number(item) >= 0;
        all.is_guess |= named.is_guess;
        FOR_EACH (const struct gpu, gpu, named.gpus)
            if (!list_holds(all.gpus, gpu))
                list_add(&all.gpus, gpu);
    }
    if (is_by_index && all.gpus.count == gpus.count) /* their order makes no difference */
        all.is_guess = false;
    return all;
}

bool may_select_a_gpu(const char *value, size_t count)
{
    const char *first = list_at(items_of(value), 0);
    if (leading_number(first) >= 0)
        return (size_t)leading_number(first) < count;
    return starts_with(first, "GPU-") || starts_with(first, "MIG-");
}

/* The whole */

static bool has_capability(struct list gpus, int capability)
{
    FOR_EACH (const struct gpu, gpu, gpus)
        if (gpu->capability == capability)
            return true;
    return false;
}

/* Where the driver is tried and lists some GPUs, its answer replaces a guess. */
static struct list as_driver_says(struct plan *plan, struct list reachable,
                                  struct selection selection)
{
    const struct driver_choice *driver = plan_driver(plan);
    if (plan->survey->options.probe != PROBE_ALWAYS || !driver->works)
        return selection.gpus;
    const struct probe *probe = survey_probe(
        plan->survey, driver->library, selection.is_guess ? PROBE_VISIBLE_DEVICES : PROBE_DEVICES);
    if (!probe || probe->failure || !probe->gpus.count)
        return selection.gpus;
    struct list listed = {0};
    FOR_EACH (const struct gpu, gpu, selection.is_guess ? reachable : selection.gpus)
        if (has_capability(probe->gpus, gpu->capability) || is_tegra(gpu->capability))
            list_add(&listed, gpu);
    return listed;
}

static struct list usable_here(struct plan *plan)
{
    struct survey *survey = plan->survey;
    struct list gpus = plan_gpus(plan);
    const char *value = gpu_selection(survey);
    if (lacks_gpu_devices(survey) || (value && !may_select_a_gpu(value, gpus.count)))
        return (struct list){0};
    if (distinct_capabilities(gpus).count < 2)
        return gpus;
    struct list reachable = {0};
    FOR_EACH (const struct gpu, gpu, gpus)
        if (is_reachable(survey, gpu))
            list_add(&reachable, gpu);
    struct selection selection = {.gpus = reachable};
    if (value)
        selection = selected_by(survey, value, reachable);
    return as_driver_says(plan, reachable, selection);
}

struct list plan_usable_gpus(struct plan *plan)
{
    if (plan->request.build_for != FOR_THIS_MACHINE)
        return plan_gpus(plan);
    if (!plan->usable_gpus) {
        struct list usable = usable_here(plan);
        plan->usable_gpus = keep(&usable, sizeof usable);
    }
    return *plan->usable_gpus;
}

bool can_use_capability(struct plan *plan, int capability)
{
    return has_capability(plan_usable_gpus(plan), capability);
}
