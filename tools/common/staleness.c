#include "common/staleness.h"

#include "base/paths.h"
#include "describe/changes.h"
#include "describe/link_folder.h"
#include "os/files.h"

static void add_if_gone(struct list *changes, struct list paths)
{
    FOR_EACH (const char, path, paths)
        if (*path && !file_exists(path))
            list_add(changes, format("%s has gone", path));
}

static bool packages_changed(const struct written_description *written, const struct choice *now)
{
    const char *home = written->description.values[VALUE_CUDA_HOME];
    if (now->parts.assembly && file_exists(path_join(home, MANIFEST)))
        return !folder_is_current(home, now->parts.assembly);
    /* A toolkit that is used as it lies has no manifest, nor has one that an earlier version
     * assembled. Version 0.1.0 had no cuda_home at all. */
    return *home && !written->choice.from_wheels != !now->from_wheels;
}

struct list folders_gone(const struct written_description *written)
{
    const char *const *values = written->description.values;
    struct list changes = {0};
    add_if_gone(&changes, LIST(values[VALUE_LIBDIR], values[VALUE_NVCC], values[VALUE_CUDA_HOME]));
    add_if_gone(&changes, written->choice.includes);

    /* The cache keeps whole prefixes among its own folders. */
    const char *home = written->description.place.prefix;
    if (!same_file(home, written->prefix) &&
        !same_file(path_join(home, OWN_FOLDER), path_parent(written->prefix)))
        list_add(&changes, format("it was written for %s, and copied here", home));
    return changes;
}

static struct list damaged_files(const struct written_description *written)
{
    const struct description *description = &written->description;
    struct list changes = {0};
    add_if_gone(&changes, LIST(description->values[VALUE_LIBRARY], link_file(description),
                               path_join(written->prefix, CMAKE_FOLDER "/CUDADriverConfig.cmake")));
    struct list marked = {0};
    if (!value_unfit_for_pc(&written->choice))
        list_add(&marked, path_join(written->prefix, PC_FILE));
    list_add(&marked, path_join(written->prefix, FIND_MODULE));
    FOR_EACH (const char, path, marked)
        if (!contains(read_text(path), description->id))
            list_add(&changes, format("%s is missing or from another run", path));
    return changes;
}

/* One change brings others with it, so only the first kind is given. */
struct list description_changes(const struct written_description *written, const struct choice *now,
                                double timeout)
{
    struct list changes =
        now ? choice_changes(&written->choice, now) : toolkit_changes(&written->choice, timeout);
    if (!changes.count && now && packages_changed(written, now))
        changes = LIST("CUDA packages have been installed or removed");
    if (!changes.count)
        changes = folders_gone(written);
    if (!changes.count)
        changes = damaged_files(written);
    return changes;
}

bool folder_is_current(const char *path, const struct entry *folder)
{
    return manifest_has_mark(read_text(path_join(path, MANIFEST)), folder);
}
