#include "formats/script.h"

#include "base/quoting.h"

static const char *cmd_word(const char *word)
{
    return format("\"%s\"", batch_text(word));
}

/* In each form, NAME stands for the variable, and TEXT for its value or the command. */
static const struct dialect {
    const char *(*word)(const char *), *(*value)(const char *);
    const char *forms[STEP_PUT_FIRST + 1], *unset, *and_then;
} dialects[] = {
    [SHELL_SH] = {shell_word,
                  shell_word,
                  {"TEXT", "eval \"$(TEXT)\"", "export NAME=TEXT", "export NAME=TEXT:\"$NAME\""},
                  "unset NAME",
                  " && "},
    [SHELL_FISH] = {fish_word,
                    fish_word,
                    {"TEXT", "TEXT --shell fish | source", "set -gx NAME TEXT",
                     "set -gx NAME TEXT $NAME"},
                    "set -e NAME",
                    " && "},
    /* Windows PowerShell 5 has no &&. */
    [SHELL_POWERSHELL] = {powershell_word,
                          powershell_word,
                          {"& TEXT", "& TEXT --shell powershell | Out-String | Invoke-Expression",
                           "$env:NAME = TEXT",
                           "$env:NAME = TEXT + [IO.Path]::PathSeparator + $env:NAME"},
                          "$env:NAME = $null",
                          "; "},
    [SHELL_CMD] = {cmd_word,
                   batch_text,
                   {"TEXT",
                    "TEXT --shell cmd >\"%TEMP%\\cuda-env.cmd\" && call \"%TEMP%\\cuda-env.cmd\"",
                    "@set \"NAME=TEXT\"", "@set \"NAME=TEXT;%NAME%\""},
                   "@set \"NAME=\"",
                   " && "},
};

static const char *spell(const struct step *step, const struct dialect *dialect)
{
    struct list words = {0};
    /* PowerShell splits a bare -Dx=1.2 at the dot. */
    const char *bare =
        dialect == &dialects[SHELL_POWERSHELL] ? ALPHANUMERIC "-" : ALPHANUMERIC "/._-+=";
    FOR_EACH (const char, word, step->words) {
        if (!consists_of(word, bare))
            word = dialect->word(word);
        list_add(&words, word);
    }
    if (step->variable.value)
        list_add(&words, dialect->value(step->variable.value));
    const char *form = words.count ? dialect->forms[step->kind] : dialect->unset;
    const char *line =
        replace(replace(form, "TEXT", "\1"), "NAME", or_else(step->variable.name, ""));
    line = replace(line, "\1", join(words, " "));
    return step->input ? format("echo %s | %s", dialect->word(step->input), line) : line;
}

const char *script_as_line(struct list steps, enum shell shell)
{
    struct list parts = {0};
    FOR_EACH (const struct step, step, steps)
        list_add(&parts, spell(step, &dialects[shell]));
    return join(parts, dialects[shell].and_then);
}
