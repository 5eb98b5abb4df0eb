#include "common/recorded_options.h"

#include "cli/inheritance.h"
#include "describe/written.h"

static bool chooses_toolkit(enum option option)
{
    enum option_topic topic = option_table[option].topic;
    return topic == OF_TOOLKIT || topic == OF_TOOLKITS_PARTS || topic == OF_ARCHITECTURES;
}

static bool may_choose_another_toolkit(const struct options *own)
{
    for (enum option option = 0; option < OPTION_COUNT; option++)
        if (own->given[option] &&
            (chooses_toolkit(option) || option_table[option].topic == OF_SYSTEM))
            return true;
    return own->given[FOR];
}

void follow_env(struct options *options, const struct options *own,
                const struct settings_record *record)
{
    enum command command = options->command;
    bool judges_shell = command == DOCTOR || command == CHECK || command == EXPLAIN;
    if (!judges_shell || !record->description || options->from)
        return;
    FOR_EACH (const char, word, record->env_options)
        if (chooses_toolkit(option_named(word)) && !is_overruled(own, option_named(word)))
            take_option(options, word, NULL);
    if (may_choose_another_toolkit(own) || options->request.toolkit)
        return;
    const char *problem;
    const struct written_description *written = read_description(record->description, &problem);
    if (written)
        options->request.toolkit_in_use = unless_empty(written->choice.values[VALUE_TOOLKIT_ROOT]);
}

struct list options_to_record(const struct options *options, const char *nodes_file)
{
    if (options->from)
        return LIST(format("--from=%s", options->from));
    struct list words = {0};
    if (nodes_file)
        list_add(&words, format("--for=%s", nodes_file));
    /* Of the needs, only that for nvcc takes part in choosing. */
    if (options->request.required[NEED_NVCC])
        list_add(&words, "--require=nvcc");
    FOR_EACH (const char, word, options->invocation.options) {
        enum option option = option_named(word);
        if (option_table[option].topic != OF_THIS_CALL && option != FOR && option != REQUIRE)
            list_add(&words, word);
    }
    return words;
}

struct list options_in_force(const struct settings_record *record)
{
    if (record->env_options.count)
        return record->env_options;
    struct list words = {0};
    FOR_EACH (const char, word, record->run_options)
        if (option_named(word) != LOAD_STUB) /* a fix gives these to `env`, which refuses it */
            list_add(&words, word);
    return words;
}
