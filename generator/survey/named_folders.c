#include "survey/named_folders.h"

#include "base/paths.h"
#include "os/files.h"

const char *const toolkit_variable_names[] = {"CUDAToolkit_ROOT", "CUDA_HOME", "CUDA_PATH",
                                              "CUDA_ROOT",        "CUDACXX",   NULL};

/* Nix's CMake reads the last in place of CMAKE_PREFIX_PATH. */
const char *const prefix_variables[] = {"CMAKE_PREFIX_PATH", "NIXPKGS_CMAKE_PREFIX_PATH", NULL};

struct list listed_folders(const char *value)
{
    return search_folders(unquote(value), format("%s;", path_syntax.list_separator));
}

struct list folders_in_variable(const struct survey *survey, const char *name)
{
    bool is_all_of_it = equal(system_path("/"), "/");
    struct list folders = {0};
    FOR_EACH (const char, folder, listed_folders(user_variable(this_environment(), name)))
        if (!survey->options.sysroot || (is_in_sysroot(survey, folder) && !is_all_of_it))
            list_add(&folders, folder);
    return folders;
}

/* For an nvcc, that is the folder above its bin. */
static void add_named(struct list *named, struct list paths)
{
    FOR_EACH (const char, path, paths) {
        const char *real = real_path(path);
        if (real)
            list_add_once(named, equal(program_name(real), "nvcc") && is_file(real)
                                     ? path_above(real, 2)
                                     : real);
    }
}

struct list named_folders(struct survey *survey)
{
    if (survey->named_folders)
        return *survey->named_folders;
    struct list *named = survey->named_folders = NEW(struct list);
    FOR_EACH (const char, name, list_until_null(toolkit_variable_names))
        add_named(named, folders_in_variable(survey, name));
    FOR_EACH (const char, name, list_until_null(prefix_variables))
        add_named(named, folders_in_variable(survey, name));
    return *named;
}

void name_toolkit_folders(struct survey *survey, struct list folders)
{
    struct list named = {0};
    add_named(&named, folders);

    add_named(&named, named_folders(survey));
    *survey->named_folders = named;
}

/* It saves a look into each of the many prefixes that a cluster's modules name. */
static bool looks_whole(const struct toolkit *toolkit)
{
    FOR_EACH (const char, header, LIST("cublas_v2.h", "cufft.h", "nvrtc.h", "cuda_profiler_api.h"))
        if (!file_exists(path_join(toolkit->includedir, header)))
            return false;
    return toolkit->nvcc;
}

/* A named package with cuda.h is completed by the others that are named, and by the nvcc on PATH.
 */
struct list named_parts(struct survey *survey, const struct toolkit *toolkit)
{
    struct list candidates = {0}, parts = {0};
    if (toolkit->layout != LAYOUT_PLAIN || !list_has(named_folders(survey), toolkit->root))
        return parts;
    list_extend(&candidates, named_folders(survey));
    if (!toolkit->nvcc)
        add_named(&candidates, LIST(survey_program(survey, "nvcc")));
    if (candidates.count == 1 || looks_whole(toolkit))
        return parts;
    FOR_EACH (const char, folder, candidates)
        if (is_missing_part(survey, toolkit, folder))
            list_add(&parts, folder);
    return parts;
}
