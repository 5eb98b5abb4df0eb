#include "explain/building.h"

#include "base/paths.h"
#include "choose/architectures.h"
#include "choose/compatibility.h"
#include "choose/hardware.h"
#include "choose/toolkit.h"
#include "choose/torch.h"
#include "common/builds.h"
#include "common/fixes.h"
#include "doctor/fix_toolkit.h"
#include "explain/toolkit.h"
#include "os/files.h"
#include "survey/survey.h"
#include "tables/releases.h"

#include <ctype.h>

/* The package that was being built */

/* A name and version, a path or a URL, with nothing that pip would take for an option. */
static bool is_plain_requirement(const char *text)
{
    return consists_of(text, ALPHANUMERIC "_.+-/:@=#") &&
           (isalnum((unsigned char)*text) || *text == '.' || *text == '/');
}

/* NULL where the log does not say which package failed. */
static const struct fix *fix_by_building_again(const struct log *log, const struct plan *plan)
{
    const struct source_package *package = &log->packages.current;
    if (!is_plain_requirement(package->requirement))
        return NULL;
    struct list words =
        LIST(log->shows[SHOWS_UV] ? "uv" : NULL, "pip", "install", "--no-build-isolation",
             package->is_editable ? "-e" : NULL, package->requirement);
    return fix_under_run(matching_torch(&plan->invocation), words);
}

static bool is_of_uv_project(const struct log *log)
{
    const char *requirement = log->packages.current.requirement;
    return log->shows[SHOWS_UV] &&
           (log->shows[SHOWS_UV_PROJECT] ||
            (path_is_absolute(requirement) && file_exists(path_join(requirement, "uv.lock"))));
}

void explain_isolation(struct cause *cause, struct machine *machine)
{
    struct plan *plan = machine->plan;
    const char *name = cause->log->packages.current.name;
    cause->confirmed = plan_torch(plan).file;
    if (is_of_uv_project(cause->log) && is_plain_name(name)) {
        cause->fix =
            fix_by_advice("In pyproject.toml, under [tool.uv.extra-build-dependencies], add `%s = "
                          "[{ requirement = \"torch\", match-runtime = true }]`, or if uv refuses "
                          "that, `[\"torch==VERSION\"]`. Then run `cuda-driver-config run -- uv "
                          "sync`. For `uv pip install`, give --no-build-isolation instead.",
                          name);
        return;
    }
    cause->fix = fix_by_building_again(cause->log, plan);
    if (!cause->fix)
        cause->fix = fix_by_advice("Give the same install command --no-build-isolation, and run it "
                                   "under `cuda-driver-config run --match-torch`.");
    if (cause->confirmed)
        add_to_message(cause, "PyTorch is installed here, in %s.", plan_torch(plan).site);
    else
        add_to_message(cause, "Install PyTorch, setuptools and wheel before the package.");
}

/* `run` changes the flags of a PyTorch extension. False for any other build, or one that it has
 * changed already. */
static bool fix_flags_with_run(struct cause *cause, struct machine *machine)
{
    const bool *shows = cause->log->shows;
    const struct fix *fix = shows[SHOWS_EXTENSION] && !shows[SHOWS_SETTINGS]
                                ? fix_by_building_again(cause->log, machine->plan)
                                : NULL;
    if (fix) {
        cause->fix = fix;
        add_to_message(cause, "`run` corrects that for a PyTorch extension.");
    }
    return fix;
}

/* An architecture that nvcc refused, or that the build could not find out */

static bool has_gpu(struct plan *plan, int capability)
{
    FOR_EACH (const struct gpu, gpu, plan_gpus(plan))
        if (gpu->capability == capability)
            return true;
    return false;
}

static bool is_in_a_variable(int capability)
{
    FOR_EACH (const struct build_variable, variable, architecture_variables()) {
        const char *value = stated_architectures(variable->name);
        const struct arch_request *stated = value ? arch_parse(value) : NULL;
        if (stated)
            FOR_EACH (const struct arch, arch, stated->exact)
                if (arch->capability == capability)
                    return true;
    }
    return false;
}

struct refusal {
    const char *name; /* with its suffix */
    int capability;
    const struct capability_row *row; /* or NULL */
    int first_cuda;                   /* 0 where no release is known to have it */
    bool is_dropped;                  /* and not too new for the toolkit */
};

/* A suffix may have come later than its number, or never. */
static int first_release_with(const struct capability_row *row, const char *suffix)
{
    if (!*suffix)
        return row->first_cuda;
    return equal(suffix, "a") ? row->a_since : row->f_since;
}

/* nvcc names only the first that it refuses. A release that has dropped one has dropped those that
 * went earlier, and one that lacks a new one lacks the later. */
static bool is_refused_too(int capability, struct refusal refusal)
{
    const struct capability_row *row = capability_row(capability);
    if (!row || !refusal.first_cuda)
        return false;
    if (refusal.is_dropped)
        return row->last_cuda && row->last_cuda <= refusal.row->last_cuda;
    return row->first_cuda >= refusal.first_cuda;
}

/* Of those that the log's commands ask for: the refused ones, or the others. */
static struct list asked_for(const struct cause *cause, struct refusal refusal, bool wants_refused)
{
    struct list numbers = {0};
    if (wants_refused)
        list_extend(&numbers, cause->names);
    for (int capability = 0; capability < ARCHITECTURE_LIMIT; capability++)
        if (cause->log->asks_for[capability] && capability != refusal.capability &&
            is_refused_too(capability, refusal) == wants_refused)
            list_add_once(&numbers, format("%d", capability));
    return numbers;
}

/* A toolkit that is here and knows them, or else a change to the list. */
static void fix_refusal(struct cause *cause, struct machine *machine, struct refusal refusal)
{
    struct plan *plan = machine->plan;
    const char *refused = join(asked_for(cause, refusal, true), ", ");
    struct plan *demanding = plan_anew(plan);
    demanding->request.arch = arch_parse(refused);
    demanding->request.required[NEED_NVCC] = true;
    const struct toolkit *other = plan_toolkit(demanding);
    if (other && other != plan_toolkit(plan)) {
        cause->fix = fix_by_using(plan, other);
        cause->is_fixed_by_run = false;
        return;
    }
    if (refusal.is_dropped && fix_flags_with_run(cause, machine))
        return;
    const char *rest = unless_empty(join(asked_for(cause, refusal, false), ";"));
    if (!rest)
        rest = unless_empty(arch_for_cmake(architectures_to_hand_on(*plan_architectures(plan))));
    const char *toolkit = "";
    if (refusal.is_dropped)
        toolkit = format(" To build for %s, install CUDA %s or older.", refusal.name,
                         release_text(refusal.row->last_cuda));
    else if (refusal.first_cuda)
        toolkit = format(" To build for %s, install CUDA %s or newer.", refusal.name,
                         release_text(refusal.first_cuda));
    cause->fix = fix_by_advice("Take %s out of the architectures%s. Look in the options that you "
                               "gave, such as -DCMAKE_CUDA_ARCHITECTURES, "
                               "which a build folder remembers, and then in the project's "
                               "Makefile, CMakeLists.txt or setup.py.%s",
                               refused, rest ? format(", and keep %s", rest) : "", toolkit);
}

void explain_refused_architecture(struct cause *cause, struct machine *machine)
{
    struct plan *plan = machine->plan;
    const char *name = list_at(cause->names, 0);
    const struct arch_request *refused = name ? arch_parse(name) : NULL;
    const struct arch *arch = refused ? list_at(refused->exact, 0) : NULL;
    if (!arch) {
        cause->fix = fix_by_advice(
            "Kernels that are compiled at run time need a libnvrtc that knows the GPU. Install the "
            "program's build for a newer CUDA, or for an old GPU its build for CUDA 12.");
        return;
    }
    cause->was_checked = true;
    const struct capability_row *row = capability_row(arch->capability);
    int first = row ? first_release_with(row, arch->suffix) : 0;
    /* The fix of those findings is a toolkit that knows the GPU, and perhaps not the suffix. */
    bool needs_later_release = row && first != row->first_cuda;
    if (!needs_later_release && has_gpu(plan, arch->capability) &&
        confirm_by(cause, machine, ANY_OF("gpu-too-new", "gpu-too-old")))
        return;

    int release = release_of_build(cause, machine);
    struct refusal refusal = {
        .name = name, .capability = arch->capability, .row = row, .first_cuda = first};
    refusal.is_dropped = first && row->last_cuda && (!release || release >= first);
    if (refusal.is_dropped)
        add_to_message(cause, "The last release of CUDA that knows %s is %s.", name,
                       release_text(row->last_cuda));
    else if (first)
        add_to_message(cause, "The first release of CUDA that knows %s is %s.", name,
                       release_text(first));
    const struct toolkit *toolkit = plan_toolkit(plan);
    cause->confirmed = toolkit && !toolkit_compiles(plan->survey, toolkit, *arch);
    bool was_this_toolkit = !toolkit || !cause->log->shows[SHOWS_RELEASE] ||
                            release_parse(cause->log->named[SHOWS_RELEASE]) == toolkit->version;
    if (toolkit && toolkit->nvcc && !cause->confirmed) {
        add_to_message(cause, "CUDA %s in %s knows it, so the build had another nvcc.",
                       release_text(toolkit->version), toolkit->root);
        return;
    }
    cause->confirmed &= was_this_toolkit;
    if (cause->confirmed)
        add_to_message(cause, "The toolkit here is %s.", release_text(toolkit->version));
    const struct finding *variable = is_in_a_variable(arch->capability)
                                         ? machine_finding(machine, ANY_OF("bad-variable"))
                                         : NULL;
    if (variable) {
        add_to_message(cause, "%s", variable->message);
        cause->fix = variable->fix;
        cause->is_fixed_by_run = false;
    } else {
        fix_refusal(cause, machine, refusal);
    }
}

/* Such as -DKokkos_ARCH_AMPERE80; NULL where the error names none but those that `run` sets. */
static const char *own_architecture_option(const struct cause *cause)
{
    if (cause->first->message)
        return NULL;
    FOR_EACH (const char, word, split(opening_of(&cause->first->passage), " \n'\"`={<,"))
        if (contains(word, "_ARCH") && !contains(word, "CMAKE_CUDA") &&
            !contains(word, "TORCH_CUDA") && is_plain_name(trim(word, "-")))
            return word;
    return NULL;
}

void explain_unstated_architecture(struct cause *cause, struct machine *machine)
{
    struct plan *plan = machine->plan;
    cause->was_checked = true;
    cause->confirmed = plan->request.build_for == FOR_THIS_MACHINE && !plan_gpus(plan).count;
    if (own_architecture_option(cause))
        cause->fix = fix_by_advice(
            "State your GPU's architecture with the project's own option, %s, as its message says.",
            own_architecture_option(cause));
    else if (architectures_to_hand_on(*plan_architectures(plan)).count)
        fix_with_run(cause, machine, plan);
}

/* ptxas names the target that it had, or the one that the code needs. */
void explain_low_architecture(struct cause *cause, struct machine *machine)
{
    (void)machine;
    const char *target = after(list_at(cause->names, 0), "sm_");
    if (!target)
        return;
    if (contains(cause->first->message->pattern, "requires"))
        cause->fix =
            fix_by_advice("Build for %s and newer alone: give `cuda-driver-config run --arch` no "
                          "older architecture, and take any out of the project's own list.",
                          target);
    else
        cause->fix = fix_by_advice("Build for the GPU that the code was written for, and not for "
                                   "%s. Many instructions need an architecture with the suffix a, "
                                   "as in `cuda-driver-config run --arch %s`. If yours has it, the "
                                   "project does not support that GPU.",
                                   target,
                                   leading_number(target) >= 90 && !contains(target, "a")
                                       ? format("%da", leading_number(target))
                                       : "90a");
}

/* Causes that lie in how the build was made */

void explain_stale_folder(struct cause *cause, struct machine *machine)
{
    const char *path = cause->first->captures.last;
    cause->was_checked = true;
    cause->confirmed = path_is_absolute(path) && !file_exists(path) && plan_toolkit(machine->plan);
    if (cause->confirmed)
        add_to_message(cause, "That path is not on this machine, whose toolkit is in %s.",
                       plan_toolkit(machine->plan)->root);
}

void explain_language_standard(struct cause *cause, struct machine *machine)
{
    enum { NEWEST_NEEDED = 20 };
    int standard = cause->names.count ? leading_number(cause->names.items[0]) : NEWEST_NEEDED;
    int logged = leading_number(cause->log->named[SHOWS_STANDARD]);
    cause->is_disproved = !cause->first->message && logged >= standard;
    if (!fix_flags_with_run(cause, machine))
        cause->fix =
            fix_by_advice("Change the project's -std=c++ flags to -std=c++%d, in its setup.py or "
                          "build files, or get a newer version of it. In CMake, give "
                          "-DCMAKE_CXX_STANDARD=%d -DCMAKE_CUDA_STANDARD=%d.",
                          standard, standard, standard);
}

void explain_killed_compiler(struct cause *cause, struct machine *machine)
{
    (void)machine;
    const struct fix *fix = NULL;
    FOR_EACH (const char, name,
              LIST("MAX_JOBS", "NVCC_THREADS", "CMAKE_BUILD_PARALLEL_LEVEL", "CARGO_BUILD_JOBS",
                   "RAYON_NUM_THREADS"))
        fix = fix_then(fix, fix_by_setting(name, "1"));
    cause->fix = fix;
    cause->is_fixed_by_run = false;
}
