#include "run/setup.h"

#include "base/paths.h"
#include "check/findings.h"

const char *add_settings_folder(struct build_setup *setup, struct list entries)
{
    const char *folder = format(OWN_FOLDER "/env-%s", tree_hash(entries));
    tree_add_folder(&setup->files, folder, entries);
    return path_join(setup->place.prefix, folder);
}

const char *add_script_folder(struct build_setup *setup, struct list entries)
{
    const char *folder = format(OWN_FOLDER "/env-%s", tree_hash(entries));
    tree_add_folder(&setup->scripts, folder, entries);
    return path_join(setup->script_prefix, folder);
}

bool can_add_scripts(struct build_setup *setup, const char *consequence)
{
    if (!setup->script_prefix)
        list_add(&setup->notices,
                 format("warning: %s, since no script can be run from your cache or temporary "
                        "folder. Set TMPDIR to a folder that can execute files, with no space in "
                        "its name.",
                        consequence));
    return setup->script_prefix;
}

void add_description(struct build_setup *setup, const char *prefix)
{
    list_add(&setup->contents[HOLDS_PKG_CONFIG_FOLDER], path_parent(path_join(prefix, PC_FILE)));
    list_add(&setup->contents[HOLDS_DESCRIPTION_PREFIX], prefix);
}

struct list findings_left(struct list findings, const struct build_setup *setup)
{
    struct list left = {0};
    FOR_EACH (const struct finding, finding, findings)
        if (!(finding->kind->fixed_by & setup->fixes))
            list_add(&left, finding);
    return left;
}
