#include "cli/inheritance.h"
#include "cli/request.h"
#include "describe/written.h"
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

/* Such a call brings the site's description up to date, or describes a recipe's host prefix. */
static bool generates_anew(const struct options *options, const char *site)
{
    return options->command == GENERATE &&
           (same_file(site, options->prefix) || same_file(recipe_host_prefix(), options->prefix));
}

/* An option such as --arch or --link changes one thing, and the rest stays as the site chose it. */
static void keep_site_choices(struct options *options, const struct choice *site)
{
    const struct options own = *options;
    FOR_EACH (const char, word, site->options) {
        enum option option = option_named(word);
        /* The file that --for named may be gone, so its architectures are taken below. */
        if (topic_of(option) != OF_THIS_CALL && option != FOR && !is_overruled(&own, option))
            take_option(options, word, NULL);
    }
    if (!options->given[TOOLKIT] && *site->values[VALUE_TOOLKIT_ROOT])
        take_option(options, format("--toolkit=%s", site->values[VALUE_TOOLKIT_ROOT]), NULL);
    if (site->architectures.source == SOURCE_SNAPSHOTS && !is_overruled(&own, ARCH))
        take_option(options, format("--arch=%s", site->values[VALUE_ARCHITECTURES]), NULL);
}

static void take_site_description(struct options *options)
{
    const char *prefix = folder_named(user_variable(this_environment(), FROM_VARIABLE)), *problem;
    if (!prefix || options->from || generates_anew(options, prefix))
        return;
    const struct written_description *written = read_description(prefix, &problem);

    /* A --cuda that the description meets does not say otherwise. */
    struct options own = *options;
    if (written && own.given[CUDA] && range_has(own.request.cuda, written->choice.version))
        own.given[CUDA] = false;

    if (!is_overruled(&own, FROM))
        take_option(options, format("--from=%s", prefix), NULL);
    else if (written && !own.given[INSTALL] && !is_overruled(&own, TOOLKIT))
        keep_site_choices(options, &written->choice);
}

void inherit_options(struct options *options, const struct settings_record *record)
{
    enum command command = options->command;
    if (command == SNAPSHOT || command == CLEAN)
        return;
    const struct options own = *options;
    FOR_EACH (const char, word, record->run_options) {
        enum option option = option_named(word);
        /* An inner `run` undoes the settings of the outer one, and would take its stub away. */
        if (option == LOAD_STUB && command == RUN)
            options->given[LOAD_STUB] = true;
        else if (topic_of(option) != OF_THIS_CALL && !is_overruled(&own, option))
            take_option(options, word, NULL);
    }
    take_site_description(options);
}
