#include "common/fixes.h"

#include "os/files.h"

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
    return fix_by_step(
        (struct step){.kind = STEP_EVALUATE, .words = calling_again(invocation, "env")});
}

const struct fix *fix_under_run(const struct invocation *invocation, struct list command)
{
    struct list words = calling_again(invocation, "run");
    list_add(&words, "--");
    list_extend(&words, command);
    return fix_by_running(words);
}

const struct invocation *with_option(const struct invocation *invocation, const char *name)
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

const struct fix *fix_by_building_extension(const struct invocation *invocation, struct list words)
{
    struct list command = LIST("pip", "install", "--no-build-isolation");
    list_extend(&command, words);
    return fix_under_run(matching_torch(invocation), command);
}

bool lasts_for_one_shell(const struct fix *fix)
{
    if (fix)
        FOR_EACH (const struct step, step, fix->steps)
            if (step->kind != STEP_RUN)
                return true;
    return false;
}

const char *without_folder(const char *search_path, const char *folder)
{
    struct list kept = {0};
    FOR_EACH (const char, entry, split_keeping_empty(search_path, ":;"))
        if (!same_file(entry, folder))
            list_add(&kept, entry);
    return join(kept, ":");
}
