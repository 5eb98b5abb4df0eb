#include "run/missing_parts.h"

#include "choose/host_compiler.h"
#include "choose/toolkit.h"
#include "choose/torch.h"
#include "doctor/install_plans.h"
#include "doctor/ranking.h"
#include "survey/packages.h"
#include "survey/toolkit_search.h"
#include "tables/components.h"
#include "tables/releases.h"

bool lacks_host_compiler(struct plan *plan)
{
    const struct host_compiler *choice = plan_host_compiler(plan);
    return list_holds(choice->refused, choice->used) && !choice->accepted;
}

/* Whether it meets the requirements, and no release that could be installed would run on more of
 * the GPUs, or accept a host compiler where this one accepts none. */
static bool suits(struct plan *plan, const struct toolkit *toolkit)
{
    unsigned drawbacks = toolkit_drawbacks(plan, toolkit, UNMET_REQUIREMENTS | CANNOT_RUN);
    if (drawbacks & UNMET_REQUIREMENTS)
        return false;
    bool has_host_compiler = toolkit == plan_toolkit(plan) && !lacks_host_compiler(plan);
    if (!drawbacks && has_host_compiler)
        return true;
    int release = release_to_install(plan);
    int for_gcc = has_host_compiler ? 0 : oldest_release_for_gcc(plan->survey);
    if (toolkit->version < for_gcc && release >= for_gcc)
        return false;
    return drawbacks <= (release_drawbacks(plan, release) & CANNOT_RUN);
}

/* Another minor version than PyTorch's serves most extensions, so it is worth no whole toolkit. But
 * from CUDA 13, PyTorch's own wheels lack little more than the compiler. */
static bool prefers_pytorchs_wheels(struct plan *plan, const struct toolkit *toolkit)
{
    int torch = plan->request.match_torch ? plan_torch(plan).cuda : 0;
    return torch >= NVCC_WHEELS_SINCE && toolkit->version != torch && may_add_wheels(plan, torch) &&
           release_to_install(plan) == torch;
}

/* The chosen one, or else the best of the others that suit. */
static const struct toolkit *suitable_toolkit(struct plan *plan, struct list broken)
{
    const struct toolkit *chosen = plan_toolkit(plan);
    if (!chosen || (!list_holds(broken, chosen) && suits(plan, chosen)))
        return chosen;
    const struct toolkit *best = NULL;
    FOR_EACH (const struct toolkit, toolkit, survey_all_toolkits(plan->survey)) {
        if (list_holds(broken, toolkit) || !suits(plan, toolkit))
            continue;
        if (!best || all_drawbacks(plan, toolkit) < all_drawbacks(plan, best))
            best = toolkit;
    }
    return best;
}

/* The user has chosen it, so no other takes its place. */
static bool is_named(struct plan *plan, const struct toolkit *toolkit)
{
    return plan->request.toolkit || (toolkit && variable_naming(plan->survey, toolkit));
}

struct missing_parts find_missing_parts(struct plan *plan, struct list broken)
{
    bool named = is_named(plan, plan_toolkit(plan));
    const struct toolkit *toolkit = named ? plan_toolkit(plan) : suitable_toolkit(plan, broken);
    if (!toolkit || (!named && prefers_pytorchs_wheels(plan, toolkit)))
        return (struct missing_parts){.broken = broken};
    struct list headers = files_lacking(plan, toolkit, common_headers());
    /* An earlier call, which could not add to this one, may have brought the release whole. */
    if (headers.count && !named)
        FOR_EACH (const struct toolkit, other, survey_all_toolkits(plan->survey))
            if (other->version == toolkit->version && !list_holds(broken, other) &&
                suits(plan, other) && !files_lacking(plan, other, common_headers()).count)
                return (struct missing_parts){.toolkit = other, .broken = broken};
    return (struct missing_parts){.toolkit = toolkit, .headers = headers, .broken = broken};
}

static struct list plans_for_toolkit(struct plan *plan, struct list broken)
{
    int release = release_to_install(plan);
    if (release_drawbacks(plan, release) & UNMET_REQUIREMENTS)
        return (struct list){0};
    FOR_EACH (const char, header, plan->request.headers)
        if (!component_with(header, release))
            return (struct list){0};
    return plans_to_get_best(plan, release, LIST("nvcc"), broken);
}

static struct list plans_for_headers(struct plan *plan, struct missing_parts missing)
{
    const struct toolkit *toolkit = missing.toolkit;
    if (list_holds(missing.broken, toolkit))
        return (struct list){0};
    /* The system's toolkit compiles, which is worth no second one. */
    if (!toolkit_environment(plan->survey, toolkit))
        return LIST(plan_to_add_wheels(plan, toolkit, missing.headers));
    struct list plans = plans_to_add(plan, toolkit, missing.headers);
    if (!is_named(plan, toolkit))
        list_extend(&plans, plans_to_get(plan, toolkit->version, LIST("nvcc"), missing.broken));
    return plans;
}

struct list plans_for_missing_parts(struct plan *plan, struct missing_parts missing)
{
    return automatic_plans(missing.toolkit ? plans_for_headers(plan, missing)
                                           : plans_for_toolkit(plan, missing.broken));
}
