#include "explain/cause.h"

#include "common/fixes.h"
#include "doctor/loading.h"
#include "doctor/shell.h"
#include "doctor/verdicts.h"

#include <ctype.h>

const struct cause_kind cause_kinds[CAUSE_COUNT] = {
#define CAUSE(name, explainer, ...) [CAUSE_##name] = {__VA_ARGS__},
#include "explain/causes.def"
#undef CAUSE
};

/* From matches to causes */

bool is_plain_name(const char *name)
{
    return consists_of(name, ALPHANUMERIC "_.+-/") &&
           (isalnum((unsigned char)*name) || *name == '_') && !contains(name, "..");
}

static bool explains_certain_cause(const struct log *log, enum cause_id id)
{
    for (const enum cause_id *effect = cause_kinds[id].follow; *effect; effect++)
        FOR_EACH (const struct match, match, log->matches[*effect])
            if (match->role == IS_CAUSE && !match->was_overcome)
                return true;
    return false;
}

static bool counts(const struct log *log, const struct match *match)
{
    if (match->was_overcome)
        return false;
    if (log->shows[SHOWS_NO_SEARCH] && contains(match->message->pattern, "CUDA::"))
        return false;
    if (match->cause == CAUSE_TORCH_ABSENT)
        return log->shows[SHOWS_ISOLATED_BUILD];
    if (match->cause == CAUSE_COMPILER_KILLED && match->role == IS_WARNING)
        return log->shows[SHOWS_BUILD];
    return match->role != IS_WARNING || log->last_unrelated_error < match->last_line ||
           explains_certain_cause(log, match->cause);
}

/* NULL where none of its matches counts. */
static struct cause *cause_shown(const struct log *log, enum cause_id id)
{
    struct cause cause = {.id = id, .log = log};
    bool has_more_than_hints = false;
    FOR_EACH (const struct match, match, log->matches[id]) {
        if (!counts(log, match))
            continue;
        bool is_certain = match->role == IS_CAUSE || match->role == IS_REFUSAL;
        if (!cause.first || (is_certain && !cause.is_certain))
            cause.first = match;
        cause.is_certain |= is_certain;
        has_more_than_hints |= match->role != IS_HINT;
        if (is_plain_name(match->captures.last))
            list_add(&cause.names, match->captures.last);
    }
    return has_more_than_hints ? keep(&cause, sizeof cause) : NULL;
}

static bool leads_to(enum cause_id cause, enum cause_id effect)
{
    for (const enum cause_id *each = cause_kinds[cause].follow; *each; each++)
        if (*each == effect)
            return true;
    return false;
}

/* A guess gives way to a certain cause, unless it is what explains that. */
static bool is_root(const struct cause *cause, struct list all)
{
    bool is_outranked = false;
    bool explains_other = false;
    FOR_EACH (const struct cause, other, all) {
        if (other == cause)
            continue;
        if (leads_to(other->id, cause->id) && other->first->role != IS_VAGUE)
            return false;
        bool is_vaguer = cause->first->role == IS_VAGUE && other->first->role != IS_VAGUE;
        is_outranked |= is_vaguer || (other->is_certain && !cause->is_certain);
        explains_other |= leads_to(cause->id, other->id) && !is_vaguer;
    }
    return !is_outranked || explains_other;
}

static int by_line(const void *a, const void *b)
{
    const struct cause *first = *(const void *const *)a;
    const struct cause *second = *(const void *const *)b;
    return (first->first->passage.number > second->first->passage.number) -
           (first->first->passage.number < second->first->passage.number);
}

/* The same message means another thing in some logs. */
static enum cause_id in_circumstances(const struct cause *cause)
{
    const bool *shows = cause->log->shows;
    enum cause_id id = cause->id;
    bool is_of_torch = id == CAUSE_TORCH_MISMATCH || id == CAUSE_TORCH_MINOR ||
                       id == CAUSE_TORCH_WITHOUT_CUDA || id == CAUSE_TORCH_OLD_DRIVER;
    if (is_of_torch && shows[SHOWS_ISOLATED_TORCH])
        return CAUSE_BUILD_ISOLATION;
    if (id != CAUSE_ARCHITECTURE || !equal(cause->first->message->printed_by, "ptxas"))
        return id;
    if (shows[SHOWS_TRITON])
        return CAUSE_TRITON_LACKS_GPU;
    /* nvcc chose its own default architecture, so the ptxas is another release's. */
    return shows[SHOWS_COMPILER_TEST] ? CAUSE_MIXED_TOOLKIT : id;
}

struct list root_causes(const struct log *log)
{
    struct list roots = {0};
    if (log_ends_well(log))
        return roots;
    struct list all = {0};
    for (enum cause_id id = 0; id < CAUSE_COUNT; id++) {
        struct cause *cause = cause_shown(log, id);
        if (cause)
            cause->id = in_circumstances(cause);
        list_add(&all, cause);
    }
    FOR_EACH (const struct cause, cause, all)
        if (is_root(cause, all))
            list_add(&roots, cause);
    list_sort(&roots, by_line);
    return roots;
}

/* Holding a cause against this machine */

struct plan *plan_anew(const struct plan *plan)
{
    struct plan *new = KEEP(struct plan, .request = plan->request,
                            .invocation.program = plan->invocation.program, .survey = plan->survey);
    list_extend(&new->invocation.options, plan->invocation.options);
    return new;
}

struct list all_findings(struct machine *machine)
{
    if (!machine->findings) {
        struct list findings = plan_findings(machine->plan);
        list_add(&findings, needs_settings(machine->plan, findings));
        machine->findings = keep(&findings, sizeof findings);
    }
    return *machine->findings;
}

const struct finding *machine_finding(struct machine *machine, const char *const codes[])
{
    for (; *codes; codes++)
        FOR_EACH (const struct finding, finding, all_findings(machine))
            if (equal(finding->kind->code, *codes))
                return finding;
    return NULL;
}

void confirm(struct cause *cause, const char *message, const struct fix *fix)
{
    cause->confirmed = true;
    cause->message = message;
    cause->fix = fix;
    cause->is_fixed_by_run = false;
}

void add_to_message(struct cause *cause, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    cause->message = format("%s %s", cause->message, format_arguments(pattern, arguments));
    va_end(arguments);
}

bool confirm_by(struct cause *cause, struct machine *machine, const char *const codes[])
{
    const struct finding *finding = machine_finding(machine, codes);
    if (!finding)
        return false;
    cause->code = finding->kind->code;
    cause->message = finding->message;
    cause->confirmed = true;
    if (finding->fix) {
        cause->fix = finding->fix;
        cause->is_fixed_by_run = finding->kind->fixed_by && lasts_for_one_shell(finding->fix);
    }
    return true;
}

bool confirm_by_findings(struct cause *cause, struct machine *machine)
{
    return confirm_by(cause, machine, cause_kinds[cause->id].findings);
}

void fix_with_run(struct cause *cause, const struct machine *machine, const struct plan *plan)
{
    cause->fix = fix_by_settings(&plan->invocation);
    cause->is_fixed_by_run =
        plan->invocation.options.count == machine->plan->invocation.options.count;
}
