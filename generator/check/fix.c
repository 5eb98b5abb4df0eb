#include "check/fix.h"

#include "base/paths.h"
#include "os/files.h"
#include "survey/survey.h"

#include <ctype.h>

const struct fix *fix_by_advice(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    const char *advice = format_arguments(pattern, arguments);
    va_end(arguments);
    return KEEP(struct fix, .advice = advice);
}

const struct fix *fix_by_step(struct step step)
{
    return KEEP(struct fix, .steps = LIST(keep(&step, sizeof step)));
}

const struct fix *fix_by_running(struct list words)
{
    return fix_by_step((struct step){.kind = STEP_RUN, .words = words});
}

const struct fix *fix_as_root(const char *path, struct list words)
{
    struct list all = {0};
    if (!survey_is_administrator() && !is_writable(path))
        list_add(&all, "sudo");
    list_extend(&all, words);
    return fix_by_running(all);
}

const struct fix *fix_by_setting(const char *name, const char *value)
{
    if (path_is_absolute(value))
        value = native_path(value);
    return fix_by_step((struct step){.kind = STEP_SET, .variable = {name, value}});
}

const struct fix *fix_by_putting_first(const char *name, const char *entry)
{
    if (!shell_variable(this_environment(), name))
        return fix_by_setting(name, entry);
    return fix_by_step(
        (struct step){.kind = STEP_PUT_FIRST, .variable = {name, native_path(entry)}});
}

const struct fix *fix_by_generating(const struct invocation *invocation, const char *prefix)
{
    struct list words = LIST(invocation->program, "generate", "--prefix", prefix);
    list_extend(&words, invocation->options);
    return fix_by_running(words);
}

bool is_advice(const struct fix *fix)
{
    return fix->advice;
}

const char *fix_text(const struct fix *fix, enum shell shell)
{
    if (!fix)
        return "";
    if (fix->advice || fix->verbatim)
        return or_else(fix->advice, fix->verbatim);
    return script_as_line(fix->steps, shell);
}
