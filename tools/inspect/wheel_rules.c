#include "inspect/wheel_rules.h"

#include "base/paths.h"
#include "base/quoting.h"
#include "base/version.h"
#include "common/names.h"
#include "inspect/catalogue.h"
#include "tables/components.h"

/* The libraries that its files need */

bool is_on_every_system(const char *name)
{
    static const char *const names[] = {"ld-*",
                                        "ld64.so*",
                                        "libc.so*",
                                        "libc.musl*",
                                        "libm.so*",
                                        "libmvec.so*",
                                        "libdl.so*",
                                        "librt.so*",
                                        "libpthread.so*",
                                        "libutil.so*",
                                        "libnsl.so*",
                                        "libresolv.so*",
                                        "libanl.so*",
                                        "libgcc_s.so*",
                                        "libstdc++.so*",
                                        "libatomic.so*",
                                        "libz.so*",
                                        "libexpat.so*",
                                        "libX11.so*",
                                        "libXext.so*",
                                        "libXrender.so*",
                                        "libICE.so*",
                                        "libSM.so*",
                                        "libGL.so*",
                                        "libglib-2.0.so*",
                                        "libgobject-2.0.so*",
                                        "libgthread-2.0.so*",
                                        NULL};
    return matches_any(name, names) || is_driver_library(name);
}

bool is_bundled(const struct file_set *set, const char *library)
{
    return table_get(&set->nearby.paths, library);
}

static struct supplier supplier_for(const struct file_set *set, const char *library)
{
    return supplier_of(set->survey, library, set->wheel->suppliers);
}

/* Once the wheel and all that it requires are installed, no further library will come. */
static bool will_be_supplied(const struct file_set *set, const char *library, bool is_found)
{
    bool is_settled = set->wheel->is_installed && !set->wheel->suppliers->absent.count;
    struct supplier supplier = supplier_for(set, library);
    return supplier.package && (is_found || supplier.path || !is_settled);
}

static bool is_supplied(const struct file_set *set, const struct library_need *need)
{
    return will_be_supplied(set, need->name, is_usable(set->survey, need->got));
}

bool is_left_to_requirements(const struct file_set *set, const struct load_problem *problem)
{
    if (!set->wheel || problem->kind != LIBRARY_MISSING || is_bundled(set, problem->cause) ||
        is_on_every_system(problem->cause))
        return false;
    return path_is_within(problem->by->path, set->wheel->folder) ||
           will_be_supplied(set, problem->cause, false);
}

/* Of struct library_need: the first that a file of the wheel has for each library. The loader does
 * not look for one again. */
static struct list first_needs(const struct file_set *set, const struct load_graph *graph)
{
    struct table seen = {0};
    struct list needs = {0};
    FOR_EACH (const struct library_need, need, graph->needs)
        if (path_is_within(need->by->path, set->wheel->folder) && !is_on_every_system(need->name) &&
            table_add(&seen, need->name, need))
            list_add(&needs, need);
    return needs;
}

/* A damaged or unusable copy in the wheel has a problem of its own. */
static bool is_met_outside(const struct file_set *set, const struct library_need *need)
{
    if (!is_usable(set->survey, need->got))
        return !is_bundled(set, need->name);
    return !path_is_within(need->got->path, set->wheel->folder);
}

struct list unrequired_libraries(const struct file_set *set, const struct load_graph *graph)
{
    struct list names = {0};
    FOR_EACH (const struct library_need, need, first_needs(set, graph))
        if (is_met_outside(set, need) && !is_supplied(set, need))
            list_add(&names, need->name);
    return names;
}

static bool is_for_pathfinder(const struct wheel *wheel, const char *library)
{
    return requirement_named(wheel->requirements.always, "cuda-pathfinder") &&
           library_wheel(library);
}

bool looks_for_library(const struct wheel *wheel, const char *library)
{
    return is_for_pathfinder(wheel, library) || names_library(wheel->code, library);
}

/* An installed PyTorch shows what more it has, such as libgomp. */
static bool is_loaded_by_torch(const struct file_set *set, const char *library)
{
    return is_supplied_by_torch(set->wheel->suppliers, library) ||
           equal(supplier_for(set, library).package, "torch");
}

/* A name alone, as in a message, loads nothing. */
bool may_load_first(const struct file_set *set, const char *library)
{
    const struct wheel *wheel = set->wheel;
    return is_loaded_by_torch(set, library) || is_for_pathfinder(wheel, library) ||
           (opens_libraries(wheel->code) && names_library(wheel->code, library));
}

/* A library is also loaded with another package's that needs it, as librmm.so needs
 * librapids_logger.so. */
static bool may_be_loaded_already(const struct file_set *set, const struct load_graph *graph,
                                  const char *library)
{
    FOR_EACH (const struct library_need, need, graph->needs)
        if (equal(need->name, library) && !path_is_within(need->by->path, set->wheel->folder) &&
            may_load_first(set, path_name(need->by->path)))
            return true;
    return may_load_first(set, library);
}

/* Whether a build of PyTorch brings it that the wheel allows, and that is not the installed one. */
static bool is_for_other_torch(const struct file_set *set, const char *library)
{
    const struct suppliers *suppliers = set->wheel->suppliers;
    return comes_with_torch(requirement_named(suppliers->requirements, "torch"), library) &&
           !is_supplied_by_torch(suppliers, library);
}

static const char *doubt_about_requirements(const struct wheel *wheel, const char *library)
{
    const char *package = possible_supplier(wheel->suppliers, library);
    if (package)
        return format("It may come through %s, which is required and not installed. Install the "
                      "wheel, and that is checked.",
                      package);
    FOR_EACH (const struct requirement, each, wheel->requirements.undecided)
        if (may_bring_unlisted(each, library) || (library && supplied_by(each, library).package))
            return format("It may come through %s, which some of the wheel's variants require.",
                          each->name);
    return NULL;
}

const char *doubt_about_library(const struct file_set *set, const char *library)
{
    if (is_on_every_system(library))
        return NULL;
    const struct wheel *wheel = set->wheel;
    const char *installed =
        wheel->is_installed ? table_get(&environment_libraries(set->survey)->paths, library) : NULL;
    if (installed)
        return format("This environment has it in %s, and others may not.", path_parent(installed));
    if (!wheel->is_installed && is_for_other_torch(set, library))
        return "The wheel may be meant for another PyTorch.";
    return doubt_about_requirements(wheel, library);
}

/* What nvcc's device link defines is the file's own. */
const char *doubt_about_symbol(const struct file_set *set, const char *symbol)
{
    if (library_of_symbol(symbol) || is_device_link_symbol(symbol))
        return NULL;
    return doubt_about_requirements(set->wheel, NULL);
}

/* Where the library is or should be installed, below site-packages; NULL where it is unknown. */
static const char *folder_of(const struct file_set *set, const char *library)
{
    const char *bundled = table_get(&set->nearby.paths, library);
    if (bundled)
        return folder_in_wheel(set->wheel, bundled);
    struct supplier supplier = supplier_for(set, library);
    return supplier.package ? supplier.folder : wheel_with(library).folder;
}

static const char *advice_to_add_entry(const struct file_set *set, const struct library_need *need)
{
    const char *folder = folder_of(set, need->name);
    const char *entry = run_path_entry(set->wheel, need->by->path, or_else(folder, "FOLDER"));
    const char *advice = format("Link it with -Wl,-rpath,%s.", shell_word(entry));
    if (!folder)
        return format("%s FOLDER is where the package keeps %s, below site-packages.", advice,
                      need->name);
    if (starts_with(folder, "nvidia/") && !is_bundled(set, need->name))
        return format("%s A build against NVIDIA's wheels under `cuda-driver-config run` adds that "
                      "to a module.",
                      advice);
    return advice;
}

static void add_unreachable_copy(struct file_set *set, const struct inspected_file *root,
                                 const struct library_need *need)
{
    const char *words =
        format("needs %s, which is in the wheel, but has no RUNPATH to it.", need->name);
    const char *advice = advice_to_add_entry(set, need);
    const char *doubt = NULL;
    if (is_met_outside(set, need))
        doubt = format("This machine has another copy in %s, and others may not.",
                       path_parent(need->got->path));
    else if (set->modules != 1 || opens_libraries(set->wheel->code) || doubt_about_use(set, root))
        doubt = "It loads only if that library has been loaded before it.";
    add_file_finding(set->findings, doubt ? F_LIBRARY_BY_LUCK : F_LIBRARY_MISSING, advice,
                     file_for_load(set, need->by), join(LIST(words, doubt), " "),
                     fix_by_advice("%s", advice));
}

static bool is_reachable(const struct file_set *set, const struct library_need *need)
{
    return run_path_reaches(set->survey, set->wheel, need, folder_of(set, need->name));
}

static void judge_required(struct file_set *set, const struct load_graph *graph,
                           const struct library_need *need)
{
    const struct inspected_file *by = file_for_load(set, need->by);
    const char *package = supplier_for(set, need->name).package;
    const char *unchecked = is_usable(set->survey, need->got)
                                ? NULL
                                : " Install the requirements, and the symbols are checked too.";
    if (is_reachable(set, need)) {
        if (unchecked)
            add_file_finding(
                set->findings, F_LIBRARY_ASSUMED, "required", by,
                format("needs %s, which is not here. It is assumed to come with %s, which "
                       "the wheel requires.%s",
                       need->name, package, unchecked),
                NULL);
    } else if (!by->binary->elf.program && may_be_loaded_already(set, graph, need->name)) {
        add_file_finding(
            set->findings, F_LIBRARY_ASSUMED, "required", by,
            format("needs %s, and has no RUNPATH to it. It is assumed to come with %s, which "
                   "the wheel requires, and Python code is assumed to load it first.%s",
                   need->name, package, or_else(unchecked, "")),
            NULL);
    } else {
        const char *advice = advice_to_add_entry(set, need);
        add_file_finding(
            set->findings, F_LIBRARY_BY_LUCK, advice, by,
            format("needs %s. The wheel requires %s for that, but the file has no RUNPATH to "
                   "it, and no Python code is seen to load it first.",
                   need->name, package),
            fix_by_advice("%s", advice));
    }
}

static const char *advice_to_require(const struct file_set *set, const struct library_need *need)
{
    if (is_for_other_torch(set, need->name))
        return "Build the wheel against this PyTorch under `cuda-driver-config run --match-torch`, "
               "or install a PyTorch for the wheel's CUDA.";
    if (is_torch_library(need->name))
        return "Require torch, with no extra and on every Linux.";
    const char *package = wheel_with(need->name).package;
    if (!package)
        return "Put the library in the wheel, as `auditwheel repair` does, or require the package "
               "that has it.";
    const char *advice = format("Require a version of %s that has it, with no extra and on every "
                                "Linux.",
                                package);
    if (is_reachable(set, need))
        return advice;
    return format("%s %s", advice, advice_to_add_entry(set, need));
}

static const char *unrequired_in_words(const struct file_set *set, const char *library)
{
    if (is_for_other_torch(set, library))
        return format("needs %s, and the PyTorch that is installed is for CUDA %s.", library,
                      release_text(set->wheel->suppliers->torch.cuda));
    if (possible_supplier(set->wheel->suppliers, library))
        return format("needs %s, which is not in the wheel.", library);
    return format("needs %s, which is neither in the wheel nor in a package that it requires.",
                  library);
}

static void add_unrequired(struct file_set *set, const struct loading *loading,
                           const struct library_need *need)
{
    enum importance importance = loading->importance;
    const struct inspected_file *by = file_for_load(set, need->by);
    const char *words = unrequired_in_words(set, need->name);
    const char *doubt =
        or_else(doubt_about_library(set, need->name), doubt_about_use(set, loading->root));
    if (is_usable(set->survey, need->got))
        doubt =
            format("This machine has it in %s, and others may not.", path_parent(need->got->path));
    const struct fix *fix = fix_by_advice("%s", advice_to_require(set, need));
    const char *key = is_torch_library(need->name) ? "PyTorch" : need->name;
    if (importance == FILE_FOR_EXTRA)
        add_file_finding(
            set->findings, F_LIBRARY_ASSUMED, "extra", by,
            format("%s The wheel's code looks for that library, so the file is assumed to be "
                   "loaded only for those who install it.",
                   words),
            NULL);
    else if (importance == FILE_OPTIONAL)
        add_file_finding(set->findings, F_OPTIONAL_LIBRARY_MISSING, "", by,
                         format("%s That matters only if that part is used.", words), NULL);
    else if (doubt || importance == FILE_PERHAPS_NEEDED)
        add_file_finding(set->findings, F_LIBRARY_BY_LUCK, key, by, join(LIST(words, doubt), " "),
                         fix);
    else
        add_file_finding(set->findings, F_LIBRARY_MISSING, key, by, words, fix);
}

void check_wheel_stands_alone(struct file_set *set, const struct loading *loading)
{
    bool may_be_needed = loading->importance <= FILE_PERHAPS_NEEDED;
    FOR_EACH (const struct library_need, need, first_needs(set, &loading->graph)) {
        if (!is_met_outside(set, need)) {
            if (may_be_needed && need->got->step == BY_ENVIRONMENT)
                add_unreachable_copy(set, loading->root, need);
        } else if (is_supplied(set, need)) {
            if (may_be_needed)
                judge_required(set, &loading->graph, need);
        } else if (!is_bundled(set, need->name)) {
            add_unrequired(set, loading, need);
        } else if (may_be_needed && !is_reachable(set, need)) {
            add_unreachable_copy(set, loading->root, need);
        }
    }
}

/* What its files bring with them from the machine that built them */

/* Its entries that start at $ORIGIN, and one for each library that it needs. */
static const char *portable_run_path(const struct file_set *set, const struct inspected_file *file)
{
    const struct elf *elf = &file->binary->elf;
    struct list entries = {0};
    FOR_EACH (const char, entry, split(or_else(elf->runpath, elf->rpath), ":"))
        if (!path_is_absolute(entry))
            list_add_once(&entries, entry);
    FOR_EACH (const char, library, elf->needed) {
        const char *folder = folder_of(set, library);
        if (folder && (is_bundled(set, library) || !is_loaded_by_torch(set, library)))
            list_add_once(&entries, run_path_entry(set->wheel, file->found_at, folder));
    }
    return join(entries, ":");
}

static const char *advice_on_builder_path(const struct file_set *set,
                                          const struct inspected_file *file)
{
    const char *run_path = portable_run_path(set, file);
    if (!*run_path)
        return "Link it with no RPATH or RUNPATH, or run `patchelf --remove-rpath` on it before "
               "the wheel is packed.";
    /* An RPATH also serves the libraries that the file needs, so it must stay one. */
    return format("If `run` wrote that folder, add --portable. Or set only these entries before "
                  "the wheel is packed: `patchelf %s--set-rpath %s FILE`.",
                  file->binary->elf.runpath ? "" : "--force-rpath ", shell_word(run_path));
}

void check_traces_of_builder(struct file_set *set)
{
    FOR_EACH (const struct inspected_file, file, set->given) {
        const struct elf *elf = &file->binary->elf;
        FOR_EACH (const char, entry, split(or_else(elf->runpath, elf->rpath), ":")) {
            if (!path_is_absolute(entry))
                continue;
            const char *advice = advice_on_builder_path(set, file);
            add_file_finding(
                set->findings, F_BUILDER_PATH, advice, file,
                format("has %s in its RPATH or RUNPATH. That is a folder of the machine that "
                       "built it.",
                       entry),
                fix_by_advice("%s", advice));
        }
        if (elf->has_executable_stack && elf->shared && !elf->program)
            add_file_finding(
                set->findings, F_EXECUTABLE_STACK, "", file,
                "asks for an executable stack, so it does not load with glibc 2.41 or later.",
                fix_by_advice("Link it again with -Wl,-z,noexecstack."));
    }
}
