#include "base/paths.h"
#include "base/quoting.h"
#include "describe/link_folder.h"
#include "emit/languages.h"
#include "formats/template.h"

static const char *escape(const char *value)
{
    return join(split_keeping_empty(value, "#"), "\\#");
}

/* pkgconf also puts the sysroot before a variable's path, unless that lies inside it. */
static const char *variable_text(const struct choice *choice, const char *value, const char *prefix)
{
    if (choice->sysroot)
        return escape(path_is_within(value, choice->sysroot) ? value : past_sysroot(choice, value));
    bool ours = starts_with(value, path_join(prefix, "lib/cuda-driver/")) && !equal(prefix, "/");
    return ours ? format("${prefix}%s", value + strlen(prefix)) : escape(value);
}

/* An awkward prefix is spelled out, as pkgconf 2 and the others expand its spaces differently. */
static const char *flag(const struct choice *choice, const char *option, const char *by_variable,
                        const char *path)
{
    path = past_sysroot(choice, path);
    if (!is_plain(path))
        return format("%s\"%s\"", option, escape(path));
    return format("%s%s", option, choice->sysroot ? path : by_variable);
}

/* One file that is being written. */
struct pc_file {
    const struct description *description;
    const char *prefix;
    struct library_folders folders;
    struct list libraries; /* the flags after -L */
};

static const char *header_flags(const struct pc_file *file)
{
    const struct choice *choice = file->description->choice;
    struct list flags = {0};
    FOR_EACH (const char, folder, file->folders.includes) {
        const char *by_variable = variable_text(choice, folder, file->prefix);
        if (equal(folder, file->folders.includedir))
            by_variable = "${includedir}";
        list_add(&flags, flag(choice, "-I", by_variable, folder));
    }
    return join(flags, " ");
}

/* cgo and Cargo pass a run-time path on only in this spelling. */
static const char *link_flags(const struct pc_file *file)
{
    struct list flags =
        LIST(flag(file->description->choice, "-L", "${libdir}", file->folders.libdir));
    list_extend(&flags, file->libraries);
    const char *runpath = file->folders.runpath;
    if (runpath)
        list_add(&flags, format(is_plain(runpath) ? "-Wl,-rpath,%s" : "-Wl,-rpath,\"%s\"",
                                escape(runpath)));
    return join(flags, " ");
}

static const char *fill_pc(const char *template, const struct pc_file *file, struct list more)
{
    const struct description *description = file->description;
    const struct choice *choice = description->choice;
    /* pkgconf 2 takes a package with no version for absent. */
    const char *version = or_else(unless_empty(description->values[VALUE_VERSION]), "0");
    struct list values = LIST(
        new_variable("id", description->id), new_variable("prefix", escape(file->prefix)),
        new_variable("cudaroot",
                     variable_text(choice, description->values[VALUE_CUDA_HOME], file->prefix)),
        new_variable("includedir", variable_text(choice, file->folders.includedir, file->prefix)),
        new_variable("libdir", variable_text(choice, file->folders.libdir, file->prefix)),
        new_variable("version", version), new_variable("cflags", header_flags(file)),
        new_variable("libs", link_flags(file)));
    list_extend(&values, more);
    return fill_template(template, values);
}

static const char *driver_pc(const struct description *description, const char *prefix,
                             const char *includedir)
{
    const struct choice *choice = description->choice;
    struct list variables = {0};
    for (enum value value = 0; value < VALUE_COUNT; value++) {
        const char *text = value == VALUE_INCLUDEDIR ? includedir : description->values[value];
        list_add(&variables,
                 format("%s=%s", value_key(value), variable_text(choice, text, prefix)));
    }
    struct pc_file file = {
        .description = description,
        .prefix = prefix,
        .folders = {.includes = flag_includes(description),
                    .includedir = includedir,
                    .libdir = description->values[VALUE_LIBDIR],
                    .runpath = choice->driver_runpath},
        .libraries = LIST("-lcuda", choice->link == LINK_LAZY ? LAZY_LOADER_NEEDS : NULL)};
    return fill_pc(pc_template, &file, LIST(new_variable("variables", join(variables, "\n"))));
}

const char *as_pc_file(const struct description *description, const char *prefix)
{
    return driver_pc(description, prefix, description->values[VALUE_INCLUDEDIR]);
}

static const char *library_pc(const struct description *description, const char *prefix,
                              const struct toolkit_library *library)
{
    const struct library_row *row = library->row;
    bool is_windows = description->choice->platform->import_library;
    struct pc_file file = {.description = description,
                           .prefix = prefix,
                           .folders = folders_of(description, library),
                           .libraries =
                               LIST(format("-l%s", is_windows ? row->cmake_name : row->link_name))};
    if (row->form == FORM_STATIC && !is_windows)
        list_extend(&file.libraries, LIST("-ldl", "-lrt", "-lpthread"));
    return fill_pc(library_pc_template, &file,
                   LIST(new_variable("name", row->pc_name), new_variable("title", row->title)));
}

static void add_under_its_names(struct list *entries, const struct description *description,
                                const char *name, const char *content)
{
    struct list names = LIST(name);
    /* NVIDIA's conda packages own the names with a version, and two packages must not share a file.
     */
    if (!description->choice->is_packaged)
        list_add(&names, format("%s-%s", name, description->values[VALUE_VERSION]));
    FOR_EACH (const char, each, names)
        tree_add_file(entries, format(PC_FOLDER "/%s.pc", each), content)->gives_way = true;
}

struct list library_pc_files(const struct description *description, const char *prefix)
{
    struct list entries = {0};
    if (!*description->values[VALUE_INCLUDEDIR])
        return entries;
    /* Those who ask for it take every header from its includedir. */
    add_under_its_names(&entries, description, "cuda",
                        driver_pc(description, prefix, whole_includedir(description)));
    FOR_EACH (const struct toolkit_library, library, description->choice->libraries)
        if (!library->lack)
            add_under_its_names(&entries, description, library->row->pc_name,
                                library_pc(description, prefix, library));
    return entries;
}
