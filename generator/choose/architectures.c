#include "choose/architectures.h"

#include "choose/hardware.h"
#include "choose/toolkit.h"
#include "survey/environment.h"

static struct list for_gpus(struct plan *plan)
{
    struct list list = {0};
    FOR_EACH (const struct gpu, gpu, distinct_capabilities(plan_gpus(plan))) {
        struct gpu_target target = target_for_gpu(plan, plan_toolkit(plan), gpu->capability);
        if (target.capability)
            arch_add(&list,
                     (struct arch){target.capability, "", true, target.support == GPU_BY_PTX});
    }
    return with_ptx_for_highest(list);
}

static struct list lowest_of_each_major(struct plan *plan)
{
    struct list list = {0};
    int major = 0;
    FOR_EACH (const struct arch, arch, toolkit_architectures(plan, plan_toolkit(plan))) {
        if (!is_tegra(arch->capability) && arch->capability / 10 > major) {
            major = arch->capability / 10;
            arch_add(&list, *arch);
        }
    }
    return with_ptx_for_highest(list);
}

static struct list expand_wish(struct plan *plan, const struct arch_wish *wish)
{
    struct list all = {0}, list = {0};
    list_extend(&all, wish->exact);
    FOR_EACH (const struct arch_family, family, wish->families)
        list_extend(&all, known_members(plan, plan_toolkit(plan), family));
    if (wish->native)
        list_extend(&all, for_gpus(plan));
    if (wish->all)
        list_extend(&all, with_ptx_for_highest(toolkit_architectures(plan, plan_toolkit(plan))));
    if (wish->all_major)
        list_extend(&all, lowest_of_each_major(plan));
    FOR_EACH (const struct arch, arch, all)
        arch_add(&list, *arch);
    return list;
}

struct list architecture_variables(void)
{
    static const char *const names[] = {"CUDAARCHS", "TORCH_CUDA_ARCH_LIST", "CUDA_COMPUTE_CAP"};
    struct list set = {0};
    for (size_t i = 0; i < COUNT(names); i++)
        if (*unquote(or_else(env_user(names[i]), "")))
            list_add(&set, names[i]);
    return set;
}

static struct architectures choose(struct plan *plan)
{
    struct list list;
    if (plan->request.arch)
        return (struct architectures){expand_wish(plan, plan->request.arch), SOURCE_OPTION, NULL};
    if (plan->request.audience == FOR_NODES && (list = for_gpus(plan)).count)
        return (struct architectures){list, SOURCE_SNAPSHOTS, NULL};
    FOR_EACH (const char, name, architecture_variables()) {
        const struct arch_wish *wish = arch_parse(env_user(name));
        if (wish && (list = expand_wish(plan, wish)).count)
            return (struct architectures){list, SOURCE_ENVIRONMENT, name};
    }
    if ((list = for_gpus(plan)).count)
        return (struct architectures){list, SOURCE_GPUS, NULL};
    list = lowest_of_each_major(plan);
    return (struct architectures){list, list.count ? SOURCE_TOOLKIT : SOURCE_NONE, NULL};
}

const struct architectures *plan_architectures(struct plan *plan)
{
    if (!plan->architectures) {
        struct architectures chosen = choose(plan);
        *(plan->architectures = NEW(struct architectures)) = chosen;
    }
    return plan->architectures;
}
