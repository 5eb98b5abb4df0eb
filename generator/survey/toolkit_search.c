#include "survey/toolkit_search.h"

#include "base/paths.h"
#include "os/files.h"
#include "survey/installed.h"
#include "survey/nvcc.h"
#include "survey/packages.h"
#include "survey/python.h"

#include "tables/platforms.h"

/* Folders inside a toolkit that people name in place of its root. */
static const char *const inner_names[] = {"nvcc",    "bin",         "lib",     "lib64",
                                          "x64",     "stubs",       "include", "cuda",
                                          "targets", "*-linux-gnu", NULL};

struct toolkit_search {
    size_t next_stage;
    struct list found, variables;

    struct table by_root, origins;
};

static const struct toolkit none;

static struct toolkit_search *search_of(struct survey *survey)
{
    if (!survey->toolkits)
        survey->toolkits = NEW(struct toolkit_search);
    return survey->toolkits;
}

/* A toolkit that we assembled stands for the one behind it. NULL for any other folder. */
static const char *assembled_from(struct survey *survey, const char *folder)
{
    if (!matches(folder, "*/cuda-driver/toolkit-*"))
        return NULL;
    const char *mark = path_join(folder, ASSEMBLED_FROM);
    if (!path_syntax.has_links)
        return real_path(after(read_text(mark), "\n"));
    struct list all = list_folder(folder, ASSEMBLED_FROM "*");
    if (all.count > 1)
        name_toolkit_folders(survey, all);
    return real_path(mark);
}

static const struct toolkit *whole_toolkit_at(struct survey *survey, const char *root)
{
    const struct toolkit *alone = toolkit_at(survey, root);
    if (!alone)
        return NULL;
    const struct toolkit *found = toolkit_with_parts(survey, alone, named_parts(survey, alone));
    if (found->nvcc || survey->options.is_packaged || survey->options.target == this_processor())
        return found;
    struct toolkit *for_cross_build = keep(found, sizeof *found);
    for_cross_build->nvcc = host_nvcc(survey, found->version);
    return for_cross_build;
}

/* What an installer has left half done does not count, and what was there before it does. */
static const struct toolkit *finished_toolkit_at(struct survey *survey, const char *root)
{
    const struct toolkit *toolkit = whole_toolkit_at(survey, root);
    if (!toolkit)
        return NULL;
    struct list unfinished = unfinished_files(toolkit_environment(survey, toolkit));
    if (list_has(unfinished, WHOLE_ENVIRONMENT) || list_has(unfinished, "cuda.h"))
        return NULL;
    if (!list_has(unfinished, "nvcc"))
        return toolkit;
    struct toolkit *without_nvcc = keep(toolkit, sizeof *toolkit);
    without_nvcc->nvcc = NULL;
    return without_nvcc;
}

static const struct toolkit *toolkit_in(struct survey *survey, const char *folder)
{
    struct table *by_root = &search_of(survey)->by_root;
    const char *root = real_path(folder);
    if (!root)
        return NULL;
    const char *conda_folder = survey->options.platform->conda_folder;
    if (conda_folder && is_folder(path_join(root, "conda-meta")))
        root = path_join(root, conda_folder);
    /* CuPy and others are pointed at conda's targets/x86_64-linux. */
    if (equal(path_name(path_parent(root)), "targets"))
        root = path_parent(path_parent(root));
    root = or_else(assembled_from(survey, root), root);
    const struct toolkit *toolkit = table_get(by_root, root);
    if (!toolkit) {
        toolkit = finished_toolkit_at(survey, root);
        if (!toolkit)
            toolkit = &none;
        table_add(by_root, root, toolkit);
    }
    return toolkit == &none ? NULL : toolkit;
}

/* The named toolkit of which this folder is a part, or NULL. */
static const struct toolkit *toolkit_owning(struct survey *survey, const char *folder)
{
    const char *part = real_path(folder);
    if (!part)
        return NULL;
    FOR_EACH (const char, root, named_folders(survey)) {
        const struct toolkit *toolkit = toolkit_in(survey, root);
        if (toolkit && list_has(toolkit->parts, part))
            return toolkit;
    }
    return NULL;
}

static const struct toolkit *toolkit_of_nvcc(struct survey *survey, const char *program)
{
    if (is_compiler_cache(program))
        return NULL;
    const char *nvcc = nvcc_behind(survey, program);
    const struct toolkit *toolkit = toolkit_in(survey, path_parent(path_parent(nvcc)));
    /* Debian's /usr/bin/nvcc calls one that is kept apart from the headers. */
    if (!toolkit)
        toolkit = toolkit_in(survey, path_above(program, 2));
    return toolkit ? toolkit : toolkit_owning(survey, path_above(nvcc, 2));
}

const struct toolkit *toolkit_on_path(struct survey *survey, struct list path)
{
    const struct toolkit *toolkit = NULL;
    FOR_EACH (const char, folder, path) {
        const char *program = path_join(folder, program_file("nvcc"));
        if (is_program(program))
            toolkit = toolkit_of_nvcc(survey, program);
        if (toolkit)
            break;
    }
    return toolkit;
}

const struct toolkit *survey_toolkit_named(struct survey *survey, const char *path)
{
    if (equal(program_name(path), "nvcc") && is_program(path))
        return is_compiler_cache(path) ? toolkit_on_path(survey, user_path(survey))
                                       : toolkit_of_nvcc(survey, path);
    const struct toolkit *toolkit = toolkit_in(survey, path);
    if (!toolkit)
        toolkit = toolkit_owning(survey, path);
    if (toolkit)
        return toolkit;
    bool inner = matches_any(program_name(path), inner_names);
    /* A removed /usr/local/cuda does not stand for /usr/local. */
    if (equal(path_name(path), "cuda") && !equal(path_name(path_parent(path)), "include"))
        inner = false;
    return inner ? survey_toolkit_named(survey, path_parent(path)) : NULL;
}

/* Beside a clean path, it takes a bare "nvcc", a command with options, a list, and the "old:new"
 * that comes of export CUDA_HOME=$CUDA_HOME:/usr/local/cuda. */
const struct toolkit *toolkit_of_value(struct survey *survey, const char *value, struct list path)
{
    if (equal(program_name(value), "nvcc") && is_compiler_cache(typed_path(value)))
        return toolkit_on_path(survey, path);
    const struct toolkit *toolkit = survey_toolkit_named(survey, typed_path(value));
    FOR_EACH (const char, entry, listed_folders(value))
        if (!toolkit)
            toolkit = survey_toolkit_named(survey, entry);
    FOR_EACH (const char, word, split(unquote(value), " ")) {
        if (!toolkit && matches(word, "/*nvcc"))
            toolkit = survey_toolkit_named(survey, word);
        if (!toolkit && equal(word, "nvcc"))
            toolkit = toolkit_on_path(survey, path);
    }
    return toolkit;
}

static void add(struct survey *survey, struct list *found, const struct toolkit *toolkit,
                const char *origin)
{
    if (toolkit && table_add(&survey->toolkits->origins, toolkit->root, origin))
        list_add(found, toolkit);
}

static void search_variables(struct survey *survey, struct list *found)
{
    FOR_EACH (const char, name, list_until_null(toolkit_variable_names)) {
        const char *value = user_variable(survey->environment, name);
        /* CMake can compile CUDA with clang, which belongs to no toolkit. */
        if (!unless_empty(unquote(value)) ||
            starts_with(path_name(before(unquote(value), " ")), "clang"))
            continue;
        const struct toolkit *toolkit = toolkit_of_value(survey, value, user_path(survey));
        list_add(&survey->toolkits->variables,
                 KEEP(struct toolkit_variable, .name = name, .value = value,
                      .names_compiler = equal(name, "CUDACXX"), .toolkit = toolkit));
        add(survey, found, toolkit, format("named by %s", name));
    }
}

static void search_conda(struct survey *survey, struct list *found)
{
    add(survey, found,
        toolkit_in(survey, folder_named(user_variable(survey->environment, "CONDA_PREFIX"))),
        "the active conda environment");
}

static void search_path(struct survey *survey, struct list *found)
{
    add(survey, found, toolkit_on_path(survey, user_path(survey)), "the nvcc on PATH");
}

/* Many environments are on CMake's path for other packages, and have cuda.h only in passing. */
static void search_prefixes(struct survey *survey, struct list *found)
{
    struct list names = list_until_null(prefix_variables);
    if (survey->options.sysroot) {
        names = list_until_null(toolkit_variable_names);
        list_extend(&names, list_until_null(prefix_variables));
    }
    FOR_EACH (const char, name, names) {
        FOR_EACH (const char, folder, folders_in_variable(survey, name)) {
            const struct toolkit *toolkit = toolkit_in(survey, folder);
            if (toolkit && toolkit->layout == LAYOUT_PLAIN)
                add(survey, found, toolkit, format("named by %s", name));
        }
    }
}

static void search_usual_places(struct survey *survey, struct list *found)
{
    FOR_EACH (const char, folder,
              survey_places(survey, survey->options.platform->usual_toolkit_places))
        add(survey, found, toolkit_in(survey, folder), "a usual place");
}

static int newest_first(const void *a, const void *b)
{
    const struct toolkit *first = *(const void *const *)a, *second = *(const void *const *)b;
    int order = second->version - first->version;
    return order ? order : strcmp(second->root, first->root);
}

/* The folders that CUDA_PATH_V12_4 and the like name. */
static struct list versioned_variable_folders(const struct survey *survey)
{
    enum { FIRST_MAJOR = 8, LAST_MAJOR = 29, LAST_MINOR = 10 };
    struct list folders = {0};
    const char *start = survey->options.platform->versioned_variable;
    if (!start)
        return folders;
    for (int major = FIRST_MAJOR; major <= LAST_MAJOR; major++) {
        for (int minor = 0; minor <= LAST_MINOR; minor++) {
            const char *name = format("%s%d_%d", start, major, minor);
            list_add(&folders, folder_named(user_variable(survey->environment, name)));
        }
    }
    return folders;
}

static void search_other_versions(struct survey *survey, struct list *found)
{
    struct list folders = survey_places(survey, survey->options.platform->other_toolkit_places);
    struct list others = {0};
    list_extend(&folders, versioned_variable_folders(survey));
    /* A module tree: beside /sw/CUDA/12.1.1 are the versions that are not loaded. */
    FOR_EACH (const struct toolkit, toolkit, *found)
        if (equal(lower_case(path_name(path_parent(toolkit->root))), "cuda"))
            list_extend(&folders, list_folder(path_parent(toolkit->root), "#*"));
    FOR_EACH (const char, folder, folders)
        add(survey, &others, toolkit_in(survey, folder), "an installed version");
    list_sort(&others, newest_first);
    list_extend(found, others);
}

struct list wheel_toolkits(struct survey *survey, struct list sites)
{
    struct list all = {0};
    FOR_EACH (const char, site, sites) {
        struct list wheels = {0};
        FOR_EACH (const char, folder, list_folder(path_join(site, "nvidia"), "cu*"))
            if (matches(path_name(folder), "cu#*") || equal(path_name(folder), "cuda_runtime"))
                list_add(&wheels, toolkit_in(survey, folder));
        list_sort(&wheels, newest_first);
        list_extend(&all, wheels);
    }
    return all;
}

static void search_own_folder(struct survey *survey, struct list *found)
{
    struct list own = {0};
    FOR_EACH (const char, prefix, survey_own_environments(survey, "cuda-*")) {
        list_add(&own, toolkit_in(survey, prefix));
        list_extend(&own, wheel_toolkits(survey, sites_at(survey, prefix)));
    }
    list_sort(&own, newest_first);
    FOR_EACH (const struct toolkit, toolkit, own)
        add(survey, found, toolkit, "brought by --install");
}

static void search_wheels(struct survey *survey, struct list *found)
{
    struct list wheels = wheel_toolkits(survey, survey_python(survey)->sites);
    list_extend(&wheels, wheel_toolkits(survey, other_active_sites(survey)));
    /* What --install brought comes before wheels that cannot compile, and after those that can. */
    bool can_compile = false;
    FOR_EACH (const struct toolkit, toolkit, wheels)
        can_compile |= toolkit->nvcc != NULL;
    if (!can_compile)
        search_own_folder(survey, found);
    FOR_EACH (const struct toolkit, toolkit, wheels)
        add(survey, found, toolkit, "pip wheels");
}

/* A package that lists nvcc among its build requirements means to be built with that one. */
static void search_isolated_build(struct survey *survey, struct list *found)
{
    bool is_isolated = false;
    FOR_EACH (const char, folder, user_path(survey))
        is_isolated |= matches_any(folder, isolated_build_places);
    if (!is_isolated)
        return;
    FOR_EACH (const struct toolkit, toolkit, wheel_toolkits(survey, survey_python(survey)->sites))
        if (toolkit->nvcc && matches_any(toolkit->root, isolated_build_places))
            add(survey, found, toolkit, "the build's requirements");
}

static void search_recipe(struct survey *survey, struct list *found)
{
    const char *host = folder_named(user_variable(survey->environment, "PREFIX"));
    const char *build = folder_named(user_variable(survey->environment, "BUILD_PREFIX"));
    add(survey, found, toolkit_of_recipe(survey, host, survey->options.is_packaged ? NULL : build),
        "the conda recipe's prefixes");
}

const struct toolkit *survey_toolkit(struct survey *survey, size_t index)
{
    typedef void (*stage)(struct survey *, struct list *);
    static const stage in_a_recipe[] = {search_recipe, NULL};
    static const stage elsewhere[] = {search_variables,      search_isolated_build,
                                      search_conda,          search_path,
                                      search_prefixes,       search_usual_places,
                                      search_other_versions, search_wheels,
                                      search_own_folder,     NULL};
    const stage *stages = survey->options.conda_build ? in_a_recipe : elsewhere;
    struct toolkit_search *search = search_of(survey);
    while (index >= search->found.count && stages[search->next_stage])
        stages[search->next_stage++](survey, &search->found);
    return list_at(search->found, index);
}

struct list survey_all_toolkits(struct survey *survey)
{
    survey_toolkit(survey, SIZE_MAX);
    return survey->toolkits->found;
}

const char *toolkit_origin(struct survey *survey, const struct toolkit *toolkit)
{
    return table_get(&search_of(survey)->origins, toolkit->root);
}

const char *variable_naming(struct survey *survey, const struct toolkit *toolkit)
{
    FOR_EACH (const struct toolkit_variable, variable, survey_toolkit_variables(survey))
        if (variable->toolkit == toolkit)
            return variable->name;
    return NULL;
}

struct list survey_toolkit_variables(struct survey *survey)
{
    survey_toolkit(survey, 0);
    return survey->toolkits->variables;
}
