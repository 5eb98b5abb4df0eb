#include "emit/findings_text.h"

#include "base/quoting.h"

void add_fix(struct text *text, const struct fix *fix, struct style style)
{
    if (!fix)
        return;
    text_format(text, "  %s ", paint(style, BOLD, "Fix:"));
    const char *words = printable(fix_text(fix, style.shell));
    if (is_advice(fix))
        add_wrapped(text, words, (int)strlen("  Fix: "), style.width);
    else
        text_format(text, "%s\n", words);
}

void add_message(struct text *text, const struct finding *finding, const char *message,
                 struct style style)
{
    static const char *const colours[LEVEL_COUNT] = {RED, YELLOW, BOLD};
    enum level level = finding->kind->level;
    text_format(text, "%s ", paint(style, colours[level], format("%s:", level_names[level])));
    add_wrapped(text, format("%s [%s]", printable(message), finding->kind->code), 2, style.width);
}

static void add_finding(struct text *text, const struct finding *finding, struct style style)
{
    add_message(text, finding, finding->message, style);
    add_fix(text, finding->fix, style);
}

const char *findings_report(struct list findings, struct style style)
{
    struct text text = {0};
    FOR_EACH (const struct finding, finding, findings)
        add_finding(&text, finding, style);
    return text_string(text);
}
