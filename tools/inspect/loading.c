#include "inspect/loading.h"

#include "base/paths.h"
#include "choose/driver.h"
#include "common/names.h"
#include "doctor/driver_repair.h"
#include "inspect/catalogue.h"
#include "inspect/wheel_parts.h"
#include "os/files.h"
#include "survey/gpus.h"
#include "tables/components.h"

/* What each file needs and gets */

/* By its file alone, unless it is the machine's: nothing that came with a file may be executed. */
static bool driver_works(struct plan *plan, const struct library *library)
{
    struct survey *survey = plan->survey;
    if (same_library(library, plan_driver(plan)->library))
        return plan_driver(plan)->works;
    return is_driver(library) && driver_fit(survey, library) != DOES_NOT_FIT;
}

/* The machine's findings tell of a program with no path of its own. This one may have one. */
static void judge_own_driver(struct file_set *set, const struct library_need *need,
                             const struct inspected_file *by)
{
    bool leads_to_driver =
        equal(need->name, SONAME) && need->got->path && need->got->step == BY_OWN_PATH;
    if (!leads_to_driver || !(by->required || by->in_wheel))
        return;
    const struct library *library = library_at(set->survey, need->got->path);
    const char *path = as_shown(set, need->got->path);
    const struct fix *fix =
        fix_by_advice("Link it again without %s in its RPATH or RUNPATH.", path_parent(path));
    if (driver_works(set->plan, library))
        set->seen->finds_own_driver = true;
    else if (library && library->kind == LIBRARY_STUB)
        add_file_finding(
            set->findings, F_STUB_HIDES_DRIVER, path, by,
            format("leads the loader to %s. That is a stub, whose every call fails with error 34.",
                   path),
            fix);
    else if (set->plan->request.build_for == FOR_THIS_MACHINE)
        add_file_finding(set->findings, F_DRIVER_SHADOWED, path, by,
                         format("leads the loader to %s, which cannot work here.", path), fix);
}

static void note_driver(struct file_set *set, const struct library_need *need)
{
    if (equal(need->name, SONAME) || starts_with(need->name, "libcudart.so"))
        set->seen->uses_cuda = set->seen->asks_system_loader = true;
    if (!equal(need->name, SONAME))
        return;
    set->seen->needs_driver = true;
    if (set->plan->request.build_for != FOR_THIS_MACHINE || !need->got->path ||
        !is_driver(library_at(set->survey, need->got->path)))
        set->seen->driver_unchecked = true;
}

static void note_needs(struct file_set *set, const struct load_graph *graph,
                       const struct inspected_file *root)
{
    struct list newly = {0};
    FOR_EACH (const struct library_need, need, graph->needs) {
        struct inspected_file *by = file_for_load(set, need->by);
        const char *path = is_usable(set->survey, need->got) ? need->got->path : NULL;
        if (!by->resolved) {
            list_add(&by->needs, new_named_file(need->name, as_shown(set, path)));
            list_add(&newly, by);
        }
        note_driver(set, need);
        judge_own_driver(set, need, by);
        if (!path || is_driver_library(need->name))
            continue;
        struct inspected_file *got = file_for_load(set, need->got);
        got->required |= root->required;
        got->named |= root->named;
        if (!by->resolved)
            list_add(&got->needed_by, by);
    }
    FOR_EACH (struct inspected_file, file, newly)
        file->resolved = true;
}

static struct loading *load(struct file_set *set, struct inspected_file *root, bool by_python)
{
    struct survey *survey = set->survey;
    set->progress(root->path);
    struct loading *loading = KEEP(struct loading, .root = root);
    struct load_context context = {.library_path =
                                       shell_variable(survey->environment, "LD_LIBRARY_PATH"),
                                   .python = by_python,
                                   .nearby = &set->nearby};
    if (set->wheel) {
        context.wheel_folder = set->wheel->folder;
        context.suppliers = set->wheel->suppliers;
        if (set->wheel->requirements.always.count)
            context.supplier_of = supplier_of;
    }
    loading->graph = survey_load_graph(survey, root->found_at, context);
    note_needs(set, &loading->graph, root);
    root->resolved = true;
    /* A library that nothing here needs is a plug-in, and may take its symbols from its host. */
    bool with_symbols =
        root->required ||
        (root->in_wheel && (root->code.kinds.count || is_opened_by_name(set->wheel, root)));
    loading->problems = load_problems(set->plan, &loading->graph, context, with_symbols);
    return loading;
}

/* The findings for what it does not get */

/* An environment holds optional parts. Packages keep a module apart for each extra, such as NCCL,
 * and work without it. */
static bool is_extra(const struct load_problem *problem)
{
    const struct component *component = component_of_library(problem->cause);
    bool is_module = !starts_with(path_name(problem->by->path), "lib");
    return !component || (component->role == ROLE_SEPARATE && is_module);
}

static const struct fix *fix_as_shown(const struct file_set *set,
                                      const struct load_problem *problem)
{
    if (!set->wheel || problem->kind != LIBRARY_MISSING)
        return problem->fix;
    if (contains(problem->words, set->wheel->folder) && is_bundled(set, problem->cause))
        return fix_by_advice("Build the wheel again with a whole copy of that library, and a "
                             "RUNPATH to it from $ORIGIN.");
    if (is_on_every_system(problem->cause))
        return problem->fix;
    return fix_by_advice(
        "Put %s in the wheel, as `auditwheel repair` does, or require the package that has it.",
        problem->cause);
}

/* Nothing loads a library for a module, unless the wheel's code does. */
static bool nothing_loads_first(const struct file_set *set, const struct loading *loading,
                                const struct load_problem *problem)
{
    return set->wheel && loading->root->is_module && problem->kind == LOADED_FIRST_PERHAPS &&
           !opens_libraries(set->wheel->code) && !may_load_first(set, path_name(problem->cause));
}

static void report_doubt(struct file_set *set, const struct loading *loading,
                         const struct load_problem *problem)
{
    const struct inspected_file *by = file_for_load(set, problem->by);
    if (problem->kind == CALL_MAY_FAIL)
        add_file_finding(set->findings, F_CALL_MAY_FAIL, problem->cause, by,
                         as_shown(set, problem->words), problem->fix);
    else if (problem->kind == PYTHON_UNCHECKED && !loading->graph.root->requester)
        set->seen->python_unchecked = true;
    else if (nothing_loads_first(set, loading, problem))
        add_file_finding(set->findings, F_SYMBOL_BY_LUCK, problem->cause, by,
                         format("%s No such code is seen in the wheel.", problem->words),
                         fix_by_advice("Link it to %s, with a RUNPATH to that from $ORIGIN.",
                                       path_name(problem->cause)));
    else if (loading->root->named || loading->root->in_wheel) /* an environment is taken to do so */
        add_file_finding(set->findings, F_SYMBOL_ASSUMED, problem->cause, by, problem->words, NULL);
}

static const struct finding_kind *finding_of(const struct load_problem *problem)
{
    const struct finding_kind *const kinds[] = {[LIBRARY_MISSING] = F_LIBRARY_MISSING,
                                                [SYMBOL_MISSING] = F_SYMBOL_MISSING,
                                                [LIBRARY_SHADOWED] = F_LIBRARY_SHADOWED,
                                                [LIBRARY_UNLINKED] = F_LIBRARY_UNLINKED,
                                                [FILE_REFUSED] = F_FILE_REFUSED};
    /* A program is refused for want of its loader, and a library for its stack. */
    if (problem->kind == FILE_REFUSED && !problem->by->binary->elf.program)
        return F_STACK_REFUSED;
    return kinds[problem->kind];
}

/* A sentence on why the problem may never show, or NULL. */
static const char *doubt_about(struct file_set *set, const struct inspected_file *root,
                               const struct load_problem *problem)
{
    const char *doubt = NULL;
    if (set->wheel && problem->kind == LIBRARY_MISSING && !is_bundled(set, problem->cause))
        doubt = doubt_about_library(set, problem->cause);
    else if (set->wheel && problem->symbol)
        doubt = doubt_about_symbol(set, problem->symbol);
    return or_else(doubt, doubt_about_use(set, root));
}

static void report_problem(struct file_set *set, const struct loading *loading,
                           const struct load_problem *problem)
{
    enum importance importance = loading->importance;
    const struct inspected_file *root = loading->root;
    const struct inspected_file *by = file_for_load(set, problem->by);
    if (problem->kind == LIBRARY_MISSING && !root->named && !set->wheel && is_extra(problem))
        importance = FILE_OPTIONAL;
    const char *words = as_shown(set, problem->words);
    const char *doubt = importance == FILE_NEEDED ? doubt_about(set, root, problem) : NULL;
    if (doubt) {
        importance = FILE_PERHAPS_NEEDED;
        words = format("%s %s", words, doubt);
    }
    const char *key = is_torch_library(problem->cause) ? "PyTorch" : as_shown(set, problem->cause);
    if (importance == FILE_NEEDED)
        add_file_finding(set->findings, finding_of(problem), key, by, words,
                         fix_as_shown(set, problem));
    else if (importance == FILE_PERHAPS_NEEDED)
        add_file_finding(set->findings,
                         problem->kind == LIBRARY_MISSING ? F_LIBRARY_BY_LUCK : F_SYMBOL_BY_LUCK,
                         key, by, words, fix_as_shown(set, problem));
    else if (problem->kind == LIBRARY_MISSING)
        add_file_finding(
            set->findings, F_OPTIONAL_LIBRARY_MISSING, "", by,
            format("needs %s, which is missing. That matters only if that part is used; "
                   "--verbose lists all that is missing.",
                   problem->cause),
            NULL);
    else
        add_file_finding(set->findings, F_OPTIONAL_LIBRARY_MISSING, "other", by,
                         format("%s That matters only if that part is used.", words), NULL);
}

static void report(struct file_set *set, const struct loading *loading)
{
    const char *interpreter = loading->root->binary->elf.interpreter;
    if (loading->root->binary->elf.program && file_exists(system_path(interpreter)) &&
        !is_system_loader(set->survey, interpreter)) {
        add_file_finding(
            set->findings, F_LIBRARY_ASSUMED, interpreter, loading->root,
            format("is started by %s. That is not this system's loader, so where it looks "
                   "for libraries is not known.",
                   interpreter),
            NULL);
        return;
    }
    FOR_EACH (const struct load_problem, problem, loading->problems) {
        if (is_left_to_requirements(set, problem))
            continue;
        if (is_certain(problem))
            report_problem(set, loading, problem);
        else if (loading->importance <= FILE_PERHAPS_NEEDED)
            report_doubt(set, loading, problem);
    }
    if (set->wheel)
        check_wheel_stands_alone(set, loading);
}

/* A whole set of files */

static bool is_in_environment(const struct inspected_file *file)
{
    return file->in_wheel || contains(file->found_at, "-packages/");
}

static bool can_be_loaded(const struct file_set *set, const struct inspected_file *file)
{
    return file->binary->elf.state == ELF_WHOLE && !binary_is_foreign(set->survey, file->binary);
}

/* Of struct loading. */
static struct list load_modules_and_programs(struct file_set *set)
{
    struct list loadings = {0};
    FOR_EACH (struct inspected_file, file, set->given) {
        set->modules += file->is_module;
        bool is_program = file->binary->elf.program;
        if (!can_be_loaded(set, file) ||
            !(file->is_module || is_program || (file->named && !file->resolved)))
            continue;
        file->required = true;
        bool by_python = file->is_module || (!is_program && is_in_environment(file));
        list_add(&loadings, load(set, file, by_python));
    }
    return loadings;
}

/* Of struct loading. */
static struct list load_libraries_that_nothing_needs(struct file_set *set)
{
    struct table needed = {0};
    FOR_EACH (const struct inspected_file, file, set->given)
        FOR_EACH (const char, name, file->binary->elf.needed)
            table_add(&needed, name, name);
    struct list loadings = {0};
    FOR_EACH (struct inspected_file, file, set->given)
        if (!file->resolved && !table_get(&needed, path_name(file->path)))
            list_add(&loadings, load(set, file, true));
    return loadings;
}

/* Each library is judged as the file that needs it would load it, so those that nothing needs come
 * first. */
void check_files_load(struct file_set *set)
{
    struct list loadings = load_modules_and_programs(set);
    if (set->wheel) {
        list_extend(&loadings, load_libraries_that_nothing_needs(set));
        weigh_parts_of_wheel(set, loadings);
    }
    FOR_EACH (const struct loading, loading, loadings)
        if (loading->root->is_module && is_sound(set, loading))
            list_add(&set->sound_modules, loading->root);
    FOR_EACH (const struct loading, loading, loadings)
        report(set, loading);
    FOR_EACH (struct inspected_file, file, set->given) {
        if (file->resolved)
            continue;
        struct loading *loading = load(set, file, is_in_environment(file));
        loading->importance = FILE_OPTIONAL;
        report(set, loading);
    }
}
