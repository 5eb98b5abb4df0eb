/* clean: removes what this program wrote, and nothing else. */
#include "base/paths.h"
#include "cli/commands.h"
#include "cli/request.h"
#include "describe/description.h"
#include "emit/atomic_write.h"
#include "emit/cache.h"
#include "emit/prefix.h"
#include "formats/file_tree.h"
#include "formats/snapshots.h"
#include "os/console.h"
#include "os/os.h"
#include "survey/toolkit_search.h"

struct sweep {
    size_t removed;
    struct list kept;
    bool spares_toolkits;
};

/* A file is ours by its name and by how it starts. */
static const struct own_file {
    const char *name, *start;
} own_files[] = {
    {"description", WRITTEN_BY},
    {"*.pc", WRITTEN_BY},
    {"version.txt", WRITTEN_BY},
    {"*CUDADriver*.cmake", WRITTEN_BY},
    {"libcuda.a", "INPUT(\""},
    {"libcuda.stub", "\177ELF"},
    {"libcuda.so", "\177ELF"},
    {"libnvidia-ml.a", "INPUT(\""},
    {"libnvidia-ml.stub", "\177ELF"},
    {"libnvidia-ml.so", "\177ELF"},
    {"*", "#!/bin/sh\n" WRITTEN_BY},
    {"nvcc", "#!/bin/sh\nexec "},
    {"nvcc.profile", "TOP = $(_HERE_)/..\nCICC_PATH"},
    {"owner-*", WRITTEN_BY},
    {"nodes.txt", SNAPSHOT_MARKER},
    {MANIFEST, WRITTEN_BY},
    {"cuda-driver.ini", WRITTEN_BY},
    {"clangd.yaml", WRITTEN_BY},
    {ASSEMBLED_FROM, WRITTEN_BY},
    {"cuda.lib", "!<arch>"},
    {".cuda-driver-pending*", ""},
};

static bool is_own_file(const char *path)
{
    FOR_ROWS (const struct own_file, row, own_files)
        if (matches(path_name(path), row->name) &&
            starts_with(os_read(path, strlen(row->start) + 1).data, row->start))
            return true;
    return false;
}

/* link/ and the like are in a folder that is named by a hash. */
static bool is_hashed(const char *name)
{
    FOR_EACH (const char, kind, LIST("env-", "linker-", "prefix-", "toolkit-"))
        if (starts_with(name, kind))
            name += strlen(kind);
    return strlen(name) == 16 && consists_of(name, DIGITS "abcdef");
}

static void remove_one(struct sweep *sweep, const char *path)
{
    if (os_remove(path)) {
        sweep->removed++;
        return;
    }
    const char *reason = os_error();
    if (os_name(path).exists) /* else another clean was quicker */
        fail(EXIT_UNMET, "cannot remove %s: %s", path, reason);
}

/* A built program may name an assembled toolkit in its run-time path, so that is in use for as long
 * as the toolkit behind it is there. So is the file that says whose it is. */
static bool is_in_use(const char *path)
{
    const char *name = replace(path_name(path), "owner-", "toolkit-");
    const char *origin = format("%s/%s/" ASSEMBLED_FROM, path_parent(path), name);
    return starts_with(name, "toolkit-") && os_status(origin, true).kind == FILE_FOLDER;
}

/* What is known of a folder's contents. */
enum folder_kind {
    FOLDER_SHARED,   /* anybody may have put anything there */
    FOLDER_UNLISTED, /* ours, with no manifest, as after a kill: its links are taken for ours */
    FOLDER_LISTED,   /* ours, and all that its manifest lists has been removed */
};

static void sweep_folder(struct sweep *sweep, const char *folder, enum folder_kind kind);

static bool has_link(struct list paths)
{
    FOR_EACH (const char, path, paths)
        if (os_name(path).target)
            return true;
    return false;
}

static void sweep_hashed_folder(struct sweep *sweep, const char *folder)
{
    const char *manifest = read_manifest(folder);
    FOR_EACH (const char, line, manifest_lines(manifest))
        sweep->removed += remove_own_member(folder, line);
    enum folder_kind kind = manifest ? FOLDER_LISTED : FOLDER_UNLISTED;
    size_t kept = sweep->kept.count;
    sweep_folder(sweep, folder, kind);
    /* Without a manifest, the next clean would take the user's links for ours. */
    if (manifest && has_link(list_from(sweep->kept, kept))) {
        const char *empty = manifest_union(NULL, NULL);
        os_make_file(path_join(folder, MANIFEST), (struct bytes){empty, strlen(empty)}, false);
    }
}

/* A link is removed as a name, and never followed. */
static void sweep_folder(struct sweep *sweep, const char *folder, enum folder_kind kind)
{
    FOR_EACH (const struct folder_entry, entry, os_list(folder, "*")) {
        const char *path = path_join(folder, entry->name);
        if (sweep->spares_toolkits && kind == FOLDER_SHARED && is_in_use(path))
            continue;
        bool own_link =
            entry->kind == FILE_LINK &&
            (kind == FOLDER_UNLISTED || starts_with(entry->name, ".cuda-driver-pending"));
        if (entry->kind == FILE_FOLDER && kind != FOLDER_SHARED)
            sweep_folder(sweep, path, kind);
        else if (entry->kind == FILE_FOLDER && is_hashed(entry->name))
            sweep_hashed_folder(sweep, path);
        else if (own_link || (entry->kind == FILE_REGULAR && is_own_file(path)))
            remove_one(sweep, path);
        else
            list_add(&sweep->kept, path);
    }

    os_remove(folder); /* if it is empty now */
}

/* lib -> lib64 is part of a prefix's own layout. Any other link may lead anywhere. */
static bool stays_inside(const char *prefix, const char *folder)
{
    if (equal(folder, prefix))
        return true;
    const char *target = os_name(folder).target;
    return stays_inside(prefix, path_parent(folder)) &&
           (!target || (equal(path_name(folder), "lib") && equal(target, "lib64") &&
                        !os_name(path_join(prefix, target)).target));
}

static void sweep_prefix(struct sweep *sweep, const char *prefix)
{
    struct os_lock *lock = os_lock(path_join(prefix, OWN_FOLDER));
    struct list files = library_pc_paths(prefix);
    list_extend(&files, LIST(path_join(prefix, PC_FILE), path_join(prefix, MESON_FILE),
                             path_join(prefix, CLANGD_FILE)));
    FOR_EACH (const char, file, files)
        if (stays_inside(prefix, file) && !os_name(file).target && is_own_file(file))
            remove_one(sweep, file);
    FOR_EACH (const char, folder,
              LIST(path_join(prefix, CMAKE_FOLDER), path_join(prefix, OWN_FOLDER)))
        if (stays_inside(prefix, folder))
            sweep_folder(sweep, folder, FOLDER_SHARED);
    os_unlock(lock);
}

static void sweep_cache(struct sweep *sweep, const char *cache)
{
    if (os_status(cache, false).kind != FILE_FOLDER || is_another_users(cache))
        return;
    sweep_prefix(sweep, cache);
    /* Each goes only if it is empty now. */
    FOR_EACH (const char, folder, LIST(path_join(cache, "lib"), cache))
        if (os_status(folder, false).kind == FILE_FOLDER)
            os_remove(folder);
}

int command_clean(const struct options *options)
{
    struct sweep sweep = {.spares_toolkits = !options->prefix};
    if (options->prefix)
        sweep_prefix(&sweep, staged(stage_for(options->prefix), options->prefix));
    else
        FOR_EACH (const char, cache, own_folders())
            sweep_cache(&sweep, cache);
    FOR_EACH (const char, path, sweep.kept)
        print_notice("kept %s, which it did not write", path);
    print_result(format("Removed %zu files and links.\n", sweep.removed));
    return 0;
}
