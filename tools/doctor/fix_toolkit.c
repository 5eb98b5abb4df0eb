#include "doctor/fix_toolkit.h"

#include "base/paths.h"
#include "choose/hardware.h"
#include "choose/toolkit.h"
#include "choose/toolkit_parts.h"
#include "choose/torch.h"
#include "common/builds.h"
#include "common/fixes.h"
#include "common/package_managers.h"
#include "doctor/fix_packages.h"
#include "doctor/ranking.h"
#include "doctor/trial.h"
#include "os/files.h"
#include "survey/installed.h"
#include "survey/packages.h"
#include "survey/python.h"
#include "survey/survey.h"
#include "survey/toolkit_search.h"
#include "tables/components.h"
#include "tables/releases.h"

enum { OTHERS_TRIED = 3 };

/* Every variable that names a toolkit must follow, or builds would mix two. */
static const struct fix *name_root(struct plan *plan, const char *root, const char *nvcc,
                                   bool own_bin)
{
    const struct fix *fix = NULL;
    FOR_EACH (const struct build_variable, variable, toolkit_variables()) {
        const char *value = variable->content == HOLDS_NVCC ? nvcc : root;
        if (equal(variable->name, "CUDA_HOME") || user_variable(this_environment(), variable->name))
            fix = fix_then(fix, fix_by_setting(variable->name, value));
    }
    if (shell_variable(this_environment(), SETTINGS_RECORD) || (nvcc && !own_bin))
        return fix_then(fix, fix_by_settings(&plan->invocation));
    if (nvcc)
        return fix_then(fix, fix_by_putting_first("PATH", path_parent(nvcc)));
    return fix;
}

const struct fix *fix_by_using(struct plan *plan, const struct toolkit *toolkit)
{
    if (plan->request.toolkit)
        return fix_by_advice("Give --toolkit the folder %s.", toolkit->root);

    return name_root(plan, toolkit->root, toolkit->nvcc,
                     toolkit->layout == LAYOUT_PLAIN || toolkit->layout == LAYOUT_WHEELS);
}

const struct fix *fix_by_nvcc_on_path(struct plan *plan, const struct toolkit *toolkit)
{
    /* Any other layout has more than CUDA's programs in that folder. */
    if (toolkit->layout == LAYOUT_PLAIN)
        return fix_by_putting_first("PATH", path_parent(toolkit->nvcc));
    return fix_by_settings(&plan->invocation);
}

/* NVIDIA's older packages put headers in include/, where conda-forge's would not join them. */
static bool is_from_conda_forge(const struct platform *platform, const struct toolkit *toolkit)
{
    return toolkit->layout == LAYOUT_CONDA && toolkit->version >= CONDA_FORGE_SINCE &&
           (!platform->has_targets || contains(toolkit->includedir, "/targets/"));
}

/* The nvcc that a toolkit at `root` will have once these files are installed, or NULL. */
static const char *nvcc_to_come(const char *root, struct list files)
{
    return list_has(files, "nvcc") ? path_join(root, program_file("bin/nvcc")) : NULL;
}

static const char *at_home(struct survey *survey, const char *name)
{
    return path_join(or_else(survey_home(survey), "/opt"), name);
}

const char *virtualenv_for(struct plan *plan, int release)
{
    const struct python *python = survey_python(plan->survey);
    /* PyTorch needs the wheels that it came with. */
    if (plan_torch(plan).cuda && plan_torch(plan).cuda != release)
        return NULL;
    if (!python->isolated)
        return NULL;
    /* In a conda environment that has no Python, the pip on PATH is the system's. */
    bool lacks_python = !python->site && survey_exists(path_join(python->prefix, "conda-meta"));
    return lacks_python ? NULL : python->prefix;
}

static const struct fix *into_wheels(struct plan *plan, int release, struct list files)
{
    const struct python *python = survey_python(plan->survey);
    const struct toolkit *current = candidate_toolkit(plan, 0);
    if (!virtualenv_for(plan, release))
        return NULL;
    const struct fix *fix = fix_by_pip(plan->survey, python->prefix, release, files);
    if (!fix || !current || (current->layout == LAYOUT_WHEELS && current->version <= release))
        return fix;
    if (!python->site)
        return NULL;
    const char *root = path_join(python->site, "nvidia/cuda_runtime");
    if (release >= NVCC_WHEELS_SINCE)
        root = format("%s/nvidia/cu%d", python->site, release_major(release));
    return fix_then(fix, name_root(plan, root, nvcc_to_come(root, files), true));
}

static const struct fix *into_new_virtualenv(struct plan *plan, int release, struct list files)
{
    const char *prefix = at_home(plan->survey, "cuda-venv");
    const struct fix *install = fix_by_pip(plan->survey, prefix, release, files);
    if (!install || plan->survey->scope.platform->shell != SHELL_SH || candidate_toolkit(plan, 0) ||
        survey_python(plan->survey)->isolated || plan_torch(plan).file ||
        !survey_program(plan->survey, "python3"))
        return NULL;
    return fix_then(fix_then(fix_by_running(LIST("python3", "-m", "venv", prefix)),
                             fix_by_setting("VIRTUAL_ENV", prefix)),
                    fix_then(fix_by_putting_first("PATH", path_join(prefix, "bin")), install));
}

const char *conda_environment_for(struct plan *plan, int release)
{
    const struct environment *environment = plan->survey->environment;
    const struct toolkit *current = candidate_toolkit(plan, 0);
    if (release < CONDA_FORGE_SINCE)
        return NULL;
    /* One of our own is named for its release, and programs may need it as it is. */
    if (current && current->conda_prefix && is_own_environment(current->conda_prefix))
        return NULL;
    if (current)
        return is_from_conda_forge(plan->survey->scope.platform, current) ? current->conda_prefix
                                                                          : NULL;
    if (user_variable(environment, "VIRTUAL_ENV"))
        return NULL;
    return folder_named(user_variable(environment, "CONDA_PREFIX"));
}

static const struct fix *into_active_conda(struct plan *plan, int release, struct list files)
{
    const struct scope *scope = &plan->survey->scope;
    const char *prefix = conda_environment_for(plan, release);
    if (!scope->conda_build && !prefix)
        return NULL;
    int oldest = oldest_for_conda(plan, release);
    return fix_by_conda(plan->survey, prefix, whole_conda_request(scope, oldest, release, files));
}

static const struct fix *into_new_conda(struct plan *plan, int release, struct list files)
{
    const struct scope *scope = &plan->survey->scope;
    if (!survey_conda(plan->survey) || release < NVIDIA_CHANNEL_SINCE)
        return NULL;
    int oldest = oldest_for_conda(plan, release);
    struct list request = whole_conda_request(scope, oldest, release, files);
    const char *prefix = at_home(plan->survey, environment_name(oldest, release));
    const char *root = prefix;
    if (scope->platform->conda_folder)
        root = path_join(prefix, scope->platform->conda_folder);
    return fix_then(fix_by_conda(plan->survey, prefix, request),
                    name_root(plan, root, nvcc_to_come(root, files), true));
}

static const struct fix *into_system(struct plan *plan, int release)
{
    const char *version = release_text(release),
               *root = system_path(format("/usr/local/cuda-%s", version));
    const struct fix *install =
        fix_by_system_packages(LIST(format("cuda-toolkit-%s", replace(version, ".", "-"))));
    return install ? fix_then(install, name_root(plan, root,
                                                 path_join(root, program_file("bin/nvcc")), true))
                   : NULL;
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
    struct list wanted = {0};
    list_extend(&wanted, files);
    list_extend(&wanted, request->headers);
    FOR_EACH (const char, file, wanted)
        if (component_with(file, release))
            list_add(&all, file);
    return all;
}

/* Only --install can finish what it began in an environment. NULL where it began nothing. */
static const struct fix *finishing(struct plan *plan, const char *prefix)
{
    if (!unfinished_files(prefix).count)
        return NULL;
    return fix_under_run(installing(&plan->invocation), LIST("nvcc", "--version"));
}

/* By the first way that this machine has. NULL where it has none. */
static const struct fix *install(struct plan *plan, int release, struct list files)
{
    files = all_needed(plan, release, files);
    const struct fix *fix = finishing(plan, survey_python(plan->survey)->prefix);
    if (!fix)
        fix = fix_by_module(plan, release);
    if (!fix)
        fix = into_active_conda(plan, release, files);
    if (plan->request.toolkit) /* any other way would install somewhere else */
        return fix;
    if (!fix)
        fix = into_wheels(plan, release, files);
    if (!fix)
        fix = into_new_conda(plan, release, files);
    if (!fix)
        fix = into_system(plan, release);
    if (!fix)
        fix = into_new_virtualenv(plan, release, files);
    return fix;
}

static const struct fix *by_hand(struct plan *plan, int release)
{
    const struct scope *scope = &plan->survey->scope;
    /* The installer holds the files of its own processor alone. */
    if (scope->target != this_processor() && !scope->sysroot &&
        equal(scope->target->name, "aarch64"))
        return fix_by_advice("Install CUDA %s with NVIDIA's packages for cross-compiling: "
                             "cuda-cross-sbsa for servers, or cuda-cross-aarch64 for Jetsons.",
                             release_text(release));
    const char *advice = scope->platform->install_advice;
    const char *how_to_name = plan->request.toolkit ? "give --toolkit" : "set CUDA_HOME to";
    advice = replace(advice, "{version}", release_text(release));
    if (user_variable(plan->survey->environment, "MODULEPATH"))
        advice = format(
            "First look for a module to load, with `module avail cuda`. If there is none: %s",
            advice);
    return fix_by_advice("%s", replace(advice, "{name}", how_to_name));
}

int release_for_pip(struct plan *plan, int release)
{
    int by_pip = best_release(plan, NVCC_WHEELS_SINCE, release);
    return release_drawbacks(plan, by_pip) <= release_drawbacks(plan, release) ? by_pip : 0;
}

/* Without conda, only CUDA 13 has an nvcc to install. */
static const struct fix *install_best(struct plan *plan, int release, struct list files)
{
    const struct fix *fix = install(plan, release, files);
    if (!fix && release_for_pip(plan, release))
        fix = install(plan, release_for_pip(plan, release), files);
    return fix ? fix : by_hand(plan, release);
}

static struct list request_for_toolkit(const struct scope *scope, const struct toolkit *toolkit,
                                       struct list files)
{
    return conda_request(scope, toolkit->version, is_from_conda_forge(scope->platform, toolkit),
                         files);
}

static const struct fix *adding_wheels(struct survey *survey, const struct toolkit *toolkit,
                                       struct list files)
{
    const struct fix *fix =
        fix_by_pip(survey, toolkit_environment(survey, toolkit), toolkit->version, files);
    /* That wheel meets the requirement, so pip would otherwise do nothing. */
    if (fix && list_has(files, "cicc") && has_broken_wheel(toolkit, "nvidia-nvvm"))
        list_add(&((struct step *)list_last(fix->steps))->words, "--upgrade");
    return fix;
}

const struct fix *fix_in_place(struct survey *survey, const struct toolkit *toolkit,
                               struct list files)
{
    const struct scope *scope = &survey->scope;
    if (toolkit->layout == LAYOUT_CONDA)
        return fix_by_conda(survey, toolkit->conda_prefix,
                            request_for_toolkit(scope, toolkit, files));
    if (toolkit->layout == LAYOUT_WHEELS)
        return adding_wheels(survey, toolkit, files);
    if (toolkit->layout == LAYOUT_DISTRIBUTION && survey_system_manager() == SYSTEM_APT) {
        if (survey_exists(system_path("/var/lib/dpkg/info/nvidia-cuda-toolkit.list")))
            return NULL;
        return fix_by_system_packages(LIST("nvidia-cuda-toolkit"));
    }
    if (starts_with(toolkit->root, system_path("/usr/local/cuda")))
        return fix_by_system(toolkit->version, files);
    return NULL;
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

static const struct fix *add_at_own_release(struct plan *plan, const struct toolkit *toolkit,
                                            struct list files)
{
    int release = toolkit->version;
    const struct fix *fix = finishing(plan, toolkit_environment(plan->survey, toolkit));
    if (!fix)
        fix = fix_in_place(plan->survey, toolkit, files);
    if (!fix)
        fix = install(plan, release, files);
    return fix ? fix : by_hand(plan, release);
}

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

int release_to_get(struct plan *plan)
{
    return best_release(plan, 0, preferred_release(plan));
}

const struct fix *fix_by_getting(struct plan *plan, struct list files)
{
    int release = release_to_get(plan);
    if (release_drawbacks(plan, release) & UNMET_REQUIREMENTS)
        return fix_by_advice(
            "Ask for less: no release of CUDA that this program knows meets all of %s.",
            join(plan->invocation.options, " "));
    return install_best(plan, release, files);
}

/* The best installed toolkit that is better than the chosen one and is rid of `unwanted`; or NULL.
 */
static const struct toolkit *better_installed(struct plan *plan, unsigned unwanted,
                                              unsigned attainable)
{
    const struct toolkit *current = plan_toolkit(plan);
    const struct toolkit *best = NULL;
    unsigned least = all_drawbacks(plan, current);
    FOR_EACH (const struct toolkit, toolkit, survey_all_toolkits(plan->survey)) {
        if (current->nvcc && !toolkit->nvcc)
            continue;
        unsigned drawbacks = all_drawbacks(plan, toolkit);
        if (drawbacks & (unwanted | UNMET_REQUIREMENTS))
            continue;
        /* One that is here already need not be PyTorch's exact release. */
        if (drawbacks < least && drawbacks <= (attainable | OTHER_TORCH_MINOR)) {
            best = toolkit;
            least = drawbacks;
        }
    }
    return best;
}

const struct fix *fix_by_other_toolkit(struct plan *plan, unsigned unwanted)
{
    const struct toolkit *current = plan_toolkit(plan);
    int release = best_release(plan, 0, current->version);
    unsigned attainable = release_drawbacks(plan, release);
    const struct toolkit *installed = better_installed(plan, unwanted, attainable);
    if (installed)
        return fix_by_using(plan, installed);
    if (attainable & unwanted || attainable >= all_drawbacks(plan, current))
        return NULL;
    return install_best(plan, release, (struct list){0});
}

/* Where other fixes of the report move the chosen toolkit to a better release, the files are added
 * there. Adding them at its own release would take it back. NULL where nothing moves it. */
static const struct fix *add_at_better_release(struct plan *plan, struct list files)
{
    const struct toolkit *current = plan_toolkit(plan);
    int release = best_release(plan, 0, current->version);
    unsigned attainable = release_drawbacks(plan, release);
    if (attainable >= release_drawbacks(plan, current->version))
        return NULL;
    const struct toolkit *installed = better_installed(plan, 0, attainable);
    if (installed) {
        struct list lacking = files_lacking(plan, installed, files);
        const struct fix *adding =
            lacking.count ? add_at_own_release(plan, installed, lacking) : NULL;
        return fix_then(adding, fix_by_using(plan, installed));
    }
    const struct fix *fix = install_best(plan, release, files);
    return is_advice(fix) ? NULL : fix;
}

const struct fix *fix_by_adding(struct plan *plan, const struct toolkit *toolkit, struct list files)
{
    FOR_EACH (const char, file, files)
        if (!component_with(file, toolkit->version))
            return fix_by_advice(
                "No package of the toolkit is known to hold %s. Check its spelling, or "
                "install the library that it belongs to in %s.",
                file, toolkit->root);
    const struct fix *fix = NULL;
    if (toolkit == plan_toolkit(plan))
        fix = add_at_better_release(plan, files);
    return fix ? fix : add_at_own_release(plan, toolkit, files);
}

const struct fix *fix_by_aligning(struct plan *plan, struct list packages)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    const struct fix *fix = add_at_better_release(plan, LIST("nvcc"));
    if (fix)
        return fix;
    struct list request = request_for_toolkit(&plan->survey->scope, toolkit, (struct list){0});
    FOR_EACH (const char, name, packages)
        list_add_once(&request, format("%s=%s", name, release_text(toolkit->version)));
    return fix_by_conda(plan->survey, toolkit->conda_prefix, request);
}

const struct fix *fix_by_aligning_nvrtc(struct plan *plan)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    /* PyTorch needs the wheels that it came with. */
    if (plan_torch(plan).cuda && plan_torch(plan).cuda != toolkit->version)
        return NULL;
    const char *site = wheel_libraries_for(plan, toolkit)->site;
    const char *prefix = path_above(site, plan->survey->scope.platform->site_depth);
    return fix_by_pip(plan->survey, prefix, toolkit->version, LIST("nvrtc.h"));
}

const struct toolkit *toolkit_that_compiles(struct plan *plan)
{
    const struct toolkit *current = plan_toolkit(plan);
    if (!survey_trial(plan->survey, current))
        return NULL;
    unsigned acceptable = all_drawbacks(plan, current) | OTHER_TORCH_MINOR;
    int tried = 0;
    FOR_EACH (const struct toolkit, toolkit, survey_all_toolkits(plan->survey)) {
        if (toolkit == current || !toolkit->nvcc || all_drawbacks(plan, toolkit) > acceptable)
            continue;
        if (survey_trial(plan->survey, toolkit)->result.end == ATTEMPT_PASSED)
            return toolkit;
        if (++tried == OTHERS_TRIED)
            break;
    }
    return NULL;
}
