#include "explain/toolkit.h"

#include "base/paths.h"
#include "check/requirements.h"
#include "choose/toolkit.h"
#include "choose/toolkit_files.h"
#include "choose/toolkit_parts.h"
#include "common/names.h"
#include "describe/assembly.h"
#include "doctor/catalogue.h"
#include "doctor/fix_toolkit.h"
#include "doctor/shell.h"
#include "explain/reading.h"
#include "os/files.h"
#include "survey/survey.h"
#include "survey/toolkit_search.h"
#include "tables/components.h"
#include "tables/releases.h"

#include <limits.h>

/* No toolkit */

static const char *builder(const struct log *log)
{
    if (log->shows[SHOWS_MESON])
        return "Meson";
    if (log->shows[SHOWS_CMAKE])
        return "CMake";
    return log->shows[SHOWS_CARGO] ? "Cargo's build script" : "the build";
}

static void explain_missing_nvcc(struct cause *cause, struct machine *machine)
{
    struct plan *plan = machine->plan;
    cause->was_checked = true;
    const struct finding *absent = missing_need(plan, NEED_NVCC);
    if (absent) {
        /* One that was found later may have the compiler that the first lacks. */
        plan = plan_anew(plan);
        plan->request.required[NEED_NVCC] = true;
        list_add(&plan->invocation.options, "--require=nvcc");
    }
    if (absent && !plan_toolkit(plan)) {
        confirm(cause,
                "The build found no CUDA compiler, and this machine has no toolkit with one.",
                absent->fix);
        return;
    }
    if (confirm_by(cause, machine, ANY_OF("bad-variable")))
        return;
    /* The build may also search in a way of its own, or have run in another shell. */
    const struct toolkit *toolkit = plan_toolkit(plan);
    cause->code = F_NEEDS_SETTINGS->code;
    cause->confirmed = absent || machine_finding(machine, ANY_OF("needs-settings"));
    cause->message = format("CUDA %s is installed in %s, but %s did not find it.",
                            release_text(toolkit->version), toolkit->root, builder(cause->log));
    fix_with_run(cause, machine, plan);
}

/* A toolkit of another release than the project needs */

/* The one after 11.8 is 12.0, and not 11.9. */
static int first_release_from(int release)
{
    for (int each = release; each <= release_at_most(INT_MAX)->cuda; each += CUDA_RELEASE(0, 1))
        if (release_row(each))
            return each;
    return release;
}

static const char *range_text(struct release_range range)
{
    const char *low =
        range.low > 1 ? format(">=%s", release_text(first_release_from(range.low))) : NULL;
    const char *high =
        range.high < INT_MAX ? format("<%s", release_text(first_release_from(range.high))) : NULL;
    return join(LIST(low, high), ",");
}

static struct plan *demanding(const struct plan *plan, struct release_range range)
{
    struct plan *new = plan_anew(plan);
    new->request.cuda = range;
    new->request.cuda_text = range_text(range);
    new->request.required[NEED_NVCC] = true;
    list_add(&new->invocation.options, format("--cuda=%s", new->request.cuda_text));
    return new;
}

/* The project may use any of the libraries that the present toolkit has. */
static struct list files_to_replace(struct plan *plan)
{
    struct list files = LIST("nvcc");
    FOR_EACH (const char, header, usual_headers())
        if (plan_toolkit(plan) && header_folder(plan, plan_toolkit(plan), header))
            list_add(&files, header);
    return files;
}

/* Chooses one that is here, or else installs one. */
static void fix_with_release(struct cause *cause, struct machine *machine,
                             struct release_range range)
{
    /* Of the older ones, those of the nearest major version are the likeliest to do. */
    struct release_range nearest = {CUDA_RELEASE(release_major(range.high - 1), 0), range.high};
    if (range.low == 1 && plan_toolkit(demanding(machine->plan, nearest)))
        range = nearest;
    struct plan *plan = demanding(machine->plan, range);
    if (plan_toolkit(plan))
        fix_with_run(cause, machine, plan);
    else
        cause->fix = fix_by_getting(plan, files_to_replace(machine->plan));
}

/* The error may also say which release it wants. */
void explain_missing_toolkit(struct cause *cause, struct machine *machine)
{
    explain_missing_nvcc(cause, machine);
    struct release_range wanted = cause->releases.wanted;
    const struct toolkit *present = plan_toolkit(machine->plan);
    if (wanted.low && !(present && range_has(wanted, present->version))) {
        add_to_message(cause, "It asks for CUDA %s.", range_text(wanted));
        fix_with_release(cause, machine, wanted);
    }
}

/* The release that the log shows the build to have had, or 0. */
static int release_logged(const struct cause *cause)
{
    return cause->releases.found ? cause->releases.found
                                 : release_parse(cause->log->named[SHOWS_RELEASE]);
}

int release_of_build(const struct cause *cause, struct machine *machine)
{
    const struct toolkit *toolkit = plan_toolkit(machine->plan);
    int logged = release_logged(cause);
    return logged || !toolkit ? logged : toolkit->version;
}

static void explain_release(struct cause *cause, struct machine *machine,
                            struct release_range wanted)
{
    fix_with_release(cause, machine, wanted);
    const struct toolkit *present = plan_toolkit(machine->plan);
    int logged = release_logged(cause);
    cause->was_checked = true;
    cause->confirmed =
        present && !range_has(wanted, present->version) && (!logged || logged == present->version);
    if (cause->confirmed)
        add_to_message(cause, "The toolkit here is %s, in %s.", release_text(present->version),
                       present->root);
    else if (logged && !range_has(wanted, logged))
        add_to_message(cause, "The build had %s.", release_text(logged));
    if (cause->log->shows[SHOWS_CMAKE])
        add_to_message(cause, "After the fix, use a new build folder.");
}

void explain_old_toolkit(struct cause *cause, struct machine *machine)
{
    struct release_range wanted = cause->releases.wanted;
    const char *name = list_at(cause->names, 0);
    if (name)
        wanted = (struct release_range){
            release_parse(name) ? release_parse(name) : CUDA_RELEASE(leading_number(name) % 100, 0),
            INT_MAX};
    if (wanted.low <= 1) { /* the message's version was no release */
        cause->fix = fix_by_advice("Install a newer toolkit, and build under `cuda-driver-config "
                                   "run --cuda` with its version.");
        return;
    }
    if (wanted.high == INT_MAX)
        add_to_message(cause, "It needs %s or newer.",
                       release_text(first_release_from(wanted.low)));
    else
        add_to_message(cause, "It needs %s.", release_text(wanted.low));
    explain_release(cause, machine, wanted);
}

void explain_new_toolkit(struct cause *cause, struct machine *machine)
{
    struct release_range wanted = cause->releases.wanted;
    add_to_message(cause, "It needs one before %s, though a newer version of the project may not.",
                   release_text(first_release_from(wanted.high)));
    explain_release(cause, machine, wanted);
    /* A project that only refuses 13.3 may not know 13.2 either, and that is a long download. */
    int major = CUDA_RELEASE(release_major(wanted.high), 0);
    bool is_guess = wanted.high == cause->releases.found;
    if (is_guess && major >= CUDA_RELEASE(13, 0) && !plan_toolkit(demanding(machine->plan, wanted)))
        fix_with_release(cause, machine, (struct release_range){1, major});
}

/* pip's folders under /tmp go when the build ends. */
static bool is_from_other_machine(const struct cause *cause)
{
    const char *file = file_of_error(&cause->first->passage);
    struct list folders = split(or_else(file, ""), "/");
    if (folders.count < 3 || !(*file == '/' || file[1] == ':') || starts_with(file, "/tmp/"))
        return false;
    return !file_exists(format("%s%s/%s", *file == '/' ? "/" : "", (const char *)folders.items[0],
                               (const char *)folders.items[1]));
}

/* Whether the build may have had a toolkit outside that range, by the log or else by this machine.
 */
static bool may_have_had_other(const struct cause *cause, struct plan *plan,
                               struct release_range range)
{
    if (release_logged(cause))
        return !range_has(range, release_logged(cause));
    struct list toolkits = survey_all_toolkits(plan->survey);
    FOR_EACH (const struct toolkit, toolkit, toolkits)
        if (!range_has(range, toolkit->version))
            return true;
    return !toolkits.count || is_from_other_machine(cause);
}

static void explain_change(struct cause *cause, struct machine *machine, const char *name,
                           const struct api_change *change)
{
    const char *release = release_text(change->release);
    cause->code =
        cause_kinds[change->kind == ADDED_IN ? CAUSE_OLD_TOOLKIT : CAUSE_NEW_TOOLKIT].code;
    if (change->kind == ADDED_IN)
        cause->message = format("The project uses %s, which came with CUDA %s.", name, release);
    else
        cause->message = format(
            "The project uses %s, %s after CUDA %s. A newer version of the project may allow for "
            "that.",
            name, change->kind == REMOVED_AFTER ? "which was removed" : "whose parameters changed",
            release);
    if (contains(name, "nvToolsExt"))
        add_to_message(cause,
                       "In its place, a project includes nvtx3/nvToolsExt.h, and links nothing.");
    explain_release(cause, machine, releases_that_suit(change));
}

void explain_changed_name(struct cause *cause, struct machine *machine)
{
    cause->is_disproved =
        !may_have_had_other(cause, machine->plan, releases_that_suit(cause->change));
    explain_change(cause, machine, cause->names.items[0], cause->change);
}

/* A newer C++ than nvcc or CMake knows */

static const struct cxx_standard *standard_asked(const struct cause *cause)
{
    return cxx_standard_row(leading_number(list_at(cause->names, 0)));
}

void explain_standard_of_nvcc(struct cause *cause, struct machine *machine)
{
    const struct cxx_standard *standard = standard_asked(cause);
    if (!standard) {
        cause->fix =
            fix_by_advice("Ask for C++17, C++20 or C++23 in the project's flags for nvcc.");
        return;
    }
    add_to_message(cause, "C++%d needs CUDA %s or newer.", standard->year,
                   release_text(standard->cuda));
    explain_release(cause, machine, (struct release_range){standard->cuda, INT_MAX});
}

void explain_old_build_tool(struct cause *cause, struct machine *machine)
{
    (void)machine;
    bool is_meson = cause->log->shows[SHOWS_MESON];
    cause->fix = fix_by_advice("Install the newest %s, as with `pip install --upgrade %s`, and "
                               "configure in a new build folder.",
                               is_meson ? "Meson" : "CMake", is_meson ? "meson" : "cmake");
}

/* CMake says the same whichever of the two is too old. The log tells its version without the last
 * number, in the paths of its modules. */
static bool is_nvcc_too_old(const struct cause *cause, struct machine *machine,
                            const struct cxx_standard *standard)
{
    const char *cmake = unless_empty(cause->log->named[SHOWS_CMAKE_VERSION]);
    int nvcc = release_logged(cause);
    if (!nvcc && cmake && standard->cmake)
        return version_compare(cmake, standard->cmake) >= 0;
    nvcc = release_of_build(cause, machine);
    return nvcc && nvcc < standard->cuda;
}

void explain_standard_of_cmake(struct cause *cause, struct machine *machine)
{
    struct survey *survey = machine->plan->survey;
    const struct cxx_standard *standard = standard_asked(cause);
    if (!standard || is_nvcc_too_old(cause, machine, standard)) {
        explain_standard_of_nvcc(cause, machine);
        return;
    }
    const char *program = survey_program(survey, "cmake");
    const char *version =
        program ? before(after(survey_run(survey, program, LIST("--version")), "version "),
                         "-" WHITE_SPACE)
                : NULL;
    cause->code = cause_kinds[CAUSE_OLD_BUILD_TOOL].code;
    cause->message = format("That CMake does not know nvcc's flag for C++%d.", standard->year);
    if (standard->cmake)
        add_to_message(cause, "CMake does from %s.", standard->cmake);
    if (release_of_build(cause, machine) < standard->cuda)
        add_to_message(cause, "It says the same of a CUDA before %s, so check that too.",
                       release_text(standard->cuda));
    cause->was_checked = true;
    cause->confirmed = is_dotted_version(version) && version_compare(version, standard->cmake) < 0;
    if (cause->confirmed)
        add_to_message(cause, "The CMake here is %s.", version);
    explain_old_build_tool(cause, machine);
}

/* A toolkit that does not suit the host compiler or PyTorch */

void explain_host_compiler(struct cause *cause, struct machine *machine)
{
    struct plan *plan = machine->plan;
    if (confirm_by_findings(cause, machine) || cause->first->message)
        return;
    /* It was read by its place. The trial compile includes too little to show that. */
    int release = release_of_build(cause, machine);
    cause->message = "nvcc could not read a header of the host compiler, which usually means that "
                     "it is older than that compiler.";
    cause->fix = fix_by_advice(
        "Use a newer toolkit, or name an older g++ to nvcc with -ccbin or NVCC_CCBIN.");
    struct plan *newer =
        demanding(plan, (struct release_range){release + CUDA_RELEASE(0, 1), INT_MAX});
    if (release && plan_toolkit(newer)) {
        add_to_message(cause, "CUDA %s in %s is newer.", release_text(plan_toolkit(newer)->version),
                       plan_toolkit(newer)->root);
        fix_with_run(cause, machine, newer);
    }
}

/* PyTorch and DeepSpeed name the toolkit's release, and then PyTorch's. */
void explain_torch_mismatch(struct cause *cause, struct machine *machine)
{
    if (confirm_by_findings(cause, machine) || !cause->first->message)
        return;
    struct list releases = {0};
    FOR_EACH (const char, word, split(opening_of(&cause->first->passage), " ()',\n"))
        if (matches(trim(word, "."), "1#.#"))
            list_add_once(&releases, release_text(release_parse(word)));
    if (releases.count < 2)
        return;
    const char *of_torch = releases.items[1];
    add_to_message(cause, "The toolkit was %s, and PyTorch was built with %s.",
                   (const char *)releases.items[0], of_torch);
    int low = release_parse(of_torch);
    fix_with_release(cause, machine, (struct release_range){low, low + CUDA_RELEASE(0, 1)});
}

/* A file that the toolkit lacks */

static bool has_settings(const struct plan *plan)
{
    return shell_variable(plan->survey->environment, SETTINGS_RECORD);
}

/* No package brings a file to a release that never had it. */
static bool explain_file_of_other_release(struct cause *cause, struct machine *machine,
                                          struct list names)
{
    int release = release_of_build(cause, machine);
    FOR_EACH (const char, name, names) {
        const struct api_change *change = api_change_of(name);
        if (change && (release ? !range_has(releases_that_suit(change), release)
                               : change->kind == REMOVED_AFTER)) {
            explain_change(cause, machine, name, change);
            return true;
        }
    }
    return false;
}

/* `missing` are the files that the toolkit lacks, among those that the log `names`. */
static void explain_missing_files(struct cause *cause, struct machine *machine, struct list missing,
                                  const char *names)
{
    struct plan *plan = machine->plan;
    const struct toolkit *toolkit = plan_toolkit(plan);
    cause->was_checked = true;
    if (!toolkit) {
        confirm(cause, format("The build needs %s, and this machine has no CUDA toolkit.", names),
                fix_by_getting(plan, missing));
    } else if (missing.count) {
        const struct fix *install = fix_by_adding(plan, toolkit, missing);
        const struct component *component = component_with(missing.items[0], toolkit->version);
        if (is_advice(install) &&
            component->role == ROLE_SEPARATE) /* no installer of a toolkit has it */
            install = fix_by_advice("Install pip's %s-cu%d or conda's %s.", component->pip,
                                    release_major(toolkit->version), component->conda);
        confirm(cause,
                format("The build needs %s. CUDA %s in %s lacks %s. Once that is installed, build "
                       "under `run`.",
                       names, release_text(toolkit->version), toolkit->root, join(missing, ", ")),
                install);
    } else if (has_settings(plan) || toolkit->layout == LAYOUT_DISTRIBUTION) {
        cause->message = format("The build did not find %s. Usually its package is missing, or the "
                                "build was not under `run`.",
                                names);
    } else {
        cause->confirmed = true;
        cause->message = format(
            "The build did not find %s, though CUDA %s in %s has what it needs. Build under `run`.",
            names, release_text(toolkit->version), toolkit->root);
    }
}

void explain_missing_headers(struct cause *cause, struct machine *machine)
{
    struct list headers = cause->names;
    if (headers.count && !explain_file_of_other_release(cause, machine, headers))
        explain_missing_files(cause, machine,
                              missing_headers(machine->plan, plan_toolkit(machine->plan), headers),
                              join(headers, ", "));
}

/* For a name as -l takes it, or a file's. */
static const char *library_file(const char *name)
{
    if (starts_with(name, "lib"))
        return name;
    return format("lib%s.%s", name,
                  matches_any(name, ANY_OF("*_static", "cudadevrt", "culibos")) ? "a" : "so");
}

static bool has_library(struct plan *plan, const char *name)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    if (!toolkit)
        return false;
    FOR_EACH (const struct named_file, file, toolkit_libraries(plan, toolkit))
        if (starts_with(file->name, name))
            return true;
    return false;
}

void explain_missing_link_libraries(struct cause *cause, struct machine *machine)
{
    struct list names = {0};
    struct list missing = {0};
    FOR_EACH (const char, library, cause->names) {
        const char *name = library_file(library);
        list_add(&names, name);
        if (!has_library(machine->plan, name) && component_of_library(name))
            list_add(&missing, name);
    }
    if (names.count && !explain_file_of_other_release(cause, machine, names))
        explain_missing_files(cause, machine, missing, join(names, ", "));
}
