#include "doctor/loading.h"

#include "base/paths.h"
#include "choose/toolkit_parts.h"
#include "common/fixes.h"
#include "common/library_wheels.h"
#include "common/names.h"
#include "common/package_managers.h"
#include "doctor/fix_packages.h"
#include "os/files.h"
#include "survey/python.h"
#include "survey/toolkit_search.h"
#include "survey/torch.h"
#include "tables/components.h"

#include <ctype.h>

/* Fixes for a symbol that no library has */

const struct fix *fix_by_linking(struct list libraries)
{
    return fix_by_advice("Add -l%s at the end of the command that links it, and build it again. In "
                         "setup.py that is libraries=[\"%s\"].",
                         join(libraries, " -l"), join(libraries, "\", \""));
}

const struct fix *fix_by_reinstalling_extension(struct plan *plan, const char *package)
{
    /* pip would otherwise take its cached wheel, a ready one, or another PyTorch to build with. */
    struct list words = LIST("--no-cache-dir", "--force-reinstall", "--no-deps");
    if (package)
        list_extend(&words, LIST("--no-binary", package));
    list_add(&words, or_else(package, "."));
    return fix_by_building_extension(&plan->invocation, words);
}

/* A gcc whose libstdc++ has that version, by the table in its manual; or else the newest there. */
static const char *gcc_with(const char *version)
{
    int number = leading_number(after(version, "GLIBCXX_3.4."));
    if (number > 0 && number <= 30)
        return "12";
    if (number == 31 || number == 32)
        return "13.2";
    return number == 33 ? "14" : "15";
}

const struct fix *fix_by_newer_library(struct survey *survey, const char *path, const char *version)
{
    const char *prefix = path_above(path, 2);
    if (starts_with(path_name(path), "libstdc++") && file_exists(path_join(prefix, "conda-meta")))
        return fix_by_conda(
            survey, prefix,
            LIST("-c", "conda-forge", format("libstdcxx-ng>=%s", gcc_with(version))));
    return fix_by_advice(
        "Put a newer %s where the loader finds it first, or build the file on this system.",
        path_name(path));
}

/* Where a symbol may come from, though the loader alone would not bind it */

static bool is_python_symbol(const char *name)
{
    return starts_with(name, "Py") || starts_with(name, "_Py");
}

/* Whether the interpreter in the graph is the one that would import the module. */
static bool has_own_python(struct survey *survey, const struct load_graph *graph)
{
    const struct load *python = graph->root->requester;
    if (!python)
        return false;
    const char *tag = before(after(path_name(graph->root->path), ".cpython-3"), "-");
    if (tag)
        return equal(tag, after(path_name(python->path), "python3."));
    FOR_EACH (const char, site, survey_python(survey)->sites)
        if (path_is_within(graph->root->path, site))
            return true;
    return false;
}

static bool is_driver_symbol(const char *name)
{
    bool of_driver_api = starts_with(name, "cu") && isupper((unsigned char)name[2]);
    return of_driver_api || starts_with(name, "nvml") || starts_with(name, "cuvid");
}

/* With no driver here, or a stub, its functions are those of the machine that the file runs on. */
static bool lacks_real_driver(const struct load_graph *graph, enum build_for build_for)
{
    FOR_EACH (const struct library_need, need, graph->needs)
        if (is_driver_library(need->name) && (build_for != FOR_THIS_MACHINE || !need->got->binary ||
                                              !need->got->binary->elf.needed.count))
            return true;
    return false;
}

/* A library with the symbol, which a module's package may load first for all to use. NULL where
 * there is none, or the graph has another copy of it. */
static const struct binary *earlier_library(struct survey *survey, const struct load_graph *graph,
                                            const struct symbol *symbol,
                                            struct load_context context)
{
    if (!context.python)
        return NULL;
    const struct binary *library =
        context.nearby ? library_defining(survey, context.nearby, symbol) : NULL;
    if (!library && (!context.wheel_folder || context.supplier_of)) {
        library = library_defining(survey, environment_libraries(survey), symbol);
        if (library && context.wheel_folder &&
            !context.supplier_of(survey, path_name(library->file), context.suppliers).package)
            return NULL;
    }
    if (!library || table_get(&graph->by_name, path_name(library->file)) ||
        table_get(&graph->by_name, or_else(library->elf.soname, "")))
        return NULL;
    return library;
}

/* The problems */

enum { FOLDERS_NAMED = 3 };

static const char *find_copy(struct survey *survey, const char *name, struct load_context context)
{
    const char *path = context.nearby ? table_get(&context.nearby->paths, name) : NULL;
    if (path || !is_cuda_library(name))
        return path;
    FOR_EACH (const struct toolkit, toolkit, survey_all_toolkits(survey))
        FOR_EACH (const char, folder, library_folders(survey, toolkit))
            if (file_exists(path_join(folder, name)))
                return path_join(folder, name);
    return table_get(&environment_libraries(survey)->paths, name);
}

static const char *where_it_looks(struct survey *survey, const struct load *by,
                                  struct load_context context)
{
    struct list places = loader_folders(survey, by, context.library_path);
    if (places.count > FOLDERS_NAMED) {
        size_t more = places.count - FOLDERS_NAMED;
        places.count = FOLDERS_NAMED;
        list_add(&places, format("%zu more folders", more));
    }
    list_add(&places, "ldconfig's cache and the system's folders");
    return join(places, ", ");
}

const struct fix *fix_by_installing_library(const char *name)
{
    const struct component *component = component_of_library(name);
    if (is_torch_library(name))
        return fix_by_advice("Install PyTorch, which has %s, and import it first.", name);
    if (!component)
        return fix_by_advice("Install the package that has %s.", name);
    const char *wheel = or_else(wheel_with(name).package, component->pip);
    if (component->role == ROLE_SEPARATE) /* its name does not tell which CUDA it is for */
        wheel = format("%s-cuNN, where NN is your CUDA's major version,", component->pip);
    return fix_by_advice("Install the version of pip's %s or conda's %s that has %s.", wheel,
                         replace(component->conda, "-dev", ""), name);
}

const struct load_problem *missing_library(struct survey *survey, const struct library_need *need,
                                           struct load_context context)
{
    struct load_problem *problem =
        KEEP(struct load_problem, .kind = LIBRARY_MISSING, .by = need->by, .cause = need->name);
    if (need->got->path) {
        const char *what = "damaged";
        if (need->got->binary && need->got->binary->elf.program)
            what = "a program";
        problem->words = format("needs %s, and the loader stops at %s, which is %s.", need->name,
                                need->got->path, what);
        problem->fix = fix_by_advice("Install that library again, or remove the file.");
        return problem;
    }
    problem->words = format("needs %s, which is not in %s.", need->name,
                            where_it_looks(survey, need->by, context));
    problem->fix = fix_by_installing_library(need->name);
    const char *other = find_copy(survey, need->name, context);
    if (other) {
        problem->words = format("%s There is a copy in %s.", problem->words, path_parent(other));
        problem->fix = fix_by_putting_first("LD_LIBRARY_PATH", path_parent(other));
    }
    return problem;
}

static const struct fix *fix_by_unshadowing(struct survey *survey, const struct unbound *unbound)
{
    if (unbound->need->got->step == BY_PRELOAD)
        return fix_by_advice("Take %s out of LD_PRELOAD.", unbound->need->got->path);
    if (unbound->shipped->step != BY_CACHE && unbound->shipped->step != BY_SYSTEM_FOLDER)
        return fix_by_putting_first("LD_LIBRARY_PATH", path_parent(unbound->shipped->path));
    /* A system folder in front would hide much else. */
    const char *rest = without_folder(shell_variable(survey->environment, "LD_LIBRARY_PATH"),
                                      path_parent(unbound->need->got->path));
    return fix_by_setting("LD_LIBRARY_PATH", unless_empty(rest));
}

static bool has_library(const struct load_graph *graph, const char *library)
{
    FOR_EACH (const struct library_need, need, graph->needs)
        if (starts_with(need->name, format("lib%s.so", library)) ||
            starts_with(need->name, format("lib%s-", library)))
            return true;
    return false;
}

static bool has_torch(struct survey *survey, const struct load_graph *graph)
{
    FOR_EACH (const struct library_need, need, graph->needs)
        if (is_torch_library(need->name))
            return true;
    return survey_torch(survey).file;
}

/* For a symbol that no library of the graph has, and no other copy of one. */
static void explain_absence(struct plan *plan, const struct load_graph *graph, const char *name,
                            struct load_context context, struct load_problem *problem)
{
    const char *library = library_of_symbol(name);
    problem->cause = name;
    problem->symbol = name;
    if (library && !has_library(graph, library)) {
        problem->kind = LIBRARY_UNLINKED;
        problem->cause = library;
        problem->words = format("calls %s, and was not linked to lib%s.", name, library);
        problem->fix = fix_by_linking(LIST(library));
    } else if (is_torch_symbol(name) && !has_torch(plan->survey, graph)) {
        problem->words = format("needs PyTorch's symbol %s, and PyTorch is not installed.", name);
        problem->fix = fix_by_advice("Install PyTorch, and import it first.");
    } else if (is_torch_symbol(name)) {
        bool is_in_wheel = path_is_within(problem->by->path, context.wheel_folder);
        problem->words =
            format("needs the symbol %s, which this PyTorch lacks. It was built against another "
                   "PyTorch, as happens where pip builds in isolation or takes a ready wheel.",
                   name);
        problem->fix = fix_by_reinstalling_extension(
            plan, is_in_wheel ? NULL : package_owning(problem->by->path));
    } else {
        problem->words = format("needs the symbol %s, which none of its libraries has. It was "
                                "probably built against other versions of them.",
                                name);
        problem->fix = fix_by_advice(
            "Build it again here, or install the versions of its libraries that it was built for.");
    }
}

static struct load_problem *missing_symbol(struct plan *plan, const struct load_graph *graph,
                                           const struct unbound *unbound,
                                           struct load_context context)
{
    struct load_problem *problem =
        KEEP(struct load_problem, .kind = SYMBOL_MISSING, .by = unbound->by);
    if (!unbound->need) {
        explain_absence(plan, graph, unbound->symbol.name, context, problem);
        return problem;
    }
    const struct load *got = unbound->need->got;
    const char *what = format("version %s", or_else(unbound->symbol.version, ""));
    if (unbound->symbol.name)
        what = format("the symbol %s", unbound->symbol.name);
    problem->cause = got->path;
    if (unbound->shipped) {
        problem->kind = LIBRARY_SHADOWED;
        problem->words =
            format("needs %s. The loader takes %s, %s, which lacks it, and not %s, which has it.",
                   what, got->path, how_found(got->step), unbound->shipped->path);
        problem->fix = fix_by_unshadowing(plan->survey, unbound);
    } else {
        problem->words =
            format("needs %s of %s. The loader takes %s, %s, which is too old to have it.", what,
                   unbound->need->name, got->path, how_found(got->step));
        problem->fix = fix_by_newer_library(plan->survey, got->path, unbound->symbol.version);
    }
    return problem;
}

static const struct load_problem *for_other_python(const struct unbound *unbound)
{
    const char *words =
        format("needs %s, which the Python here lacks. It is assumed to be for another Python.",
               unbound->symbol.name);
    return KEEP(struct load_problem, .kind = PYTHON_UNCHECKED, .by = unbound->by, .cause = "",
                .words = words);
}

static const struct load_problem *loaded_first(const struct unbound *unbound, const char *library)
{
    const char *words = format("needs the symbol %s, and is not linked to %s, which has it. It is "
                               "assumed that Python code loads that first.",
                               unbound->symbol.name, path_name(library));
    return KEEP(struct load_problem, .kind = LOADED_FIRST_PERHAPS, .by = unbound->by,
                .cause = library, .words = words);
}

/* NULL where it is the driver's to provide. */
static const struct load_problem *judge_unbound(struct plan *plan, const struct load_graph *graph,
                                                const struct unbound *unbound,
                                                struct load_context context)
{
    const char *name = unbound->symbol.name;
    if (name && !unbound->shipped) {
        if (is_python_symbol(name) && !graph->root->binary->elf.program &&
            !has_own_python(plan->survey, graph))
            return for_other_python(unbound);
        if (is_driver_symbol(name) && lacks_real_driver(graph, plan->request.build_for))
            return NULL;
        const struct binary *library =
            earlier_library(plan->survey, graph, &unbound->symbol, context);
        if (library)
            return loaded_first(unbound, library->file);
    }
    struct load_problem *problem = missing_symbol(plan, graph, unbound, context);
    if (is_bound_lazily(plan->survey, graph, unbound)) {
        problem->kind = CALL_MAY_FAIL;
        problem->words =
            format("%s The program starts, and fails if it calls that function.", problem->words);
    }
    return problem;
}

/* From 2.41, glibc no longer makes the stack executable for a library that is opened later. */
static const struct load_problem *refused_stack(const struct load_graph *graph)
{
    const struct load *libc = table_get(&graph->by_name, "libc.so.6");
    const struct load *python = graph->root->requester;
    if (!libc || !libc->binary->elf.tables.versions_defined.size ||
        !elf_provides_version(&libc->binary->elf, "GLIBC_2.41") ||
        graph->root->binary->elf.program || (python && python->binary->elf.has_executable_stack))
        return NULL;
    FOR_EACH (const struct load, load, graph->loads)
        if (load->binary->elf.has_executable_stack)
            return KEEP(struct load_problem, .kind = FILE_REFUSED, .by = load, .cause = "stack",
                        .words = "asks for an executable stack, which this glibc refuses: \"cannot "
                                 "enable executable stack\".",
                        .fix = fix_by_advice("Link it again with -Wl,-z,noexecstack, or run "
                                             "patchelf --clear-execstack on it."));
    return NULL;
}

static const struct load_problem *missing_interpreter(const struct load_graph *graph)
{
    const struct elf *elf = &graph->root->binary->elf;
    if (!elf->program || !elf->interpreter || file_exists(system_path(elf->interpreter)))
        return NULL;
    return KEEP(
        struct load_problem, .kind = FILE_REFUSED, .by = graph->root, .cause = elf->interpreter,
        .words =
            format("is started by the loader %s, which is not here: \"No such file or directory\".",
                   elf->interpreter),
        .fix =
            fix_by_advice("Build it again on this system, or get a build of it for this system."));
}

/* The runtime needs no other library, so its absence leaves only its own functions in doubt. */
static bool lacks_only_runtime(struct survey *survey, const struct load_graph *graph)
{
    FOR_EACH (const struct library_need, need, graph->needs)
        if (!is_usable(survey, need->got) && !is_driver_library(need->name) &&
            !starts_with(need->name, "libcudart.so"))
            return false;
    return true;
}

/* A C++ name, a name that nvcc's device link defines, or a function of another CUDA library. */
static bool is_beyond_runtime(const char *symbol)
{
    if (!symbol || starts_with(symbol, "_Z") || is_device_link_symbol(symbol))
        return true;
    return library_of_symbol(symbol) && !equal(library_of_symbol(symbol), "cudart");
}

bool is_certain(const struct load_problem *problem)
{
    return problem->kind < CALL_MAY_FAIL;
}

struct list load_problems(struct plan *plan, const struct load_graph *graph,
                          struct load_context context, bool with_symbols)
{
    struct survey *survey = plan->survey;
    if (missing_interpreter(graph))
        return LIST(missing_interpreter(graph));
    struct list problems = LIST(refused_stack(graph));
    FOR_EACH (const struct library_need, need, graph->needs)
        if (!is_usable(survey, need->got) && !is_driver_library(need->name))
            list_add(&problems, missing_library(survey, need, context));
    /* A wheel is often inspected where what it requires is not installed. */
    bool can_bind = graph->complete || (context.wheel_folder && lacks_only_runtime(survey, graph));
    if (!can_bind || !with_symbols)
        return problems;

    /* For each file, the first certain problem is enough, and the first doubt of each kind. */
    const struct load *file = NULL;
    bool is_settled = false;
    unsigned kinds = 0;
    FOR_EACH (const struct unbound, unbound, survey_unbound(survey, graph, context)) {
        if (!graph->complete && !is_beyond_runtime(unbound->symbol.name))
            continue;
        if (unbound->by != file) {
            file = unbound->by;
            is_settled = false;
            kinds = 0;
        }
        const struct load_problem *problem =
            is_settled ? NULL : judge_unbound(plan, graph, unbound, context);
        if (!problem || kinds & 1U << problem->kind)
            continue;
        list_add(&problems, problem);
        kinds |= 1U << problem->kind;
        is_settled = is_certain(problem);
    }
    return problems;
}

const char *how_found(enum load_step step)
{
    static const char *const ways[] = {"through LD_PRELOAD",      "through an RPATH or RUNPATH",
                                       "through LD_LIBRARY_PATH", "through ldconfig's cache",
                                       "in a system folder",      "in the Python environment"};
    return ways[step];
}
