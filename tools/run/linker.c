#include "run/linker.h"

#include "base/paths.h"
#include "choose/driver.h"
#include "describe/link_folder.h"

/* clang takes an entry of COMPILER_PATH that is no folder for the start of a name, and gcc does
 * not. So `gcc -print-prog-name=ld`, which libtool records, goes on naming gcc's own linker. */
#define NAME_START "as-"

/* ld reads the libcuda.so.1 that a shared library needs, and would stop at a driver that lacks a
 * library of its own. Only -rpath-link comes before that one, and no variable holds that flag. */
static bool must_read_stub(struct plan *plan, const struct choice *choice)
{
    return links_stub(choice) && choice->processor == this_processor() &&
           driver_lacks(plan->survey, loaded_library(plan->survey));
}

static const char *product_of(const struct build_command *command)
{
    if (command->builds_own_wheel)
        return "wheel";
    return command->builds_python_package ? "package" : NULL;
}

/* Those for -B, and those for COMPILER_PATH. */
static struct list wrapper_entries(const struct linker_wrapper *wrapper)
{
    struct list entries = linker_wrapper_entries(wrapper);
    /* conda's gcc prefers its own collect2, which looks for real-ld. A gcc that was built for one
     * linker never looks for that. */
    tree_add_link(&entries, "gcc/collect2", "../wrapper");
    tree_add_link(&entries, "gcc/real-ld", "../wrapper");
    FOR_EACH (const char, name, linker_names())
        tree_add_link(&entries, format(NAME_START "%s", name), "wrapper");
    return entries;
}

/* Build trees name it, so it keeps its path as libraries come and go. Wrappers that link
 * differently may be in use at once, and have different paths. */
static const char *wrapper_path(const struct linker_wrapper *wrapper, const char *key,
                                const char *stub_folder)
{
    const char *kind = wrapper->runpath.count ? "absolute" : "portable";
    struct list marks =
        LIST("settings", key, kind, wrapper->product, stub_folder, wrapper->lazy_folder);
    return format(OWN_FOLDER "/linker-%s", hash_text(join(marks, " ")));
}

/* Whether the command or a variable names a compiler that matches one of the patterns. */
static bool names_compiler(struct list command, const char *const patterns[])
{
    struct list words = {0};
    list_extend(&words, command);
    FOR_EACH (const char, variable, LIST("CC", "CXX", "FC"))
        list_add(&words, shell_variable(this_environment(), variable));
    FOR_EACH (const char, word, words)
        FOR_EACH (const char, piece, split(word, " ="))
            if (matches_any(path_name(piece), patterns))
                return true;
    return false;
}

/* A build folder keeps its LDFLAGS, and so goes on working without the settings. Makefiles and
 * Meson also give those flags to nvcc, which refuses -B. To nvcc, -dp takes the next word as a
 * setting for Windows. To gcc, it is a flag by itself that only comments assembly code. */
static void set_up_kept_flags(const char *folder, struct build_setup *setup)
{
    static const char *const refuse_flags[] = {"nvc",   "nvc++",     "nvfortran", "pgcc",
                                               "pgc++", "pgfortran", NULL};
    /* They warn of -dp where one command compiles and links, which CMake's never do. */
    static const char *const warn_of_flags[] = {"*clang*", "icx", "icpx", NULL};
    const struct build_command *command = &setup->command;
    if (command->sets_up == SETUP_NONE || names_compiler(command->words, refuse_flags))
        return;
    if (command->sets_up != SETUP_CMAKE && names_compiler(command->words, warn_of_flags))
        return;
    list_add(&setup->contents[HOLDS_LINKER_FLAGS], format("-dp -B%s/", folder));
}

void set_up_linker_wrapper(struct plan *plan, const struct description *description,
                           struct build_setup *setup)
{
    const struct choice *choice = description->choice;
    /* Programs that are built with a toolkit as it lies start as they would without us. */
    bool gives_runpath = choice->parts.linker && choice->parts.assembly;
    const char *stub_folder =
        must_read_stub(plan, choice) ? description->values[VALUE_RPATH_LINK_DIR] : NULL;
    bool has_stand_in_home = setup->contents[HOLDS_WRAPPER_FOLDER].count;
    const char *lazy_folder =
        choice->link == LINK_LAZY ? path_parent(script_file(description)) : NULL;
    if (!gives_runpath && !stub_folder && !has_stand_in_home && !lazy_folder)
        return;
    const char *consequence = lazy_folder
                                  ? "a build that names another libcuda is not linked lazily"
                                  : "what is linked gets no run-time path to CUDA's libraries";
    if (!can_add_scripts(setup, consequence))
        return;

    struct linker_wrapper wrapper = {.rpath_link = LIST(stub_folder),
                                     .lazy_folder = lazy_folder,
                                     .product = product_of(&setup->command)};
    if (gives_runpath) {
        wrapper.libraries = choice->parts.linker->libraries;
        wrapper.runpath = choice->parts.linker->runpath;
        list_extend(&wrapper.rpath_link, choice->parts.linker->rpath_link);
    }
    const char *path = wrapper_path(&wrapper, setup->place.key, stub_folder);
    tree_add_folder(&setup->scripts, path, wrapper_entries(&wrapper));

    const char *folder = path_join(setup->script_prefix, path);
    setup->contents[HOLDS_LINKER_FOLDER] =
        LIST(path_join(folder, NAME_START), path_join(folder, "gcc"));
    if (gives_runpath || lazy_folder)
        set_up_kept_flags(folder, setup);
}
