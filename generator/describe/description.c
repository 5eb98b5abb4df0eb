#include "describe/description.h"

#include "base/paths.h"
#include "base/quoting.h"
#include "formats/stub.h"
#include "os/files.h"

/* Below lib/cuda-driver/HASH, which is never changed or removed, since build trees name it:
 *
 *   link/libcuda.so          the -L folder, with a link to the driver; or, for a stub, only
 *   link/libcuda.a           a linker script. Builds copy this folder into RUNPATH and
 *                            LD_LIBRARY_PATH, and no loader opens a file of that name.
 *   script/libcuda.a         the same for a driver, for CMake, which would put link/ in a RUNPATH
 *   rpath-link/libcuda.so.1  for ld's -rpath-link alone
 *   libcuda.stub             a generated stub, or a plainly named link to the toolkit's
 *   include-N                plainly named links
 *
 * A platform with an import library has only that, in link/. No loader opens one. */
#define STUB_FILE "libcuda.stub"

static const char *link_name(const struct choice *choice)
{
    if (choice->platform->import_library)
        return choice->platform->import_library;
    return links_stub(choice) ? "libcuda.a" : "libcuda.so";
}

static bool needs_plain_name(const char *folder)
{
    return path_syntax.has_links && !is_plain(folder);
}

/* Where a stub that we make goes. */
static const char *own_stub(const struct platform *platform)
{
    return platform->import_library ? path_join("link", platform->import_library) : STUB_FILE;
}

/* The entries that do not name their own folder, and so can give it its name. */
static struct list hashed_entries(const struct choice *choice)
{
    struct list entries = {0};
    const struct platform *platform = choice->platform;
    const char *library = choice->values[VALUE_LIBRARY];
    if (choice->link == LINK_GENERATED_STUB) {
        tree_add_stub(&entries, own_stub(platform), choice->stub);
        library = path_join("..", own_stub(platform));
    } else if (platform->import_library || !links_stub(choice)) {
        tree_add_link(&entries, path_join("link", link_name(choice)), library);
    } else if (!is_plain(library)) {
        tree_add_link(&entries, STUB_FILE, library);
    }
    if (!platform->import_library)
        tree_add_link(&entries, "rpath-link/libcuda.so.1", library);
    for (size_t i = 0; i < choice->includes.count; i++)
        if (needs_plain_name(choice->includes.items[i]))
            tree_add_link(&entries, format("include-%zu", i), choice->includes.items[i]);
    return entries;
}

const char *past_sysroot(const struct choice *choice, const char *path)
{
    if (!path_is_absolute(path))
        return path;
    struct text text = {0};
    for (size_t depth = split(choice->sysroot, "/").count; depth; depth--)
        text_add(&text, "/..");
    text_add(&text, path);
    return text_string(text);
}

static void add_linker_script(struct list *entries, const struct choice *choice, const char *folder,
                              const char *library)
{
    if (!links_stub(choice)) {
        tree_add_file(
            entries, "script/libcuda.a",
            linker_script_format(past_sysroot(choice, path_join(folder, "link/libcuda.so"))));
        return;
    }
    if (!is_plain(library))
        library = path_join(folder, STUB_FILE);
    tree_add_file(entries, "link/libcuda.a", linker_script_format(past_sysroot(choice, library)));
}

static void lay_out_link_folder(struct description *description)
{
    const struct choice *choice = description->choice;
    const char **values = description->values;
    struct list entries = hashed_entries(choice);
    const char *name = path_join(OWN_FOLDER, tree_hash(entries));
    const char *folder = path_join(description->place.prefix, name);
    values[VALUE_LIBDIR] = path_join(folder, "link");
    if (choice->link == LINK_GENERATED_STUB)
        values[VALUE_LIBRARY] = path_join(folder, own_stub(choice->platform));
    if (!choice->platform->import_library) {
        values[VALUE_RPATH_LINK_DIR] = path_join(folder, "rpath-link");
        add_linker_script(&entries, choice, folder, values[VALUE_LIBRARY]);
    }
    tree_add_folder(&description->folders, name, entries);
}

const struct entry *assembled_toolkit(const struct toolkit_parts *parts, struct place place)
{
    return KEEP(struct entry, .path = format(OWN_FOLDER "/toolkit-%s", place.key),
                .content = parts->assembly->content, .members = parts->assembly->members);
}

static void lay_out_toolkit(struct description *description)
{
    const struct toolkit_parts *parts = &description->choice->parts;
    if (!parts->assembly)
        return;
    description->values[VALUE_CUDA_HOME] = description->place.cuda_home;
    if (!description->place.cuda_home) {
        const struct entry *folder = assembled_toolkit(parts, description->place);
        list_add(&description->folders, folder);
        description->values[VALUE_CUDA_HOME] = path_join(description->place.prefix, folder->path);
    }
    if (parts->needs_assembled_nvcc)
        description->values[VALUE_NVCC] = home_nvcc(description);
}

/* Build trees name it, so it keeps its path as libraries come and go. One that writes no absolute
 * folder has another, since both may be in use at once. */
static const char *linker_path(const struct description *description)
{
    const char *kind = description->choice->parts.linker->runpath.count ? "absolute" : "portable";
    return format(OWN_FOLDER "/linker-%s",
                  hash_text(format("%s %s", description->place.key, kind)));
}

const char *linker_folder(const struct description *description, bool for_python_package)
{
    const struct linker_wrapper *wrapper = description->choice->parts.linker;
    if (!wrapper)
        return NULL;
    const char *folder = path_join(description->place.prefix, linker_path(description));
    return linker_wrapper_folder(wrapper, folder, for_python_package);
}

static const char *identify(const char *const values[])
{
    struct list entries = {0};
    for (enum value value = 0; value < VALUE_COUNT; value++)
        tree_add_file(&entries, value_key(value), values[value]);
    return tree_hash(entries);
}

const struct description *lay_out(const struct choice *choice, struct place place)
{
    struct description *description = KEEP(struct description, .choice = choice, .place = place);
    memcpy(description->values, choice->values, sizeof choice->values);
    lay_out_link_folder(description);
    lay_out_toolkit(description);
    if (choice->parts.linker)
        tree_add_folder(&description->folders, linker_path(description),
                        linker_wrapper_entries(choice->parts.linker));
    description->id = identify(description->values);
    return description;
}

const struct entry *link_folder(const struct description *description)
{
    return list_at(description->folders, 0);
}

const char *home_nvcc(const struct description *description)
{
    const char *const *values = description->values;
    if (!*values[VALUE_NVCC])
        return NULL;
    /* A toolkit that is used as it lies may keep its nvcc elsewhere, as a conda recipe does. */
    if (!description->choice->parts.assembly)
        return values[VALUE_NVCC];
    return path_join(values[VALUE_CUDA_HOME], program_file("bin/nvcc"));
}

const char *link_file(const struct description *description)
{
    return path_join(description->values[VALUE_LIBDIR], link_name(description->choice));
}

const char *script_file(const struct description *description)
{
    if (links_stub(description->choice))
        return link_file(description);
    return path_join(path_parent(description->values[VALUE_LIBDIR]), "script/libcuda.a");
}

struct list flag_includes(const struct description *description)
{
    struct list folders = {0};
    const char *own = path_parent(description->values[VALUE_LIBDIR]);
    FOR_EACH (const char, folder, description->choice->includes) {
        /* Some compilers do not search /usr/include, and naming it would hide their own C library.
         */
        if (equal(folder, system_path("/usr/include")) && description->choice->parts.assembly)
            folder = path_join(description->values[VALUE_CUDA_HOME], "include");
        else if (needs_plain_name(folder))
            folder = format("%s/include-%zu", own, folders.count);
        list_add(&folders, folder);
    }
    return folders;
}
