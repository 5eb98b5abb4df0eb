#include "explain/explanation.h"

#include "choose/torch.h"
#include "common/fixes.h"
#include "doctor/catalogue.h"
#include "explain/building.h"
#include "explain/reading.h"
#include "explain/running.h"
#include "explain/toolkit.h"
#include "survey/survey.h"

static void (*const explainers[CAUSE_COUNT])(struct cause *, struct machine *) = {
#define CAUSE(name, explainer, ...) [CAUSE_##name] = (explainer),
#include "explain/causes.def"
#undef CAUSE
};

static struct plan *plan_at(const struct plan *asked, enum probe_level level, bool may_probe)
{
    struct survey_options survey_options = asked->survey->options;
    if (may_probe && level != BY_FILES)
        survey_options.probe = PROBE_ALWAYS;
    survey_options.leaves_compilers_alone = level != BY_COMPILING;
    struct plan *plan = plan_anew(asked);
    plan->survey = start_survey(survey_options);
    return plan;
}

static const char *checks_made(const struct cause *cause, const struct machine *machine)
{
    if (!cause->was_checked)
        return "This is read from the log alone.";
    enum probe_level level = cause_kinds[cause->id].probe_level;
    if (level == BY_FILES)
        return "This machine's files do not show that now.";
    if (machine->plan->survey->options.probe == PROBE_NEVER)
        return "This machine's files do not show that now, and nothing was tried.";
    if (level == BY_STARTING_DRIVER)
        return "A check of this machine's driver does not show that now.";
    return "A check of this machine's compilers does not show that now.";
}

/* Takes back what this machine has shown, and the fix for that, and says why. */
static void leave_without_fix(struct cause *cause, const char *why)
{
    const struct cause_kind *kind = &cause_kinds[cause->id];
    /* Only for these does the log itself choose between two codes. */
    if (cause->id != CAUSE_CHANGED_NAME && cause->id != CAUSE_STANDARD_OF_CMAKE)
        cause->code = kind->code;
    cause->message = format("%s %s", kind->usually, why);
    cause->fix = NULL;
    cause->is_fixed_by_run = false;
    cause->confirmed = false;
    cause->was_checked = false;
}

static void explain_cause(struct cause *cause, struct machine machines[])
{
    const struct cause_kind *kind = &cause_kinds[cause->id];
    struct machine *machine = &machines[kind->probe_level];
    cause->code = kind->code;
    cause->message = kind->usually;
    cause->was_checked = *kind->findings;
    if (kind->advice)
        cause->fix = fix_by_advice("%s", kind->advice);
    else
        fix_with_run(cause, machine, machine->plan);
    if (explainers[cause->id])
        explainers[cause->id](cause, machine);
    else
        confirm_by_findings(cause, machine);
    if (!lasts_for_one_shell(cause->fix))
        cause->is_fixed_by_run = false;
    const bool *shows = cause->log->shows;
    if (shows[SHOWS_OWN_CUDA] && cause->id < FIRST_CAUSE_OF_DRIVER)
        leave_without_fix(cause, "Nix and Julia bring their own CUDA, so a fix for this machine's "
                                 "toolkit or Python would not reach it.");
    else if (shows[SHOWS_SETTINGS] && cause->is_fixed_by_run)
        leave_without_fix(cause,
                          "The log shows the settings of `run` already. A build folder may "
                          "keep an earlier search, or the project may search in its own way.");
    if (!cause->confirmed)
        cause->checks = checks_made(cause, machine);
}

static struct list causes_of(const struct log *log, struct machine machines[])
{
    struct list causes = root_causes(log);
    const struct cause *first = list_at(causes, 0);
    struct cause *read = !first || first->first->role == IS_VAGUE ? read_final_error(log) : NULL;
    if (read)
        explain_cause(read, machines);
    if (read && !read->is_disproved)
        return LIST(read);
    FOR_EACH (struct cause, cause, causes)
        explain_cause(cause, machines);
    return causes;
}

/* Things to rule out */

static bool would_break(const struct finding *finding, const struct log *log)
{
    const struct finding_kind *kind = finding->kind;
    if (log->shows[SHOWS_SETTINGS] && kind->fixed_by && lasts_for_one_shell(finding->fix))
        return false;
    bool is_of_torch = kind->question == QUESTION_PYTORCH || starts_with(kind->code, "torch-");
    if (is_of_torch && !log->shows[SHOWS_TORCH] && !log->shows[SHOWS_FAILED_PACKAGE])
        return false;
    if (!log_is_of_build(log))
        return kind->question != QUESTION_COMPILE && kind->question != QUESTION_LINK &&
               kind->answer >= ANSWER_ELSEWHERE;
    if (kind->question == QUESTION_LOAD || kind->question == QUESTION_START ||
        kind->question == QUESTION_RUN)
        return kind == F_NO_HEADERS;
    if (kind->question == QUESTION_PYTORCH)
        return kind->breaks_build;
    return kind->breaks_build || kind->answer == ANSWER_NO || fails_builds_in_this_shell(finding);
}

/* pip shows no source of a setup.py, so one that trips on a CUDA_HOME of None names nothing. */
static bool uses_cuda(const struct unexplained *failure, struct machine *machine)
{
    const struct log *log = failure->log;
    return log->shows[SHOWS_CUDA] ||
           (log->shows[SHOWS_FAILED_PACKAGE] && contains(quotation(failure->error), "NoneType") &&
            plan_torch(machine->plan).cuda);
}

static void add_findings(struct list *findings, const struct unexplained *failure,
                         struct machine machines[])
{
    const struct log *log = failure->log;
    if (!failure->error || log->errors.ends_in_other_error || log->shows[SHOWS_OWN_CUDA] ||
        !uses_cuda(failure, &machines[BY_FILES]))
        return;
    FOR_EACH (const struct finding, finding,
              all_findings(&machines[log_is_of_build(log) ? BY_COMPILING : BY_STARTING_DRIVER]))
        if (would_break(finding, log) && !has_code(*findings, finding->kind->code))
            list_add(findings, finding);
}

struct explanation explain(struct list logs, const struct plan *plan, bool may_probe)
{
    struct machine machines[PROBE_LEVEL_COUNT] = {0};
    for (enum probe_level level = 0; level < PROBE_LEVEL_COUNT; level++)
        machines[level].plan = plan_at(plan, level, may_probe);
    struct explanation explanation = {.log_count = logs.count};
    struct table codes = {0};
    FOR_EACH (const struct log, log, logs)
        FOR_EACH (const struct cause, cause, causes_of(log, machines))
            if (table_add(&codes, cause->code, cause))
                list_add(&explanation.causes, cause);
    if (explanation.causes.count)
        return explanation;

    FOR_EACH (const struct log, log, logs) {
        struct unexplained *failure =
            KEEP(struct unexplained, .log = log, .error = final_error(log));
        if (failure->error)
            failure->other_log = unless_empty(log->named[SHOWS_LOG_FILE]);
        list_add(&explanation.unexplained, failure);
        add_findings(&explanation.findings, failure, machines);
    }
    return explanation;
}
