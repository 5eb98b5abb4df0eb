#include "cli/inheritance.h"
#include "os/files.h"

static enum option_topic topic_of(enum option option)
{
    return option_table[option].topic;
}

/* Whether an option of this call says otherwise than one that it would inherit. */
static bool overrules(enum option own, enum option inherited)
{
    enum option_topic topic = topic_of(own);
    if (own == INSTALL)
        return inherited == FROM;
    if (topic == OF_THIS_CALL || topic == OF_TOOLKITS_PARTS)
        return false;
    if (topic == topic_of(inherited) || topic == OF_SYSTEM || inherited == FROM)
        return true;
    switch (topic_of(inherited)) {
    case OF_TOOLKITS_PARTS:
        return topic == OF_TOOLKIT;
    case OF_LINK:
        return topic == OF_MACHINES;
    case OF_ARCHITECTURES:
        return own == FOR;
    default:
        return false;
    }
}

bool is_overruled(const struct options *own, enum option inherited)
{
    /* A build for other machines could not link the driver that this call asks for. */
    if (own->request.link == LINK_DRIVER && topic_of(inherited) == OF_MACHINES)
        return true;
    for (enum option option = 0; option < OPTION_COUNT; option++)
        if (own->given[option] && overrules(option, inherited))
            return true;
    return false;
}

/* Generating into its own prefix is how such a description is brought up to date. */
static void take_site_description(struct options *options)
{
    const char *prefix = folder_named(user_variable(this_environment(), FROM_VARIABLE));
    bool replaces_it = options->command == GENERATE && same_file(prefix, options->prefix);
    if (prefix && !options->from && !replaces_it && !is_overruled(options, FROM))
        take_option(options, format("--from=%s", prefix), NULL);
}

void inherit_options(struct options *options, const struct settings_record *record)
{
    enum command command = options->command;
    if (command == SNAPSHOT || command == CLEAN)
        return;
    const struct options own = *options;
    FOR_EACH (const char, word, record->run_options)
        if (topic_of(option_named(word)) != OF_THIS_CALL && !is_overruled(&own, option_named(word)))
            take_option(options, word, NULL);
    take_site_description(options);
}
