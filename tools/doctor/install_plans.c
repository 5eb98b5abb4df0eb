#include "doctor/install_plans.h"

#include "base/paths.h"
#include "choose/hardware.h"
#include "choose/toolkit.h"
#include "choose/toolkit_parts.h"
#include "choose/torch.h"
#include "common/names.h"
#include "common/package_managers.h"
#include "doctor/fix_packages.h"
#include "doctor/ranking.h"
#include "os/files.h"
#include "survey/compilers.h"
#include "survey/installed.h"
#include "survey/packages.h"
#include "survey/python.h"
#include "survey/toolkit_search.h"
#include "tables/components.h"
#include "tables/releases.h"

#include <limits.h>

/* Which release */

/* The release of what is installed already, though that may be no toolkit yet. */
static int preferred_release(struct plan *plan)
{
    if (candidate_toolkit(plan, 0))
        return candidate_toolkit(plan, 0)->version;
    const char *conda = folder_named(user_variable(plan->survey->environment, "CONDA_PREFIX"));
    struct list packages = {0};
    if (conda)
        packages = conda_packages(conda);
    FOR_EACH (const char, site, survey_python(plan->survey)->sites)
        list_extend(&packages, wheel_packages(site));
    FOR_EACH (const struct package, package, packages)
        if (release_parse(package->version) >= CONDA_FORGE_SINCE)
            return release_parse(package->version);
    const struct node *node = oldest_driver_node(plan);
    return node && node->driver_cuda ? node->driver_cuda : USUAL_RELEASE;
}

int oldest_release_for_gcc(struct survey *survey)
{
    if (survey_conda_program(survey) || !may_ask_for_fixes(survey))
        return 0;
    int gcc = INT_MAX, oldest = 0;
    FOR_EACH (const struct compiler, compiler, survey_installed_compilers(survey))
        if (!compiler->clang && compiler->major && compiler->major < gcc)
            gcc = compiler->major;
    for (const struct release *row = release_at_most(INT_MAX); row && row->compilers.gcc >= gcc;
         row = release_at_most(row->cuda - 1))
        oldest = row->cuda;
    return oldest;
}

/* It accepts a g++ of this machine, unless no such release would meet the requirements and run. */
static int best_to_install(struct plan *plan)
{
    int release = best_release(plan, 0, preferred_release(plan));
    int for_gcc = best_release(plan, oldest_release_for_gcc(plan->survey), release);
    return release_drawbacks(plan, for_gcc) & (UNMET_REQUIREMENTS | CANNOT_RUN) ? release : for_gcc;
}

int release_to_install(struct plan *plan)
{
    const struct toolkit *named = plan->request.toolkit ? candidate_toolkit(plan, 0) : NULL;
    if (named && !(release_drawbacks(plan, named->version) & UNMET_REQUIREMENTS))
        return named->version;
    /* One header is worth no other toolkit. */
    FOR_EACH (const struct toolkit, toolkit, survey_all_toolkits(plan->survey))
        if (toolkit_environment(plan->survey, toolkit) &&
            toolkit_drawbacks(plan, toolkit, UNMET_REQUIREMENTS | CANNOT_RUN) == LACKS_HEADER)
            return toolkit->version;
    return best_to_install(plan);
}

int release_to_move_to(struct plan *plan)
{
    int own = plan_toolkit(plan)->version;
    /* No compiler need be asked where no release is better. */
    if (best_release(plan, 0, own) == own)
        return own;
    return best_to_install(plan);
}

/* Which files */

struct list common_headers(void)
{
    struct list headers = usual_headers();
    list_extend(&headers, LIST("nvml.h", "nvtx3", "thrust"));
    return headers;
}

struct list files_lacking(struct plan *plan, const struct toolkit *toolkit, struct list files)
{
    struct list parts = missing_compiler_parts(plan->survey, toolkit), lacking = {0};
    FOR_EACH (const char, file, files) {
        bool is_of_compiler = list_has(LIST("nvcc", "cicc", "ptxas"), file);
        if (is_of_compiler ? parts.count : !header_folder(plan, toolkit, file))
            list_add_once(&lacking, file);
    }
    FOR_EACH (const char, file, unfinished_files(toolkit_environment(plan->survey, toolkit)))
        if (component_with(file, toolkit->version))
            list_add_once(&lacking, file);
    return lacking;
}

/* The files, and then those of `more` that some package of the release holds. */
static struct list with_known(struct list files, struct list more, int release)
{
    struct list all = {0};
    list_extend(&all, files);
    FOR_EACH (const char, file, more)
        if (component_with(file, release))
            list_add_once(&all, file);
    return all;
}

/* With all that the requirements ask, and the compiler if the user has or wants one. */
static struct list all_needed(struct plan *plan, int release, struct list files)
{
    const struct request *request = &plan->request;
    const struct toolkit *current =
        plan_toolkit(plan) ? plan_toolkit(plan) : candidate_toolkit(plan, 0);
    struct list all = LIST("cuda.h");
    if (request->required[NEED_NVCC] || request->match_torch || (current && current->nvcc))
        list_add(&all, "nvcc");
    /* NVRTC's wheel would stay as it is, and go on writing the PTX of the newer release. */
    if (current && current->version > release && nvrtc_from_wheels(plan, current) > release)
        list_add(&all, "nvrtc.h");
    return with_known(with_known(all, files, release), request->headers, release);
}

/* --install brings the common libraries with the compiler, so each plan that it may run does. */
static struct list files_to_bring(struct list files, int release, bool is_manual)
{
    if (is_manual || !list_has(files, "nvcc"))
        return files;
    return with_known(files, common_headers(), release);
}

/* Which environments */

bool may_install(const struct survey_options *survey_options)
{
    return !survey_options->sysroot && !survey_options->conda_build &&
           survey_options->target == this_processor();
}

/* pixi, and `uv sync`, take out again whatever their lock file does not list. */
static bool follows_lock_file(const char *prefix)
{
    return contains(prefix, "/.pixi/envs/") || is_file(path_join(path_parent(prefix), "uv.lock"));
}

static bool may_add_to(struct survey *survey, const char *prefix, enum installer installer)
{
    if (!may_install(&survey->options) || !prefix || !is_writable(prefix) ||
        follows_lock_file(prefix))
        return false;
    /* Any other Python is the system's. */
    if (!is_file(path_join(prefix, "pyvenv.cfg")) && !is_folder(path_join(prefix, "conda-meta")))
        return false;
    if (installer == INSTALLER_CONDA)
        return survey_conda_program(survey);
    return is_program(python_in_prefix(survey->options.platform, prefix));
}

/* The prefix of the active virtualenv, where this release may go into it; or NULL. */
static const char *virtualenv_for(struct plan *plan, int release)
{
    const struct python *python = survey_python(plan->survey);
    /* PyTorch needs the wheels that it came with. */
    if (plan_torch(plan).cuda && plan_torch(plan).cuda != release)
        return NULL;
    if (!python->isolated)
        return NULL;
    /* In a conda environment that has no Python, the pip on PATH is the system's. */
    bool lacks_python = !python->site && file_exists(path_join(python->prefix, "conda-meta"));
    return lacks_python ? NULL : python->prefix;
}

bool may_add_wheels(struct plan *plan, int release)
{
    return may_add_to(plan->survey, virtualenv_for(plan, release), INSTALLER_PIP);
}

/* The same for conda. */
static const char *conda_environment_for(struct plan *plan, int release)
{
    const struct environment *environment = plan->survey->environment;
    const struct toolkit *current = candidate_toolkit(plan, 0);
    if (release < CONDA_FORGE_SINCE || !conda_has_release(plan, release))
        return NULL;
    /* One of our own is named for its release, and programs may need it as it is. */
    if (current && current->conda_prefix && is_own_environment(current->conda_prefix))
        return NULL;
    if (current)
        return is_from_conda_forge(plan->survey->options.platform, current) ? current->conda_prefix
                                                                            : NULL;
    if (user_variable(environment, "VIRTUAL_ENV"))
        return NULL;
    return folder_named(user_variable(environment, "CONDA_PREFIX"));
}

/* For a new environment among our own. NULL where that name is taken, or there is no such folder.
 */
static const char *own_prefix(struct survey *survey, const char *name)
{
    const char *folder = survey_toolkits_folder(survey);
    if (!may_install(&survey->options) || !folder || survey_own_environments(survey, name).count)
        return NULL;
    return path_join(folder, name);
}

/* The wheels of this major version in those site-packages folders, or NULL. They share their
 * folders, so there is room for one release of each major version. */
static const struct toolkit *wheels_of_major(struct survey *survey, struct list sites, int release)
{
    FOR_EACH (const struct toolkit, wheels, wheel_toolkits(survey, sites))
        if (release_major(wheels->version) == release_major(release))
            return wheels;
    return NULL;
}

/* The plans. Each is NULL where this machine has no such installer, or that lacks a file. */

static const struct install_plan *with_commands(struct install_plan install,
                                                const struct fix *commands)
{
    install.commands = commands;
    return commands ? keep(&install, sizeof install) : NULL;
}

static const struct install_plan *by_system(const struct fix *commands, struct list files,
                                            const char *root)
{
    struct install_plan install = {INSTALLER_SYSTEM, .is_manual = true, .files = files,
                                   .root = root};
    return with_commands(install, commands);
}

static struct list files_to_add(struct plan *plan, const struct toolkit *toolkit, struct list files,
                                bool is_manual)
{
    bool gets_compiler = list_has(files, "nvcc") && !toolkit->nvcc;
    if (is_manual || !(gets_compiler || plan->request.required[NEED_NVCC]))
        return files;
    return with_known(files, files_lacking(plan, toolkit, common_headers()), toolkit->version);
}

static const struct install_plan *adding_to_conda(struct plan *plan, const struct toolkit *toolkit,
                                                  struct list files)
{
    struct install_plan install = {INSTALLER_CONDA, .prefix = toolkit->conda_prefix};
    install.is_manual = !may_add_to(plan->survey, install.prefix, INSTALLER_CONDA);
    install.files = files_to_add(plan, toolkit, files, install.is_manual);
    struct list request = conda_request_for(&plan->survey->options, toolkit, install.files);
    return with_commands(
        install, solved_for_nodes(plan, fix_by_conda(plan->survey, install.prefix, request)));
}

static const struct install_plan *adding_to_wheels(struct plan *plan, const struct toolkit *toolkit,
                                                   struct list files)
{
    struct install_plan install = {INSTALLER_PIP,
                                   .prefix = toolkit_environment(plan->survey, toolkit)};
    install.is_manual = !may_add_to(plan->survey, install.prefix, INSTALLER_PIP);
    install.files = files_to_add(plan, toolkit, files, install.is_manual);

    /* PyTorch brings a later CCCL than cuda-toolkit pins, and that serves an earlier nvcc too. */
    bool keeps_cccl = !install.is_manual && header_folder(plan, toolkit, "thrust") &&
                      files_lacking(plan, toolkit, LIST("nvcc")).count;
    const struct fix *commands = fix_by_pip(plan->survey, install.prefix, toolkit->version,
                                            install.files, keeps_cccl ? "cccl" : NULL);
    return with_commands(install, commands);
}

/* By the package manager that installed it. */
static const struct install_plan *in_place(struct plan *plan, const struct toolkit *toolkit,
                                           struct list files)
{
    if (toolkit->layout == LAYOUT_CONDA)
        return adding_to_conda(plan, toolkit, files);
    if (toolkit->layout == LAYOUT_WHEELS)
        return adding_to_wheels(plan, toolkit, files);
    if (toolkit->layout == LAYOUT_DISTRIBUTION && survey_system_manager() == SYSTEM_APT)
        return by_system(fix_by_debians_toolkit(plan->survey), files, NULL);
    if (starts_with(toolkit->root, system_path("/usr/local/cuda")))
        return by_system(fix_by_system(plan->survey, toolkit->version, files), files, NULL);
    return NULL;
}

const struct install_plan *plan_to_add_wheels(struct plan *plan, const struct toolkit *toolkit,
                                              struct list files)
{
    if (toolkit_environment(plan->survey, toolkit))
        return NULL;
    FOR_EACH (const char, file, files)
        if (component_with(file, toolkit->version)->role == ROLE_CORE)
            return NULL;
    const char *site = wheel_libraries_for(plan, toolkit)->site;
    const struct toolkit *wheels = wheels_of_major(plan->survey, LIST(site), toolkit->version);
    if (!wheels)
        return NULL;
    files = files_lacking(plan, wheels, files);
    return files.count ? adding_to_wheels(plan, wheels, files) : NULL;
}

static const struct install_plan *by_module(struct plan *plan, int release)
{
    struct install_plan install = {INSTALLER_MODULE, .is_manual = true};
    return with_commands(install, fix_by_module(plan, release));
}

static const struct install_plan *into_active_conda(struct plan *plan, int release,
                                                    struct list files)
{
    struct survey *survey = plan->survey;
    struct install_plan install = {INSTALLER_CONDA, .prefix = conda_environment_for(plan, release)};
    if (!survey->options.conda_build && !install.prefix)
        return NULL;
    /* --install replaces no toolkit, and under --toolkit it only completes that one. */
    install.is_manual = !may_add_to(survey, install.prefix, INSTALLER_CONDA) ||
                        plan->request.toolkit || survey_toolkit_named(survey, install.prefix);
    install.files = files_to_bring(files, release, install.is_manual);
    struct list request =
        whole_conda_request(plan, oldest_for_conda(plan, release), release, install.files);
    return with_commands(install,
                         solved_for_nodes(plan, fix_by_conda(survey, install.prefix, request)));
}

static const struct install_plan *into_active_virtualenv(struct plan *plan, int release,
                                                         struct list files)
{
    const struct python *python = survey_python(plan->survey);
    struct install_plan install = {INSTALLER_PIP, .prefix = virtualenv_for(plan, release)};
    if (!install.prefix)
        return NULL;
    install.is_manual =
        !may_add_wheels(plan, release) || wheels_of_major(plan->survey, python->sites, release);
    install.files = files_to_bring(files, release, install.is_manual);

    const struct toolkit *current = candidate_toolkit(plan, 0);
    bool is_found_first =
        !current || (current->layout == LAYOUT_WHEELS && current->version <= release);
    if (!is_found_first) {
        if (!python->site)
            return NULL;
        install.root = release >= NVCC_WHEELS_SINCE
                           ? format("%s/nvidia/cu%d", python->site, release_major(release))
                           : path_join(python->site, "nvidia/cuda_runtime");
    }
    return with_commands(install,
                         fix_by_pip(plan->survey, install.prefix, release, install.files, NULL));
}

/* Where it cannot be one of our own, the user may still make it in their home. */
static struct install_plan new_conda_environment(struct survey *survey, const char *name)
{
    struct install_plan install = {INSTALLER_CONDA, own_prefix(survey, name), .is_new = true};
    install.is_manual = !install.prefix || !survey_conda_program(survey);
    if (!install.prefix)
        install.prefix = path_join(or_else(survey_home(survey), "/opt"), name);
    return install;
}

static const struct fix *making_conda(struct survey *survey, struct install_plan install,
                                      struct list request)
{
    /* --install starts afresh in a folder that it has left half made. */
    if (!install.is_manual)
        return fix_by_new_conda(survey, install.prefix, request);
    return fix_by_conda(survey, install.prefix, request);
}

static const struct install_plan *into_new_conda(struct plan *plan, int release, struct list files)
{
    const struct survey_options *survey_options = &plan->survey->options;
    if (!survey_conda(plan->survey) || !conda_has_release(plan, release))
        return NULL;
    int oldest = oldest_for_conda(plan, release);
    struct install_plan install =
        new_conda_environment(plan->survey, environment_name(oldest, release));
    install.files = files_to_bring(files, release, install.is_manual);
    install.root = install.prefix;
    if (survey_options->platform->conda_folder)
        install.root = path_join(install.prefix, survey_options->platform->conda_folder);
    struct list request = whole_conda_request(plan, oldest, release, install.files);
    return with_commands(install,
                         solved_for_nodes(plan, making_conda(plan->survey, install, request)));
}

static const struct install_plan *into_new_virtualenv(struct survey *survey, int release,
                                                      struct list files)
{
    struct install_plan install = {
        INSTALLER_PIP, own_prefix(survey, environment_name(release, release)), .is_new = true,
        .files = files_to_bring(files, release, false), .release = release};
    if (!install.prefix)
        return NULL;
    return with_commands(install,
                         fix_by_new_virtualenv(survey, install.prefix, release, install.files));
}

static const struct install_plan *into_system(struct survey *survey, int release, struct list files)
{
    const char *root = system_path(format("/usr/local/cuda-%s", release_text(release)));
    return by_system(fix_by_nvidias_toolkit(survey, release), files, root);
}

/* The lists */

struct list plans_to_add(struct plan *plan, const struct toolkit *toolkit, struct list files)
{
    return LIST(in_place(plan, toolkit, files), plan_to_add_wheels(plan, toolkit, files));
}

struct list plans_to_get(struct plan *plan, int release, struct list files, struct list broken)
{
    files = all_needed(plan, release, files);
    struct list plans = LIST(by_module(plan, release));
    for (size_t i = 0; candidate_toolkit(plan, i); i++) {
        const struct toolkit *toolkit = candidate_toolkit(plan, i);
        if (toolkit->version != release || !toolkit_environment(plan->survey, toolkit) ||
            list_holds(broken, toolkit))
            continue;
        struct list lacking = files_lacking(plan, toolkit, files);
        if (lacking.count)
            list_add(&plans, in_place(plan, toolkit, lacking));
    }
    list_add(&plans, into_active_conda(plan, release, files));
    if (plan->request.toolkit) /* any other plan would install somewhere else */
        return plans;
    list_add(&plans, into_active_virtualenv(plan, release, files));
    list_add(&plans, into_new_conda(plan, release, files));
    bool has_better = plans.count; /* so that apt, which is slow to answer, need not be asked */
    list_add(&plans, into_new_virtualenv(plan->survey, release, files));
    if (!has_better)
        list_add(&plans, into_system(plan->survey, release, files));
    return plans;
}

struct list plans_to_get_best(struct plan *plan, int release, struct list files, struct list broken)
{
    struct list plans = plans_to_get(plan, release, files, broken);
    if (automatic_plans(plans).count)
        return plans;
    int by_pip = best_release(plan, NVCC_WHEELS_SINCE, release);
    if (by_pip != release && release_drawbacks(plan, by_pip) <= release_drawbacks(plan, release))
        list_extend(&plans, plans_to_get(plan, by_pip, files, broken));
    return plans;
}

int gcc_to_install(struct plan *plan)
{
    int major = toolkit_compiler_limits(plan->survey, plan_toolkit(plan)).gcc;
    return major && major == gcc_that_breaks(plan_toolkit(plan)->version) ? major - 1 : major;
}

struct list plans_to_get_gcc(struct plan *plan)
{
    const struct survey_options *survey_options = &plan->survey->options;
    int major = gcc_to_install(plan);
    if (!major || survey_options->platform->compilers != COMPILERS_GNU ||
        (!survey_options->conda_build && !survey_conda(plan->survey)))
        return (struct list){0};
    struct install_plan install = new_conda_environment(plan->survey, format("gcc-%d", major));
    struct list request =
        LIST("-c", "conda-forge", format("gxx_%s=%d", survey_options->target->conda, major));
    return LIST(with_commands(install, making_conda(plan->survey, install, request)));
}

struct list automatic_plans(struct list plans)
{
    struct list automatic = {0};
    FOR_EACH (const struct install_plan, install, plans)
        if (!install->is_manual)
            list_add(&automatic, install);
    return automatic;
}
