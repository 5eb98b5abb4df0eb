/* Findings on the user's variables. */
#include "choose/architectures.h"
#include "choose/toolkit.h"
#include "diagnose/checks.h"
#include "survey/environment.h"
#include "survey/toolkits.h"

static void check_toolkit_variables(struct plan *plan, struct list *findings)
{
    const struct toolkit *chosen = plan_toolkit(plan);
    bool first = true;
    FOR_EACH (const struct toolkit_variable, variable, survey_toolkit_variables(&plan->survey)) {
        const char *right = !chosen                            ? NULL
                            : equal(variable->name, "CUDACXX") ? chosen->nvcc
                                                               : chosen->root;
        const struct fix *fix = fix_by_setting(variable->name, right);
        if (!variable->toolkit)
            list_add(findings,
                     found(F_BAD_TOOLKIT_VARIABLE, fix,
                           "%s is %s, where there is no CUDA toolkit (no cuda.h for %s). Builds "
                           "that trust it will fail.",
                           variable->name, variable->value, plan->survey.scope.target->name));
        else if (first && chosen && variable->toolkit != chosen)
            list_add(findings,
                     found(F_TOOLKIT_OVERRULED, fix,
                           "%s names CUDA %s in %s, but the requirements chose CUDA %s in %s.",
                           variable->name, release_text(variable->toolkit->version),
                           variable->toolkit->root, release_text(chosen->version), chosen->root));
        first &= !variable->toolkit;
    }
}

static void check_architecture_variables(struct plan *plan, struct list *findings)
{
    FOR_EACH (const char, name, architecture_variables()) {
        const struct arch_wish *wish = arch_parse(env_user(name));
        const struct arch *unsupported =
            wish ? first_unsupported(plan, plan_toolkit(plan), wish) : NULL;
        if (!wish || unsupported)
            list_add(findings,
                     found(F_BAD_ARCHITECTURES, fix_by_setting(name, NULL), "%s is \"%s\", %s.",
                           name, env_user(name),
                           wish ? format("and CUDA %s cannot compile for %d%s",
                                         release_text(plan_toolkit(plan)->version),
                                         unsupported->capability, unsupported->suffix)
                                : "which is no list of architectures, such as 8.6;9.0+PTX"));
        if (equal(name, plan_architectures(plan)->variable))
            break;
    }
}

void check_variables(struct plan *plan, struct list *findings)
{
    if (!plan->request.toolkit)
        check_toolkit_variables(plan, findings);
    if (!plan->request.arch && plan->request.audience != FOR_NODES)
        check_architecture_variables(plan, findings);
}
