#include "describe/link_folder.h"

#include "base/paths.h"
#include "base/quoting.h"
#include "formats/stub.h"
#include "os/files.h"
#include "survey/driver.h"
#include "survey/nvml.h"

/* Below lib/cuda-driver/HASH, which is never changed or removed, since build trees name it:
 *
 *   link/libcuda.so          the -L folder, with a link to the driver; or, for a stub, only
 *   link/libcuda.a           a linker script. Builds copy this folder into RUNPATH and
 *                            LD_LIBRARY_PATH, and no loader opens a file of that name.
 *   script/libcuda.a         the same for a driver, for CMake, which would put link/ in a RUNPATH
 *   rpath-link/libcuda.so.1  for ld's -rpath-link alone
 *   libcuda.stub             a generated stub, or a plainly named link to the toolkit's
 *   folder-HASH              plainly named links
 *
 * NVML has the same files under its own name. Where the link is lazy, link/libcuda.a is a static
 * library of loader.o, and the script names that object itself. So the script serves at any place
 * in a command, as a shared library would.
 *
 * A platform with an import library has only that, in link/. No loader opens one. */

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

/* The entries that do not name their own folder, and so can give it its name */

static const char *link_name(const struct choice *choice)
{
    if (choice->platform->import_library)
        return choice->platform->import_library;
    return choice->link == LINK_DRIVER ? LINK_NAME : "libcuda.a";
}

/* Where a stub that we make goes. */
static const char *own_stub(const struct platform *platform)
{
    return platform->import_library ? path_join("link", platform->import_library) : STUB_FILE;
}

static struct bytes make_loader_object(const void *data)
{
    const struct lazy_recipe *recipe = data;
    return compile_lazy_loader(recipe->survey, recipe->loader).object;
}

static struct bytes make_loader_library(const void *data)
{
    const struct lazy_recipe *recipe = data;
    struct bytes object = make_loader_object(recipe);
    return object.data ? make_static_library(LAZY_LOADER_OBJECT, object, recipe->loader->functions)
                       : object;
}

static void add_loader(struct list *entries, const struct choice *choice)
{
    tree_add_file(entries, "loader.c", choice->lazy.loader->source);
    struct entry *object = tree_add_file(entries, LAZY_LOADER_OBJECT, choice->processor->name);
    struct entry *library = tree_add_file(entries, "link/libcuda.a", choice->processor->name);
    object->make = make_loader_object;
    library->make = make_loader_library;
    object->recipe = library->recipe = &choice->lazy;
}

static void add_driver(struct list *entries, const struct choice *choice)
{
    const struct platform *platform = choice->platform;
    const char *library = choice->values[VALUE_LIBRARY];
    if (choice->link == LINK_GENERATED_STUB || choice->link == LINK_LAZY) {
        tree_add_stub(entries, own_stub(platform), choice->stub);
        library = path_join("..", own_stub(platform));
    } else if (platform->import_library || choice->link == LINK_DRIVER) {
        tree_add_link(entries, path_join("link", link_name(choice)), library);
    } else if (!is_plain(library)) {
        tree_add_link(entries, STUB_FILE, library);
    }
    if (!platform->import_library)
        tree_add_link(entries, "rpath-link/" SONAME, library);
    if (choice->link == LINK_LAZY)
        add_loader(entries, choice);
}

static void add_nvml_files(struct list *entries, const struct choice *choice)
{
    if (choice->real_nvml) {
        tree_add_link(entries, "link/" NVML_LINK_NAME, choice->real_nvml);
        tree_add_link(entries, "rpath-link/" NVML_SONAME, choice->real_nvml);
    } else if (choice->nvml_stub) {
        list_add(entries, choice->nvml_stub);
        tree_add_link(entries, "rpath-link/" NVML_SONAME, "../" NVML_STUB_FILE);
    }
}

/* NULL where flags can hold the folder as it is. */
static const char *plain_name(const char *folder)
{
    return path_syntax.has_links && !is_plain(folder) ? format("folder-%s", hash_text(folder))
                                                      : NULL;
}

static void add_plain_names(struct list *entries, const struct choice *choice)
{
    struct list folders = {0}, links = {0};
    list_extend(&folders, choice->includes);
    FOR_EACH (const struct toolkit_library, library, choice->libraries)
        list_extend(&folders, LIST(library->header_folder,
                                   library->file ? path_parent(library->file) : NULL));
    FOR_EACH (const char, folder, folders) {
        if (plain_name(folder) && !list_has(links, folder))
            tree_add_link(entries, plain_name(folder), folder);
        list_add(&links, folder);
    }
}

/* The linker scripts */

static void add_script(struct list *entries, const struct choice *choice, const char *path,
                       const char *library)
{
    tree_add_file(entries, path, linker_script_format(past_sysroot(choice, library)));
}

static void add_scripts(struct list *entries, const struct choice *choice, const char *folder)
{
    const char *stub = choice->values[VALUE_LIBRARY];
    if (choice->link == LINK_GENERATED_STUB || !is_plain(stub))
        stub = path_join(folder, STUB_FILE);
    if (choice->link == LINK_LAZY) {
        const char *object =
            linker_script_format(past_sysroot(choice, path_join(folder, LAZY_LOADER_OBJECT)));
        tree_add_file(entries, "script/libcuda.a",
                      format("%sINPUT(" LAZY_LOADER_NEEDS ")\n", object));
    } else if (choice->link == LINK_DRIVER) {
        add_script(entries, choice, "script/libcuda.a", path_join(folder, "link/" LINK_NAME));
    } else {
        add_script(entries, choice, "link/libcuda.a", stub);
    }

    if (choice->real_nvml)
        add_script(entries, choice, "script/" NVML_ARCHIVE,
                   path_join(folder, "link/" NVML_LINK_NAME));
    else if (choice->nvml_stub)
        add_script(entries, choice, "link/" NVML_ARCHIVE, path_join(folder, NVML_STUB_FILE));
}

/* The whole */

void lay_out_link_folder(struct description *description)
{
    const struct choice *choice = description->choice;
    struct list entries = {0};
    add_driver(&entries, choice);
    add_nvml_files(&entries, choice);
    add_plain_names(&entries, choice);
    const char *name = path_join(OWN_FOLDER, tree_hash(entries));
    const char *folder = path_join(description->place.prefix, name);

    const char **values = description->values;
    values[VALUE_LIBDIR] = path_join(folder, "link");
    if (choice->link == LINK_GENERATED_STUB)
        values[VALUE_LIBRARY] = path_join(folder, own_stub(choice->platform));
    if (choice->link == LINK_LAZY)
        values[VALUE_LIBRARY] = link_file(description);
    if (!choice->platform->import_library) {
        values[VALUE_RPATH_LINK_DIR] = path_join(folder, "rpath-link");
        add_scripts(&entries, choice, folder);
    }
    tree_add_folder(&description->folders, name, entries);
}

const struct entry *link_folder(const struct description *description)
{
    return list_at(description->folders, 0);
}

static const char *in_link_folder(const struct description *description, const char *name)
{
    return path_join(path_parent(description->values[VALUE_LIBDIR]), name);
}

const char *link_file(const struct description *description)
{
    return path_join(description->values[VALUE_LIBDIR], link_name(description->choice));
}

const char *script_file(const struct description *description)
{
    return links_stub(description->choice) ? link_file(description)
                                           : in_link_folder(description, "script/libcuda.a");
}

const char *nvml_script_file(const struct description *description)
{
    return in_link_folder(description, description->choice->real_nvml ? "script/" NVML_ARCHIVE
                                                                      : "link/" NVML_ARCHIVE);
}

/* The folders in flags */

static const char *plainly(const struct description *description, const char *folder)
{
    return plain_name(folder) ? in_link_folder(description, plain_name(folder)) : folder;
}

static const char *in_assembly(const struct description *description, const char *folder)
{
    return format("%s/%s%s", description->values[VALUE_CUDA_HOME],
                  description->choice->parts.assembled_files, folder);
}

static const char *include_for_flags(const struct description *description, const char *folder)
{
    /* Some compilers do not search /usr/include, and naming it would hide their own C library. */
    if (equal(folder, system_path("/usr/include")) && description->choice->parts.assembly)
        return path_join(description->values[VALUE_CUDA_HOME], "include");
    return plainly(description, folder);
}

struct list flag_includes(const struct description *description)
{
    struct list folders = {0};
    FOR_EACH (const char, folder, description->choice->includes)
        list_add(&folders, include_for_flags(description, folder));
    return folders;
}

const char *whole_includedir(const struct description *description)
{
    if (description->choice->parts.assembly)
        return in_assembly(description, "include");
    return plainly(description, description->values[VALUE_INCLUDEDIR]);
}

struct library_folders folders_of(const struct description *description,
                                  const struct toolkit_library *library)
{
    const struct choice *choice = description->choice;
    bool is_assembled = choice->parts.assembly && (library->is_assembled || !library->file);
    struct library_folders folders = {.includes = flag_includes(description),
                                      .includedir =
                                          include_for_flags(description, library->header_folder),
                                      .libdir = description->values[VALUE_LIBDIR]};
    bool is_among_includes = list_has(folders.includes, folders.includedir);
    if (is_assembled)
        folders.includedir = whole_includedir(description);
    /* One that a wheel adds to another toolkit may include the headers of other wheels. */
    if (!is_among_includes)
        list_add(&folders.includes, folders.includedir);
    if (library->file && is_assembled)
        folders.libdir = in_assembly(description, choice->platform->library_folders[0]);
    else if (library->file)
        folders.libdir = plainly(description, path_parent(library->file));

    /* CMake gives this file's folder to -Wl,-rpath, which splits it at a comma. */
    folders.file = library->file ? path_join(plainly(description, path_parent(library->file)),
                                             path_name(library->file))
                                 : nvml_script_file(description);

    if (!library->file)
        folders.runpath = choice->driver_runpath;
    else if (library->runpath && !(description->is_under_run && is_assembled))
        folders.runpath = plainly(description, library->runpath);
    return folders;
}
