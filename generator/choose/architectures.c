#include "choose/architectures.h"

#include "base/text.h"
#include "choose/compatibility.h"
#include "choose/hardware.h"
#include "choose/toolkit.h"
#include "survey/survey.h"

const char *const architecture_variable_names[] = {"CUDAARCHS", "TORCH_CUDA_ARCH_LIST",
                                                   "CUDA_COMPUTE_CAP", NULL};

static struct list for_gpus(struct plan *plan)
{
    struct list list = {0};
    FOR_EACH (const struct gpu, gpu, distinct_capabilities(plan_gpus(plan))) {
        struct gpu_target target =
            target_for_gpu(plan->survey, plan_toolkit(plan), gpu->capability);
        if (target.capability)
            arch_add(&list, (struct arch){.capability = target.capability,
                                          .suffix = "",
                                          .code = true,
                                          .ptx = target.support == GPU_BY_PTX});
    }
    return with_ptx_for_highest(list);
}

struct list lowest_of_each_major(struct survey *survey, const struct toolkit *toolkit)
{
    struct list list = {0};
    int major = 0;
    FOR_EACH (const struct arch, arch, toolkit_architectures(survey, toolkit)) {
        if (!is_tegra(arch->capability) && arch->capability / 10 > major) {
            major = arch->capability / 10;
            arch_add(&list, *arch);
        }
    }
    return with_ptx_for_highest(list);
}

static struct list expand_request(struct plan *plan, const struct arch_request *requested)
{
    struct survey *survey = plan->survey;
    const struct toolkit *toolkit = plan_toolkit(plan);
    struct list all = {0}, list = {0};
    list_extend(&all, requested->exact);
    FOR_EACH (const struct arch_family, family, requested->families)
        list_extend(&all, known_members(survey, toolkit, family));
    if (requested->native)
        list_extend(&all, for_gpus(plan));
    if (requested->all)
        list_extend(&all, with_ptx_for_highest(toolkit_architectures(survey, toolkit)));
    if (requested->all_major)
        list_extend(&all, lowest_of_each_major(survey, toolkit));
    FOR_EACH (const struct arch, arch, all)
        arch_add(&list, *arch);
    return list;
}

/* They count under --root too, since they are about the build and not about the image. */
const char *stated_architectures(const char *name)
{
    const char *value = user_variable(this_environment(), name);
    return unless_empty(unquote(value)) ? value : NULL;
}

struct list architectures_in_variable(struct plan *plan, const char *name)
{
    const struct arch_request *requested = arch_parse(or_else(stated_architectures(name), ""));
    return requested ? expand_request(plan, requested) : (struct list){0};
}

static struct architectures choose_architectures(struct plan *plan)
{
    if (plan->request.arch)
        return (struct architectures){.list = expand_request(plan, plan->request.arch),
                                      .source = SOURCE_OPTION};
    if (plan->request.build_for == FOR_NODES && for_gpus(plan).count)
        return (struct architectures){.list = for_gpus(plan), .source = SOURCE_SNAPSHOTS};
    FOR_EACH (const char, name, list_until_null(architecture_variable_names)) {
        struct list list = architectures_in_variable(plan, name);
        if (list.count && !plan->survey->options.is_packaged)
            return (struct architectures){
                .list = list, .source = SOURCE_ENVIRONMENT, .variable = name};
    }
    struct list list = for_gpus(plan);
    if (list.count)
        return (struct architectures){.list = list, .source = SOURCE_GPUS};
    list = lowest_of_each_major(plan->survey, plan_toolkit(plan));
    if (list.count)
        return (struct architectures){.list = list, .source = SOURCE_TOOLKIT};
    return (struct architectures){.source = SOURCE_NONE};
}

const struct architectures *plan_architectures(struct plan *plan)
{
    if (!plan->architectures) {
        struct architectures chosen = choose_architectures(plan);
        chosen.refused = first_unsupported(plan->survey, plan_toolkit(plan),
                                           &(struct arch_request){.exact = chosen.list}) != NULL;
        plan->architectures = keep(&chosen, sizeof chosen);
    }
    return plan->architectures;
}

struct list architectures_to_hand_on(struct architectures chosen)
{
    return chosen.source == SOURCE_TOOLKIT || chosen.refused ? (struct list){0} : chosen.list;
}
