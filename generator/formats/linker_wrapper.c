#include "formats/linker_wrapper.h"

#include "base/paths.h"
#include "base/quoting.h"
#include "formats/file_tree.h"
#include "formats/template.h"

/* Started in this folder, it takes every shared library for a part of a Python package. */
#define PACKAGE_FOLDER "package"

/* "nvidia/cu13/lib" for a folder of NVIDIA's wheels; or NULL. */
static const char *place_in_site(const char *folder)
{
    const char *place = after(folder, "-packages/nvidia/");
    return place ? path_join("nvidia", place) : NULL;
}

static bool has_wheels(const struct linker_wrapper *wrapper)
{
    FOR_EACH (const struct named_file, library, wrapper->libraries)
        if (place_in_site(library->path))
            return true;
    return false;
}

/* The arms of a case statement, one for each folder. */
static const char *library_cases(struct list libraries)
{
    struct list folders = {0};
    FOR_EACH (const struct named_file, library, libraries)
        list_add_once(&folders, path_parent(library->path));
    struct list arms = {0};
    FOR_EACH (const char, folder, folders) {
        struct list names = {0};
        FOR_EACH (const struct named_file, library, libraries)
            if (equal(path_parent(library->path), folder))
                list_add_once(&names, shell_word(before(library->name, ".")));
        list_add(&arms, format("%s) folder=%s in_site=%s ;;", join(names, " | "),
                               shell_word(folder), shell_word(or_else(place_in_site(folder), ""))));
    }
    return join(arms, "\n    ");
}

static const char *script(const struct linker_wrapper *wrapper)
{
    const char *template = replace(linker_wrapper_template, "# @libraries@", "@libraries@");
    return fill_template(
        template, LIST(new_variable("libraries", library_cases(wrapper->libraries)),
                       new_variable("runpath", shell_word(join(wrapper->runpath, ":"))),
                       new_variable("rpath_link", shell_word(join(wrapper->rpath_link, ":"))),
                       new_variable("lazy_folder", shell_word(or_else(wrapper->lazy_folder, ""))),
                       new_variable("product", shell_word(or_else(wrapper->product, "")))));
}

struct list linker_names(void)
{
    return LIST("ld", "ld.bfd", "ld.gold", "ld.lld", "ld.mold");
}

struct list linker_wrapper_entries(const struct linker_wrapper *wrapper)
{
    struct list entries = {0};
    tree_add_file(&entries, "wrapper", script(wrapper))->executable = true;
    struct list names = LIST("collect2");
    list_extend(&names, linker_names());
    FOR_EACH (const char, name, names) {
        tree_add_link(&entries, name, "wrapper");
        if (has_wheels(wrapper))
            tree_add_link(&entries, path_join(PACKAGE_FOLDER, name), "../wrapper");
    }
    return entries;
}

const char *linker_wrapper_folder(const struct linker_wrapper *wrapper, const char *folder,
                                  bool for_python_package)
{
    return for_python_package && has_wheels(wrapper) ? path_join(folder, PACKAGE_FOLDER) : folder;
}
