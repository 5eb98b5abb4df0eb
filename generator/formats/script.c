#include "formats/script.h"

#include "base/quoting.h"

/* In each form, NAME stands for the variable, and TEXT for its value or the command. */
static const struct dialect {
    const char *(*quote)(const char *);
    const char *forms[STEP_PUT_FIRST + 1], *unset, *and_then;
    const char *line_end; /* with ";", an unquoted `eval $(...)` works too */
} dialects[] = {
    [SHELL_SH] = {shell_word,
                  {"TEXT", "eval \"$(TEXT)\"", "export NAME=TEXT", "export NAME=TEXT:\"$NAME\""},
                  "unset NAME",
                  " && ",
                  ";\n"},
    [SHELL_FISH] = {fish_word,
                    {"TEXT", "TEXT --shell fish | source", "set -gx NAME TEXT",
                     "set -gx NAME TEXT $NAME"},
                    "set -e NAME",
                    " && ",
                    ";\n"},
};

static const char *spell(const struct step *step, const struct dialect *dialect)
{
    struct list words = {0};
    FOR_EACH (const char, word, step->words)
        list_add(&words, consists_of(word, ALPHANUMERIC "/._-+=") ? word : dialect->quote(word));
    if (step->variable.value)
        list_add(&words, dialect->quote(step->variable.value));
    const char *form = words.count ? dialect->forms[step->kind] : dialect->unset;
    const char *line =
        replace(replace(form, "TEXT", "\1"), "NAME", or_else(step->variable.name, ""));
    line = replace(line, "\1", join(words, " "));
    return step->input ? format("echo %s | %s", dialect->quote(step->input), line) : line;
}

const char *script_as_line(struct list steps, enum shell shell)
{
    struct list parts = {0};
    FOR_EACH (const struct step, step, steps)
        list_add(&parts, spell(step, &dialects[shell]));
    return join(parts, dialects[shell].and_then);
}

const char *script_as_file(struct list steps, enum shell shell)
{
    struct text text = {0};
    FOR_EACH (const struct step, step, steps)
        text_format(&text, "%s%s", spell(step, &dialects[shell]), dialects[shell].line_end);
    return text_string(text);
}
