#include "emit/prefix.h"

#include "base/paths.h"
#include "base/quoting.h"
#include "describe/layout.h"
#include "describe/link_folder.h"
#include "describe/written.h"
#include "emit/atomic_write.h"
#include "emit/languages.h"
#include "formats/template.h"
#include "os/console.h"
#include "os/files.h"
#include <string.h>

bool is_usable_prefix(const char *prefix)
{
    return equal(printable(prefix), prefix) && !strpbrk(prefix, "\"\\$`;[],()|") &&
           !ends_with(prefix, " ");
}

void require_usable_prefix(const char *prefix)
{
    if (!is_usable_prefix(prefix))
        fail(EXIT_UNMET,
             "cannot use the prefix %s: the flags and files of builds cannot hold a control "
             "character or any of \" \\ $ ` ; [ ] , ( ) |",
             prefix);
}

/* The first environment to come has the plain key, so that paths are the same on every fresh
 * machine, and compilers' caches hit. */
const char *claim_place(const struct toolkit_parts *parts, const char *prefix, struct place *place)
{
    *place = (struct place){.prefix = prefix, .key = parts->key};
    if (!parts->key)
        return NULL;
    const char *name = format(OWN_FOLDER "/owner-%s", parts->key);
    const char *ours = format(WRITTEN_BY "\n%s\n", parts->identity);
    const char *owner = unless_empty(read_text(path_join(prefix, name)));
    if (!owner) {
        struct list entries = {0};
        tree_add_file(&entries, name, ours)->keeps_existing = true;
        const char *problem = tree_try_write(prefix, entries);
        if (problem)
            return problem;
        owner = read_text(path_join(prefix, name));
    }
    if (!equal(owner, ours))
        place->key = hash_text(format("%s %s", parts->key, parts->identity));
    return NULL;
}

struct list description_entries(const struct description *description, const struct report *report,
                                const char *prefix)
{
    struct list entries = {0};
    /* Each of these is a whole description, so all that it names comes first. */
    tree_add_file(&entries, DESCRIPTION_FILE, description_format(description, report));
    if (!value_unfit_for_pc(description->choice)) {
        list_extend(&entries, library_pc_files(description, prefix));
        tree_add_file(&entries, PC_FILE, as_pc_file(description, prefix));
    }
    tree_add_file(&entries, FIND_MODULE, as_find_module(description, report, prefix));
    if (!description->choice->is_packaged)
        tree_add_file(&entries, MESON_FILE, as_meson_file(description, prefix));

    /* These only lead to the module, and hold none of its values. */
    tree_add_file(&entries, CMAKE_FOLDER "/CUDADriverToolkit.cmake", toolkit_template);
    tree_add_file(&entries, CMAKE_FOLDER "/CUDADriverConfigVersion.cmake", config_version_template);
    tree_add_file(&entries, CMAKE_FOLDER "/CUDADriverConfig.cmake",
                  description->choice->is_packaged ? packaged_config_template : config_template);
    return entries;
}

struct list library_pc_paths(const char *prefix)
{
    struct list paths = {0};
    const char *folder = path_join(prefix, PC_FOLDER);
    FOR_EACH (const struct folder_entry, entry, os_list(folder, "*.pc")) {
        const char *name = before_last(entry->name, '.');
        if (matches(name, "*-#*.#*"))
            name = before_last(name, '-');
        if (equal(name, "cuda") || library_row_named(name))
            list_add(&paths, path_join(folder, entry->name));
    }
    list_sort_strings(&paths);
    return paths;
}

void tidy_pc_files(const char *prefix, struct list entries)
{
    struct list wanted = {0}, foreign = {0};
    FOR_EACH (const struct entry, entry, entries)
        list_add(&wanted, path_join(prefix, entry->path));
    FOR_EACH (const char, path, library_pc_paths(prefix)) {
        bool is_ours =
            !os_name(path).target && starts_with(os_read(path, sizeof WRITTEN_BY).data, WRITTEN_BY);
        if (is_ours && !list_has(wanted, path))
            os_remove(path);
        else if (!is_ours && list_has(wanted, path))
            list_add(&foreign, path_name(path));
    }
    if (foreign.count)
        print_notice("kept %s in %s, which it did not write", join(foreign, ", "),
                     path_join(prefix, PC_FOLDER));
}

/* clang includes a header of cuRAND's in every CUDA file, so a toolkit without it gets an empty
 * one. */
static void add_clangd_file(struct list *entries, const struct description *description)
{
    const char *header = "curand_mtgp32_kernel.h";
    const char *spare_headers = NULL;
    if (!file_exists(path_join(description->values[VALUE_INCLUDEDIR], header))) {
        struct list members = {0};
        tree_add_file(&members, header, "/* This toolkit has no cuRAND. */\n");
        const char *folder = path_join(OWN_FOLDER, tree_hash(members));
        tree_add_folder(entries, folder, members);
        spare_headers = path_join(description->place.prefix, folder);
    }
    tree_add_file(entries, CLANGD_FILE, as_clangd_file(description, spare_headers));
}

/* conda rewrites the prefix in text files when it installs them, and not in links. */
static void make_links_relative(const struct entry *folder, const char *prefix)
{
    FOR_EACH (struct entry, member, folder->members) {
        if (!path_is_within(member->target, prefix))
            continue;
        struct text target = {0};
        for (size_t depth = split(path_join(folder->path, member->path), "/").count; depth > 1;
             depth--)
            text_add(&target, "../");
        text_add(&target, member->target + strlen(prefix) + 1);
        member->target = text_string(target);
    }
}

static void require_writable_values(const struct choice *choice, const char *stage)
{
    if (value_unfit_for_pc(choice))
        fail(EXIT_UNMET, "pkg-config cannot hold the path %s: rename it, or use `" PROGRAM " run`",
             value_unfit_for_pc(choice));
    for (enum value value = 0; stage && value < VALUE_COUNT; value++)
        if (path_is_within(choice->values[value], stage))
            fail(EXIT_UNMET,
                 "%s is in DESTDIR, which a description must not name. Install the toolkit first",
                 choice->values[value]);
}

const char *staged(const char *stage, const char *prefix)
{
    return stage ? path_join(stage, prefix + path_root_length(prefix)) : prefix;
}

void write_description(const struct choice *choice, const struct report *report, const char *prefix,
                       const char *stage)
{
    require_usable_prefix(prefix);
    require_writable_values(choice, stage);
    const char *top = staged(stage, prefix);

    struct place place = {.key = choice->parts.key};
    const char *problem = NULL;
    if (choice->parts.assembly || choice->parts.linker)
        problem = claim_place(&choice->parts, top, &place);
    if (problem)
        fail(EXIT_UNMET, "%s", problem);
    place.prefix = prefix;
    const struct description *description = lay_out(choice, place);
    if (choice->is_packaged)
        make_links_relative(link_folder(description), prefix);

    struct list entries = {0};
    list_extend(&entries, description->folders);
    list_extend(&entries, description_entries(description, report, prefix));
    if (*choice->values[VALUE_INCLUDEDIR] && !choice->is_packaged)
        add_clangd_file(&entries, description);
    tree_write(top, entries);
    tidy_pc_files(top, entries);
    if (choice->parts.linker && !stage && !os_executes_from(prefix))
        print_notice("warning: %s cannot execute files, so the CMake and Meson files give programs "
                     "no run-time path. Use another --prefix, or build under `" PROGRAM " run`.",
                     prefix);
}
