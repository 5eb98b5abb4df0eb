#include "doctor/text.h"

#include "base/quoting.h"
#include "doctor/verdict_text.h"
#include "emit/summary.h"

static void add_candidate(struct text *text, const struct candidate *candidate, struct style style)
{
    struct list what =
        LIST(or_else(unless_empty(candidate->kind), "CUDA"), unless_empty(candidate->version));
    const char *words = format("%s: %s", join(what, " "), printable(candidate->remark));
    const char *mark = " ";
    if (candidate->chosen) {
        mark = "*";
        words = format("%s; chosen", words);
    }
    text_format(text, "%s %s\n    ", mark, printable(candidate->name));
    add_wrapped(text, words, 4, style.width);
}

static void add_candidates(struct text *text, const char *title, struct list candidates,
                           struct style style)
{
    text_format(text, "\n%s\n", paint(style, BOLD, title));
    if (!candidates.count)
        text_add(text, "  none\n");
    FOR_EACH (const struct candidate, candidate, candidates)
        add_candidate(text, candidate, style);
}

const char *doctor_report(const struct choice *choice, const struct report *report,
                          struct style style)
{
    struct text text = {0};
    struct list shown = {0};
    static const char *const questions[QUESTION_START] = {
        [QUESTION_COMPILE] = "Can I compile kernels?",
        [QUESTION_LINK] = "Can I link to the driver?",
        [QUESTION_LOAD] = "Will the driver load?",
        [QUESTION_RUN] = "Will kernels run?",
        [QUESTION_PYTORCH] = "Will PyTorch use the GPU?",
    };
    add_verdicts(&text, &report->verdicts, questions, style);
    /* Where there is nothing to do about an absence, the rows below say "none". */
    FOR_EACH (const struct finding, finding, report->findings)
        if (finding->fix || style.verbose || choice->nodes.count ||
            finding->kind->question == QUESTION_NONE)
            list_add(&shown, finding);
    add_lead(&text, shown, &report->verdicts, style);
    text_add(&text, "\n");
    add_choices(&text, choice, report, style);
    add_other_findings(&text, shown, &report->verdicts, style);
    if (style.verbose) {
        add_candidates(&text, "Toolkits, in the order of search", report->toolkits, style);
        if (choice->build_for == FOR_THIS_MACHINE)
            add_candidates(&text, "Files named libcuda", report->drivers, style);
    }
    add_last_line(&text, shown, &report->verdicts, style);
    return text_string(text);
}
