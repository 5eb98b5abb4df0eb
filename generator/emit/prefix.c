#include "emit/prefix.h"

#include "base/quoting.h"
#include "describe/record.h"
#include "emit/languages.h"
#include "emit/template.h"
#include "os/console.h"

bool is_usable_prefix(const char *prefix)
{
    return equal(printable(prefix), prefix) && !strpbrk(prefix, "\"\\$`;[],()|") &&
           !ends_with(prefix, " ");
}

static const char *identify(const struct description *description)
{
    struct list entries = {0};
    for (enum value value = 0; value < VALUE_COUNT; value++)
        tree_add_file(&entries, value_key(value), description->values[value]);
    return tree_hash(entries);
}

struct list description_tree(struct description *description, const char *prefix, bool pc_optional)
{
    if (!is_usable_prefix(prefix))
        fail(EXIT_UNMET,
             "cannot use the prefix %s: the flags and files of builds cannot hold a control "
             "character or any of \" \\ $ ` ; [ ] , ( ) |",
             prefix);
    struct list entries = {0};
    description->id = identify(description);
    const char *unfit = value_unfit_for_pc(description);
    if (unfit && !pc_optional)
        fail(EXIT_UNMET, "pkg-config cannot hold the path %s: rename it, or use `" PROGRAM " run`",
             unfit);

    /* Each of the next three is a whole description, so all that it names comes first. */
    tree_add_file(&entries, RECORD_FILE, record_format(description));
    if (!unfit)
        tree_add_file(&entries, PC_FILE, as_pc_file(description, prefix));
    tree_add_file(&entries, FIND_MODULE, as_find_module(description, prefix));
    /* These two only include the module, and are the same for every description. */
    tree_add_file(&entries, CMAKE_FOLDER "/CUDADriverConfigVersion.cmake", config_version_template);
    tree_add_file(&entries, CMAKE_FOLDER "/CUDADriverConfig.cmake", config_template);
    return entries;
}
