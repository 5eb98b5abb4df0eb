#include "doctor/fix_toolkit.h"

#include "base/paths.h"
#include "choose/hardware.h"
#include "choose/toolkit.h"
#include "choose/toolkit_parts.h"
#include "choose/torch.h"
#include "common/builds.h"
#include "common/fixes.h"
#include "doctor/fix_packages.h"
#include "doctor/install_plans.h"
#include "doctor/ranking.h"
#include "doctor/trial.h"
#include "survey/installed.h"
#include "survey/packages.h"
#include "survey/python.h"
#include "survey/survey.h"
#include "survey/toolkit_search.h"
#include "tables/components.h"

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

/* Only --install can finish what it began in an environment. NULL where it began nothing. */
static const struct fix *fix_by_finishing(struct plan *plan, const char *prefix)
{
    if (!unfinished_files(prefix).count)
        return NULL;
    return fix_under_run(with_option(&plan->invocation, "--install"), LIST("nvcc", "--version"));
}

/* Its commands, and then the variables that lead builds to what they bring. NULL where nothing
 * would lead there. */
static const struct fix *fix_by_plan(struct plan *plan, const struct install_plan *install)
{
    const struct fix *finishing = fix_by_finishing(plan, install->prefix);
    if (finishing)
        return finishing;
    if (install->root) {
        const char *nvcc = path_join(install->root, program_file("bin/nvcc"));
        bool has_nvcc = install->installer == INSTALLER_SYSTEM || list_has(install->files, "nvcc");
        return fix_then(install->commands,
                        name_root(plan, install->root, has_nvcc ? nvcc : NULL, true));
    }
    /* A new virtualenv is found by the search, unless another toolkit comes before it. Then only
     * its release can tell it from that one. */
    if (!install->is_new || !plan_toolkit(plan))
        return install->commands;
    if (install->release == plan_toolkit(plan)->version)
        return NULL;
    const char *option = format("--cuda=%s", release_text(install->release));
    return fix_then(install->commands, fix_by_settings(with_option(&plan->invocation, option)));
}

static const struct fix *fix_by_first(struct plan *plan, struct list plans)
{
    const struct fix *fix = NULL;
    for (size_t i = 0; !fix && i < plans.count; i++)
        fix = fix_by_plan(plan, plans.items[i]);
    return fix;
}

static const struct fix *by_hand(struct plan *plan, int release)
{
    const struct survey_options *survey_options = &plan->survey->options;
    /* The installer holds the files of its own processor alone. */
    if (survey_options->target != this_processor() && !survey_options->sysroot &&
        equal(survey_options->target->name, "aarch64"))
        return fix_by_advice("Install CUDA %s with NVIDIA's packages for cross-compiling: "
                             "cuda-cross-sbsa for servers, or cuda-cross-aarch64 for Jetsons.",
                             release_text(release));
    /* NVIDIA's runfiles are not for Jetsons. */
    if (plan_driver_kind(plan) == DRIVER_TEGRA)
        return fix_by_advice("Install cuda-toolkit-%s with apt, from the repository of a JetPack "
                             "that has it%s.",
                             replace(release_text(release), ".", "-"),
                             in_container() ? ", or use an image for the host's JetPack" : "");
    const char *advice = survey_options->platform->install_advice;
    const char *how_to_name = plan->request.toolkit ? "give --toolkit" : "set CUDA_HOME to";
    advice = replace(advice, "{version}", release_text(release));
    if (user_variable(plan->survey->environment, "MODULEPATH"))
        advice = format(
            "First look for a module to load, with `module avail cuda`. If there is none: %s",
            advice);
    return fix_by_advice("%s", replace(advice, "{name}", how_to_name));
}

static const struct fix *fix_by_installing(struct plan *plan, int release, struct list plans)
{
    const struct fix *fix = fix_by_finishing(plan, survey_python(plan->survey)->prefix);
    if (!fix)
        fix = fix_by_first(plan, plans);
    return fix ? fix : by_hand(plan, release);
}

static const struct fix *install_best(struct plan *plan, int release, struct list files)
{
    return fix_by_installing(plan, release,
                             plans_to_get_best(plan, release, files, (struct list){0}));
}

static const struct fix *add_at_own_release(struct plan *plan, const struct toolkit *toolkit,
                                            struct list files)
{
    const struct fix *fix = fix_by_finishing(plan, toolkit_environment(plan->survey, toolkit));
    if (!fix)
        fix = fix_by_first(plan, plans_to_add(plan, toolkit, files));
    if (fix)
        return fix;
    return fix_by_installing(plan, toolkit->version,
                             plans_to_get(plan, toolkit->version, files, (struct list){0}));
}

const struct fix *fix_by_getting(struct plan *plan, struct list files)
{
    int release = release_to_install(plan);
    if (release_drawbacks(plan, release) & UNMET_REQUIREMENTS)
        return fix_by_advice(
            "Ask for less: no release of CUDA that this program knows meets all of %s. If a "
            "later release does, name it with --cuda, or update this program.",
            join(plan->invocation.options, " "));
    return install_best(plan, release, files);
}

/* No toolkit meets the requirements, and this one came nearest. --install would choose the release
 * anew, and so does the fix, unless the user can complete this toolkit and --install cannot. */
static const struct fix *add_as_install_would(struct plan *plan, const struct toolkit *toolkit,
                                              struct list files)
{
    const struct install_plan *adding = list_at(plans_to_add(plan, toolkit, files), 0);
    if ((adding && adding->is_manual) ||
        fix_by_finishing(plan, toolkit_environment(plan->survey, toolkit)))
        return NULL;
    const struct fix *fix = fix_by_getting(plan, LIST("nvcc"));
    return is_advice(fix) ? NULL : fix;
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
    int release = release_to_move_to(plan);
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
    int release = release_to_move_to(plan);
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
    else if (!plan_toolkit(plan) && plan->request.required[NEED_NVCC])
        fix = add_as_install_would(plan, toolkit, files);
    return fix ? fix : add_at_own_release(plan, toolkit, files);
}

const struct fix *fix_by_aligning(struct plan *plan, struct list packages)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    const struct fix *fix = add_at_better_release(plan, LIST("nvcc"));
    if (fix)
        return fix;
    struct list request = conda_request_for(&plan->survey->options, toolkit, (struct list){0});
    FOR_EACH (const char, name, packages)
        list_add_once(&request, format("%s=%s", name, release_text(toolkit->version)));
    return solved_for_nodes(plan, fix_by_conda(plan->survey, toolkit->conda_prefix, request));
}

const struct fix *fix_by_aligning_nvrtc(struct plan *plan)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    /* PyTorch needs the wheels that it came with. */
    if (plan_torch(plan).cuda && plan_torch(plan).cuda != toolkit->version)
        return NULL;
    const char *site = wheel_libraries_for(plan, toolkit)->site;
    const char *prefix = path_above(site, plan->survey->options.platform->site_depth);
    return fix_by_pip(plan->survey, prefix, toolkit->version, LIST("nvrtc.h"), NULL);
}

const struct toolkit *toolkit_that_compiles(struct plan *plan)
{
    const struct toolkit *current = plan_toolkit(plan);
    if (!survey_trial(plan, current))
        return NULL;
    unsigned acceptable = all_drawbacks(plan, current) | OTHER_TORCH_MINOR;
    int tried = 0;
    FOR_EACH (const struct toolkit, toolkit, survey_all_toolkits(plan->survey)) {
        if (toolkit == current || !toolkit->nvcc || all_drawbacks(plan, toolkit) > acceptable)
            continue;
        if (survey_trial(plan, toolkit)->result.end == ATTEMPT_PASSED)
            return toolkit;
        if (++tried == OTHERS_TRIED)
            break;
    }
    return NULL;
}
