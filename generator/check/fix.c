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

static const struct fix *one_step(struct step step)
{
    return KEEP(struct fix, .steps = LIST(keep(&step, sizeof step)));
}

const struct fix *fix_by_running(struct list words)
{
    return one_step((struct step){.kind = STEP_RUN, .words = words});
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
    return one_step((struct step){.kind = STEP_SET, .variable = {name, value}});
}

const struct fix *fix_by_putting_first(const char *name, const char *entry)
{
    if (!shell_variable(this_environment(), name))
        return fix_by_setting(name, entry);
    return one_step((struct step){.kind = STEP_PUT_FIRST, .variable = {name, native_path(entry)}});
}

const struct fix *fix_by_dropping(const char *name, const char *value, const char *folder)
{
    const char *rest = without_folder(value, folder);
    return fix_by_setting(name, unless_empty(rest));
}

const struct fix *fix_then(const struct fix *first, const struct fix *second)
{
    if (!first)
        return second;
    if (first->advice || second->advice)
        return first->advice ? first : second;
    struct fix *both = NEW(struct fix);
    list_extend(&both->steps, first->steps);
    list_extend(&both->steps, second->steps);
    return both;
}

static struct list calling_again(const struct invocation *invocation, const char *command)
{
    struct list words = LIST(invocation->program, command);
    FOR_EACH (const char, option, invocation->options)
        if (!starts_with(option, "--probe"))
            list_add(&words, option);
    return words;
}

const struct fix *fix_by_settings(const struct invocation *invocation)
{
    return one_step(
        (struct step){.kind = STEP_EVALUATE, .words = calling_again(invocation, "env")});
}

const struct fix *fix_under_run(const struct invocation *invocation, struct list command)
{
    struct list words = calling_again(invocation, "run");
    list_add(&words, "--");
    list_extend(&words, command);
    return fix_by_running(words);
}

static const struct invocation *with_option(const struct invocation *invocation, const char *name)
{
    struct invocation *with = KEEP(struct invocation, .program = invocation->program);
    list_extend(&with->options, invocation->options);
    if (!contains(join(with->options, " "), name))
        list_add(&with->options, name);
    return with;
}

const struct invocation *matching_torch(const struct invocation *invocation)
{
    return with_option(invocation, "--match-torch");
}

const struct invocation *installing(const struct invocation *invocation)
{
    return with_option(invocation, "--install");
}

const struct fix *fix_by_building_extension(const struct invocation *invocation, struct list words)
{
    struct list command = LIST("pip", "install", "--no-build-isolation");
    list_extend(&command, words);
    return fix_under_run(matching_torch(invocation), command);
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

bool lasts_for_one_shell(const struct fix *fix)
{
    if (fix)
        FOR_EACH (const struct step, step, fix->steps)
            if (step->kind != STEP_RUN)
                return true;
    return false;
}

const char *fix_text(const struct fix *fix, enum shell shell)
{
    if (!fix)
        return "";
    if (fix->advice || fix->verbatim)
        return or_else(fix->advice, fix->verbatim);
    return script_as_line(fix->steps, shell);
}
