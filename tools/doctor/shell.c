#include "doctor/shell.h"

#include "base/paths.h"
#include "check/requirements.h"
#include "choose/architectures.h"
#include "choose/compatibility.h"
#include "choose/link.h"
#include "choose/toolkit.h"
#include "choose/toolkit_parts.h"
#include "choose/torch.h"
#include "common/builds.h"
#include "common/fixes.h"
#include "doctor/catalogue.h"
#include "doctor/consumers.h"
#include "doctor/fix_toolkit.h"
#include "doctor/link_trial.h"
#include "doctor/ranking.h"
#include "doctor/trial.h"
#include "os/files.h"
#include "survey/survey.h"
#include "survey/toolkit_search.h"

/* Whether one is the other, or a view of it: a folder of links to its files, as Spack makes. */
static bool same_toolkit(const struct toolkit *a, const struct toolkit *b)
{
    if (a == b || !a || !b)
        return a == b;
    if (!a->nvcc || !b->nvcc || !equal(real_path(a->nvcc), real_path(b->nvcc)))
        return false;
    return equal(real_path(path_join(a->includedir, "cuda.h")),
                 real_path(path_join(b->includedir, "cuda.h")));
}

/* The user's variables */

static bool is_usable_as_typed(const struct toolkit_variable *variable)
{
    const char *value = variable->value;
    if (variable->names_compiler) /* it may be a command with options */
        return !strchr("~\"'", *value) && !same_file(value, variable->toolkit->root);
    if (equal(variable->name, "CUDAToolkit_ROOT") && named_parts_of(variable->toolkit).count)
        return true;
    return same_file(value, variable->toolkit->root) ||
           same_file(path_join(value, "include/cuda.h"),
                     path_join(variable->toolkit->includedir, "cuda.h"));
}

/* Makes the variable name this toolkit, or with NULL unsets it. */
static const struct fix *fix_by_naming(const struct toolkit_variable *variable,
                                       const struct toolkit *toolkit)
{
    if (!toolkit)
        return fix_by_setting(variable->name, NULL);
    const char *value = variable->names_compiler ? toolkit->nvcc : toolkit->root;
    return fix_by_setting(variable->name, value);
}

static const struct finding *
judge_toolkit_variable(struct plan *plan, const struct toolkit_variable *variable, bool decides)
{
    const struct toolkit *chosen = plan_toolkit(plan);
    const struct toolkit *named = variable->toolkit;
    if (!named)
        return new_finding(F_BAD_TOOLKIT_VARIABLE, fix_by_naming(variable, chosen),
                           "%s is %s, where there is no CUDA toolkit (no cuda.h for %s). Builds "
                           "that trust it will fail.",
                           variable->name, variable->value, plan->survey->options.target->name);
    if (decides && chosen && !same_toolkit(named, chosen))
        return new_finding(F_TOOLKIT_OVERRULED, fix_by_using(plan, chosen),
                           "%s names CUDA %s in %s, but the requirements chose CUDA %s in %s.",
                           variable->name, release_text(named->version), named->root,
                           release_text(chosen->version), chosen->root);
    if (!is_usable_as_typed(variable))
        return new_finding(F_BAD_TOOLKIT_VARIABLE, fix_by_naming(variable, named),
                           "%s is \"%s\". That stands for the toolkit in %s, but builds take it as "
                           "it is written, and will fail.",
                           variable->name, variable->value, named->root);
    return NULL;
}

static void check_toolkit_variables(struct plan *plan, struct list *findings)
{
    bool decides = true; /* the first that leads to a toolkit does */
    FOR_EACH (const struct toolkit_variable, variable, survey_toolkit_variables(plan->survey)) {
        /* Builds do not see a value that our settings have replaced. */
        if (equal(variable->value, shell_variable(plan->survey->environment, variable->name)))
            list_add(findings, judge_toolkit_variable(plan, variable, decides));
        if (variable->toolkit)
            decides = false;
    }
}

static const struct finding *nvcc_differs(struct plan *plan)
{
    struct survey *survey = plan->survey;
    const struct toolkit *chosen = plan_toolkit(plan);
    const char *variable = chosen ? variable_naming(survey, chosen) : NULL;
    if (!variable)
        return NULL;
    const struct toolkit *other = toolkit_on_path(survey, shell_path(survey));
    if (!other || same_toolkit(other, chosen))
        return NULL;
    /* The better of the two stays, so that this fix does not undo that of another finding. */
    bool keeps_chosen = chosen->nvcc && all_drawbacks(plan, chosen) <= all_drawbacks(plan, other);
    const struct fix *fix =
        keeps_chosen ? fix_by_nvcc_on_path(plan, chosen) : fix_by_using(plan, other);
    return new_finding(
        F_NVCC_DIFFERS, fix,
        "%s names CUDA %s in %s, but the nvcc on PATH belongs to CUDA %s in %s. Builds "
        "can mix the two.",
        variable, release_text(chosen->version), chosen->root, release_text(other->version),
        other->root);
}

static const struct finding *unusable_architectures(struct plan *plan, const char *name,
                                                    const char *value)
{
    const struct fix *unset = fix_by_setting(name, NULL);
    const struct arch_request *requested = arch_parse(value);
    if (!requested)
        return new_finding(
            F_BAD_ARCHITECTURES, unset,
            "%s is \"%s\", which is not a list of architectures, such as 8.6;9.0+PTX.", name,
            value);
    const struct arch *unsupported = first_unsupported(plan->survey, plan_toolkit(plan), requested);
    if (!unsupported)
        return NULL;
    return new_finding(
        F_BAD_ARCHITECTURES, unset, "%s is \"%s\", and CUDA %s cannot compile for %d%s.", name,
        value, release_text(plan_version(plan)), unsupported->capability, unsupported->suffix);
}

static void check_architecture_variables(struct plan *plan, struct list *findings)
{
    bool outranked = false; /* by the variable that decided */
    FOR_EACH (const struct build_variable, variable, architecture_variables()) {
        const char *value = stated_architectures(variable->name);
        if (!value)
            continue;
        const struct finding *finding =
            outranked ? NULL : unusable_architectures(plan, variable->name, value);
        if (!finding && respelled(plan, variable))
            finding = new_finding(F_MISSPELT_ARCHITECTURES,
                                  fix_by_setting(variable->name, respelled(plan, variable)),
                                  "%s is \"%s\", a spelling that %s cannot read.", variable->name,
                                  value, variable->readers);
        list_add(findings, finding);
        outranked |= equal(variable->name, plan_architectures(plan)->variable);
    }
}

void check_variables(struct plan *plan, struct list *findings)
{
    if (!plan->request.toolkit) {
        check_toolkit_variables(plan, findings);
        list_add(findings, nvcc_differs(plan));
    }
    if (!plan->request.arch && plan->request.build_for != FOR_NODES)
        check_architecture_variables(plan, findings);
}

/* Builds that would not find the chosen toolkit */

static bool is_in_use(struct plan *plan, enum consumer_id id)
{
    if (id == CONSUMER_PYTORCH)
        return plan_torch(plan).cuda;
    if (id == CONSUMER_CMAKE && named_clang(plan->survey))
        return false;
    const struct consumer *consumer = &consumers[id];
    return consumer->takes != TAKES_DRIVER &&
           (!consumer->program || survey_program(plan->survey, consumer->program));
}

/* It is normal for a C compiler to find no cuda.h, since builds pass -I. */
static const char *trouble_of_cc(struct survey *survey, const struct toolkit *chosen)
{
    const struct c_compiler *compiler = survey_c_compiler(survey);
    if (!compiler || !compiler->header_version || compiler->header_version == chosen->version)
        return NULL;
    return format("reads CUDA %s's %s", release_text(compiler->header_version), compiler->header);
}

/* conda keeps the headers under targets/, and its compilers' activation names that folder. */
static bool has_flags_for_headers(struct survey *survey, const struct toolkit *toolkit)
{
    FOR_EACH (const char, name,
              LIST("CUDA_INC_PATH", "CPATH", "CPLUS_INCLUDE_PATH", "CFLAGS", "CXXFLAGS"))
        if (contains(shell_variable(survey->environment, name), toolkit->includedir))
            return true;
    return false;
}

/* What befalls such a build, or NULL where it gets the chosen toolkit whole. */
static const char *trouble_of(struct survey *survey, const struct toolkit *chosen,
                              const struct consumer *consumer)
{
    if (consumer->takes == TAKES_COMPILERS_HEADER)
        return trouble_of_cc(survey, chosen);
    struct consumer_search found = survey_consumer(survey, consumer);
    if (!found.place && consumer->other_failure)
        return format("\"%s\" or \"%s\"", consumer->failure, consumer->other_failure);
    if (!found.place)
        return format("\"%s\"", consumer->failure);
    /* A folder that is no toolkit is as bad as none. An nvcc that cannot be traced may be any. */
    if (!found.toolkit && consumer->takes == TAKES_NVCC)
        return NULL;
    if (!found.toolkit)
        return format("looks in %s, which is no toolkit", found.place);
    if (!same_toolkit(found.toolkit, chosen))
        return format("gets CUDA %s in %s", release_text(found.toolkit->version),
                      found.toolkit->root);
    if (chosen->layout == LAYOUT_WHEELS && !found.is_assembled &&
        consumer->takes != TAKES_FIRST_HEADER)
        return "\"cannot find -lcudart\"";
    if (consumer->takes == TAKES_ROOT && !file_exists(path_join(found.place, "include/cuda.h")) &&
        !has_flags_for_headers(survey, chosen))
        return "\"cuda_runtime_api.h: No such file or directory\"";
    return NULL;
}

/* A toolkit that does not work, or a variable that is wrong, is the cause to speak of. */
static bool has_earlier_cause(struct list findings)
{
    FOR_EACH (const struct finding, finding, findings) {
        const struct finding_kind *kind = finding->kind;
        if (kind->question == QUESTION_COMPILE && kind->answer == ANSWER_NO)
            return true;
        if (kind->fixed_by == FIXED_BY_TOOLKIT_NAME || kind == F_STALE_SETTINGS)
            return true;
    }
    return false;
}

const struct finding *needs_settings(struct plan *plan, struct list findings)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    /* Where a requirement is not met, `env` would refuse too. */
    if (!toolkit || !toolkit->nvcc || plan_refusal(plan) ||
        plan->survey->options.target != this_processor() || has_earlier_cause(findings))
        return NULL;
    struct list troubles = {0};
    bool for_pytorch = false;
    for (enum consumer_id id = 0; id < CONSUMER_COUNT; id++) {
        if (!is_in_use(plan, id))
            continue;
        const char *trouble = trouble_of(plan->survey, toolkit, &consumers[id]);
        if (!trouble)
            continue;
        list_add(&troubles, format("%s (%s)", consumers[id].name, trouble));
        for_pytorch |= id == CONSUMER_PYTORCH;
    }
    const struct trial *trial = survey_trial(plan, toolkit);
    if (!troubles.count && trial && trial->error_in_shell)
        list_add(&troubles, format("nvcc (\"%s\")", trial->error_in_shell));
    if (!troubles.count)
        return NULL;

    const char *message =
        format("CUDA %s is installed, but these builds miss it in this shell: %s.",
               release_text(toolkit->version), join(troubles, "; "));
    if (for_pytorch)
        message = format("%s To build an extension: %s", message,
                         fix_text(fix_by_building_extension(&plan->invocation, LIST(".")),
                                  plan->survey->options.platform->shell));
    return new_finding(F_NEEDS_SETTINGS, fix_by_settings(&plan->invocation), "%s", message);
}

const struct finding *stale_settings(const struct invocation *invocation, struct list changes)
{
    if (!changes.count)
        return NULL;
    return new_finding(F_STALE_SETTINGS, fix_by_settings(invocation),
                       "This shell has settings from an earlier `env`, which builds still get, and "
                       "they are out of date: %s.",
                       join(changes, "; "));
}
