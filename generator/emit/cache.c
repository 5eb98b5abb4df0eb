#include "emit/cache.h"

#include "base/paths.h"
#include "describe/layout.h"
#include "emit/atomic_write.h"
#include "emit/prefix.h"
#include "os/console.h"
#include "os/files.h"
#include "survey/survey.h"

/* The cache is on the running system, even where a test describes another. */
static const struct platform *running_platform(void)
{
    return platform_named(os_platform());
}

/* Under `sudo -E`, root has a user's HOME, and must leave nothing of its own there. */
static bool is_our_own_place(const char *folder)
{
    struct file_status status = os_status(folder, true);
    if (status.kind == FILE_ABSENT)
        return !equal(path_parent(folder), folder) && is_our_own_place(path_parent(folder));
    return status.own || os_user() != 0;
}

bool is_another_users(const char *folder)
{
    struct file_status status = os_status(folder, true);
    return running_platform()->tells_owners && status.kind != FILE_ABSENT && !status.own;
}

static bool make_home_folder(const char *folder)
{
    return is_our_own_place(folder) && make_folders(folder) && is_folder(folder) &&
           is_writable(folder) && !is_another_users(folder) &&
           !is_another_users(path_join(folder, "lib"));
}

/* In a place that others can write to. */
static bool make_private_folder(const char *folder)
{
    os_make_folder(folder, true);
    struct file_status status = os_status(folder, false);
    return status.kind == FILE_FOLDER && status.own && !status.shared;
}

/* NULL where its variable names no folder. */
static const char *folder_at(const char *place)
{
    place = replace(place, "{user}", format("%u", os_user()));
    if (*place != '$')
        return place;
    const char *start = shell_variable(this_environment(), before(place + 1, "/"));
    return path_is_absolute(start) ? absolute_path(path_join(start, after(place, "/"))) : NULL;
}

static struct list folders_at(const char *const places[])
{
    struct list folders = {0};
    FOR_EACH (const char, place, list_until_null(places))
        list_add(&folders, folder_at(place));
    return folders;
}

struct list cache_folders(void)
{
    return folders_at(running_platform()->cache_places);
}

struct list own_folders(void)
{
    struct list folders = folders_at(running_platform()->data_places);
    list_extend(&folders, cache_folders());
    return folders;
}

bool make_cache_folder(const char *folder)
{
    if (!is_usable_prefix(folder) || contains(folder, path_syntax.list_separator))
        return false;
    /* The name of one in a shared place ends in the user's number. */
    return ends_with(folder, PROGRAM) ? make_home_folder(folder) : make_private_folder(folder);
}

/* Batch jobs and containers often have no home that can be written to, and a home may be full. */
static const char *write_in_first(struct list folders,
                                  const char *(*write)(const char *folder, void *work), void *work)
{
    struct list problems = {0};
    FOR_EACH (const char, folder, folders) {
        if (!make_cache_folder(folder))
            continue;
        const char *problem = write(folder, work);
        if (!problem)
            return NULL;
        list_add(&problems, problem);
    }
    if (problems.count)
        return join(problems, ", and ");
    return format("cannot write to any of %s", join(folders, ", "));
}

const char *write_in_cache(const char *(*write)(const char *folder, void *work), void *work)
{
    return write_in_first(cache_folders(), write, work);
}

struct toolkit_writing {
    const struct toolkit_parts *parts;
    const char *path;
};

static const char *write_toolkit(const char *folder, void *work)
{
    struct toolkit_writing *writing = work;
    struct place place;
    const char *problem = claim_place(writing->parts, folder, &place);
    if (problem)
        return problem;
    const struct entry *toolkit = assembled_toolkit(writing->parts, place);
    writing->path = path_join(folder, toolkit->path);
    return tree_try_write(folder, LIST(toolkit));
}

const char *write_lasting_toolkit(const struct toolkit_parts *parts, const char **cuda_home)
{
    struct toolkit_writing writing = {.parts = parts};
    const char *problem = write_in_first(own_folders(), write_toolkit, &writing);
    *cuda_home = writing.path;
    return problem;
}
