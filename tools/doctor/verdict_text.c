#include "doctor/verdict_text.h"

#include "base/quoting.h"
#include "check/findings.h"
#include "common/fixes.h"
#include "doctor/catalogue.h"
#include "doctor/verdicts.h"
#include "emit/findings_text.h"
#include "emit/style.h"

enum { QUESTION_WIDTH = 27 };

const char *findings_as_lines(struct list findings, enum shell shell)
{
    struct text text = {0};
    FOR_EACH (const struct finding, finding, findings)
        if (finding->kind->level != LEVEL_NOTE)
            text_format(&text, "%s: %s: %s Fix: %s\n", level_names[finding->kind->level],
                        finding->kind->code, printable(finding->message),
                        printable(fix_text(finding->fix, shell)));
    return text_string(text);
}

void add_verdicts(struct text *text, const struct verdicts *verdicts, const char *const questions[],
                  struct style style)
{
    static const char *const colours[ANSWER_COUNT] = {GREEN, YELLOW, YELLOW, RED};
    for (enum question question = QUESTION_COMPILE; question < QUESTION_START; question++) {
        struct verdict verdict = verdicts->of[question];
        if (!verdict.words)
            continue;
        const char *lead = before(verdict.words, ".,:");
        text_format(text, "%-*s", QUESTION_WIDTH, questions[question]);
        add_wrapped(text,
                    format("%s%s", paint(style, colours[verdict.answer], lead),
                           printable(verdict.words + strlen(lead))),
                    QUESTION_WIDTH, style.width);
    }
}

static bool run_would_do_too(const struct finding *finding)
{
    return finding->kind->fixed_by && lasts_for_one_shell(finding->fix);
}

static void suggest_run(struct text *text, const struct finding *finding, struct style style)
{
    if (run_would_do_too(finding))
        text_format(text, "  Or, for one command: %s\n", printable(style.under_run));
}

static size_t count_lines(const char *string)
{
    return split_keeping_empty(string, "\n").count - 1;
}

/* The whole sentences at the start of a message that fit in so many characters; at least one. */
static const char *first_sentences(const char *message, size_t room)
{
    const char *end = strstr(message, ". ");
    if (!end)
        return message;
    for (const char *next = end; next && (size_t)(next - message) < room;
         next = strstr(next + 1, ". "))
        end = next;
    return copy(message, (size_t)(end - message) + 1);
}

void add_lead(struct text *text, struct list findings, const struct verdicts *verdicts,
              struct style style)
{
    enum { LINES_READ = 10, LINE_LENGTH = 70, LABELS = 30 };
    const struct finding *lead = leading_finding(findings, verdicts);
    if (!lead)
        return;
    text_add(text, "\n");
    /* What would push the fix out of sight goes after it. */
    size_t used = count_lines(text_string(*text)) + 1;
    size_t room = used < LINES_READ ? (LINES_READ - used) * LINE_LENGTH - LABELS : 0;
    const char *start = lead->message;
    if (lead->fix && strlen(start) > room && style.width != NEVER_WRAP)
        start = first_sentences(start, room);
    add_message(text, lead, start, style);
    add_fix(text, lead->fix, style);
    suggest_run(text, lead, style);
    const char *rest = trim(lead->message + strlen(start), " ");
    if (*rest) {
        text_add(text, "  ");
        add_wrapped(text, printable(rest), 2, style.width);
    }
}

/* Whether it can be read at a glance. Words are counted, since paths have any length. */
static bool is_short(const struct fix *fix, enum shell shell)
{
    enum { MOST_WORDS = 15 };
    return split(fix_text(fix, shell), " ").count <= MOST_WORDS;
}

/* Whether most users can leave it as it is. */
static bool is_optional(const struct finding *finding)
{
    return !finding->fix ||
           (finding->kind->level == LEVEL_NOTE && finding->kind->answer == ANSWER_YES &&
            !fails_builds_in_this_shell(finding));
}

/* The first of the findings that has this very fix, or NULL. */
static const struct finding *with_fix(struct list findings, const struct fix *fix, enum shell shell)
{
    FOR_EACH (const struct finding, finding, findings)
        if (equal(fix_text(finding->fix, shell), fix_text(fix, shell)))
            return finding;
    return NULL;
}

/* A long fix is printed once, and that of an optional note only on request. */
static const struct fix *fix_to_print(const struct finding *finding, struct list printed,
                                      struct style style)
{
    if (style.verbose || is_short(finding->fix, style.shell))
        return finding->fix;
    if (is_optional(finding))
        return NULL;
    const struct finding *same = with_fix(printed, finding->fix, style.shell);
    return same ? fix_by_advice("The same as for %s.", same->kind->code) : finding->fix;
}

void add_other_findings(struct text *text, struct list findings, const struct verdicts *verdicts,
                        struct style style)
{
    const struct finding *lead = leading_finding(findings, verdicts);
    struct list printed = LIST(lead);
    bool run_was_named = lead && run_would_do_too(lead);
    FOR_EACH (const struct finding, finding, findings) {
        if (finding == lead)
            continue;
        text_add(text, "\n");
        add_message(text, finding, finding->message, style);
        add_fix(text, fix_to_print(finding, printed, style), style);
        if (!run_was_named)
            suggest_run(text, finding, style);
        run_was_named |= run_would_do_too(finding);
        list_add(&printed, finding);
    }
}

static void add_next_step(struct text *text, const struct finding *finding, struct style style)
{
    const char *label = "Next:";
    if (finding->kind->level == LEVEL_NOTE && !fails_builds_in_this_shell(finding))
        label = "Next, if it matters to you:";
    const struct fix *fix = finding->fix;
    bool for_one_shell = lasts_for_one_shell(fix);
    if (!is_short(fix, style.shell))
        fix = fix_by_advice("Follow the fix for %s, above.%s", finding->kind->code,
                            for_one_shell ? " Its settings last for this shell." : "");
    else if (for_one_shell)
        label = "Next, in this shell:";
    text_format(text, "\n%s ", paint(style, BOLD, label));
    if (is_advice(fix))
        add_wrapped(text, printable(fix->advice), (int)strlen("Next: "), style.width);
    else
        text_format(text, "%s\n", printable(fix_text(fix, style.shell)));
}

/* A No that is only a note, such as a missing toolkit, waits for one that is graver. NULL where
 * nothing needs doing. */
static const struct finding *first_to_mend(struct list findings, const struct verdicts *verdicts)
{
    const struct finding *lead = leading_finding(findings, verdicts);
    if (lead && lead->kind->level != LEVEL_NOTE)
        return lead;
    FOR_EACH (const struct finding, finding, findings)
        if (finding->kind->level != LEVEL_NOTE && finding->kind->answer != ANSWER_YES)
            return finding;
    if (lead)
        return lead;
    FOR_EACH (const struct finding, finding, findings)
        if (!is_optional(finding))
            return finding;
    return NULL;
}

static bool has_answer(const struct verdicts *verdicts, enum answer answer)
{
    for (enum question question = QUESTION_COMPILE; question < QUESTION_START; question++)
        if (verdicts->of[question].answer == answer)
            return true;
    return false;
}

/* After an empty line. */
static void add_paragraph(struct text *text, const char *words, struct style style)
{
    text_add(text, "\n");
    add_wrapped(text, words, 0, style.width);
}

void add_last_line(struct text *text, struct list findings, const struct verdicts *verdicts,
                   struct style style)
{
    const struct finding *first = first_to_mend(findings, verdicts);
    if (first)
        add_next_step(text, first, style);
    else if (has_answer(verdicts, ANSWER_UNKNOWN))
        add_paragraph(text, "All is well, as far as could be checked.", style);
    else if (has_answer(verdicts, ANSWER_ELSEWHERE))
        add_paragraph(text, "All is well so far. Running takes a GPU and its driver.", style);
    else
        add_paragraph(text, "All is well.", style);
}
