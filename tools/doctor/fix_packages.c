#include "doctor/fix_packages.h"

#include "base/paths.h"
#include "choose/hardware.h"
#include "choose/toolkit.h"
#include "common/fixes.h"
#include "common/package_managers.h"
#include "doctor/ranking.h"
#include "os/files.h"
#include "survey/python.h"
#include "tables/components.h"
#include "tables/releases.h"

/* `words` start the command. `left_out` is an extra of cuda-toolkit, or NULL. */
static const struct fix *installing_wheels(struct list words, int release, struct list files,
                                           const char *left_out)
{
    struct list extras = {0};
    int major = release_major(release);
    FOR_EACH (const char, file, files) {
        const struct component *row = component_with(file, release);
        if (!row->pip)
            return NULL;
        /* NVIDIA's wheels do not pin each other. Its cuda-toolkit pins them all to one release. */
        if (release >= NVCC_WHEELS_SINCE && row->extra) {
            FOR_EACH (const char, extra, split(row->extra, ","))
                if (!equal(extra, left_out))
                    list_add_once(&extras, extra);
        } else if (row->role <= ROLE_TOOL) {
            list_add_once(&words, format("%s-cu%d==%s.*", row->pip, major, release_text(release)));
        } else {
            list_add_once(&words, format("%s-cu%d", row->pip, major));
        }
    }
    if (extras.count)
        list_add(&words,
                 format("cuda-toolkit[%s]==%s.*", join(extras, ","), release_text(release)));
    return fix_by_running(words);
}

const struct fix *fix_by_pip(struct survey *survey, const char *prefix, int release,
                             struct list files, const char *left_out)
{
    return installing_wheels(pip_install_words(survey, prefix), release, files, left_out);
}

const struct fix *fix_by_new_virtualenv(struct survey *survey, const char *prefix, int release,
                                        struct list files)
{
    const struct platform *platform = survey->options.platform;
    /* No Python is asked about a release whose wheels lack one of the files. */
    if (!installing_wheels((struct list){0}, release, files, NULL))
        return NULL;
    const char *python = native_path(python_in_prefix(platform, prefix));
    prefix = native_path(prefix);
    struct list making = LIST(platform->python_command, "-m", "venv", prefix);
    struct list installing = LIST(python, "-m", "pip", "install");
    if (survey_program(survey, "uv")) {
        making = LIST("uv", "venv", "--no-project", prefix);
        installing = LIST("uv", "pip", "install", "--python", python);
    } else if (!survey_program(survey, platform->python_command)) {
        return NULL;
    } else if (!python_has_ensurepip(survey)) { /* it then borrows the system's pip */
        list_extend(&making, LIST("--without-pip", "--system-site-packages"));
        list_add(&installing, "--ignore-installed");
    }
    return fix_then(fix_by_running(making), installing_wheels(installing, release, files, NULL));
}

/* NULL unless the system's manager has these packages of NVIDIA's repository. */
static const struct fix *from_nvidias_repository(struct survey *survey, struct list packages)
{
    if (!nvidias_repository_has(survey, packages))
        return NULL;
    struct list words = LIST(survey_system_manager() == SYSTEM_APT ? "apt" : "dnf", "install");
    list_extend(&words, packages);
    return fix_as_root(NULL, words);
}

const struct fix *fix_by_nvidias_toolkit(struct survey *survey, int release)
{
    const char *package = format("cuda-toolkit-%s", replace(release_text(release), ".", "-"));
    return from_nvidias_repository(survey, LIST(package));
}

const struct fix *fix_by_debians_toolkit(struct survey *survey)
{
    const char *package = "nvidia-cuda-toolkit";
    if (file_exists(system_path(format("/var/lib/dpkg/info/%s.list", package))))
        return NULL;
    /* Unasked, apt is taken to have it, since the headers that are here came with it. */
    if (may_ask_for_fixes(survey) && !known_to_apt(survey, LIST(package)).count)
        return NULL;
    return fix_as_root(NULL, LIST("apt", "install", package));
}

const struct fix *fix_by_system(struct survey *survey, int release, struct list files)
{
    struct list packages = {0};
    FOR_EACH (const char, file, files) {
        const struct component *row = component_with(file, release);
        const char *name = survey_system_manager() == SYSTEM_APT ? row->apt : row->dnf;
        if (!name)
            return NULL;
        if (row->role != ROLE_SEPARATE)
            name = format("%s-%s", name, replace(release_text(release), ".", "-"));
        else if (ends_with(name, "-cuda"))
            name = format("%s-%d", name, release_major(release));
        list_add_once(&packages, name);
    }
    return from_nvidias_repository(survey, packages);
}

/* NVIDIA's older packages put headers in include/, where conda-forge's would not join them. */
bool is_from_conda_forge(const struct platform *platform, const struct toolkit *toolkit)
{
    return toolkit->layout == LAYOUT_CONDA && toolkit->version >= CONDA_FORGE_SINCE &&
           (!platform->has_targets || contains(toolkit->includedir, "/targets/"));
}

/* `forge` tells conda-forge from NVIDIA's channel. */
static struct list conda_request(const struct survey_options *survey_options, int release,
                                 bool forge, struct list files)
{
    const char *version = release_text(release);
    /* conda-forge gives what a label on NVIDIA's channel lacks, such as cuDNN and libgcc. */
    const char *label = format("nvidia/label/cuda-%s.0", version);
    struct list words = forge ? LIST("-c", "conda-forge", format("cuda-version=%s", version))
                              : LIST("-c", label, "-c", "conda-forge");
    FOR_EACH (const char, file, files) {
        const struct component *row = component_with(file, release);
        const char *name = row->conda;
        if (ends_with(name, "_"))
            name = format(
                "%s%s", name,
                or_else(survey_options->platform->conda_platform, survey_options->target->conda));
        /* Of the split packages on NVIDIA's channel, only the profiler's and CCCL's are known by
         * name. */
        if (!forge && row->role != ROLE_SEPARATE && !equal(file, "cuda_profiler_api.h") &&
            !equal(name, "cuda-cccl"))
            list_add_once(&words, format("cuda-toolkit=%s", version));
        else if (row->role <= ROLE_TOOL)
            list_add_once(&words, format("%s=%s", name, version));
        else
            list_add_once(&words, name);
    }
    return words;
}

struct list conda_request_for(const struct survey_options *survey_options,
                              const struct toolkit *toolkit, struct list files)
{
    return conda_request(survey_options, toolkit->version,
                         is_from_conda_forge(survey_options->platform, toolkit), files);
}

int oldest_for_conda(struct plan *plan, int release)
{
    int oldest = release;
    if (release <= CONDA_FORGE_UNTIL)
        return oldest;
    int first_of_major = CUDA_RELEASE(release_major(release), 0);
    for (;;) {
        int older = release_at_most(oldest - 1)->cuda;
        if (older < first_of_major) /* the table has no row of this major version */
            older = first_of_major;
        if (older == oldest || release_drawbacks(plan, older) > release_drawbacks(plan, release))
            return oldest;
        oldest = older;
    }
}

bool conda_has_release(struct plan *plan, int release)
{
    if (plan_driver_kind(plan) != DRIVER_TEGRA)
        return release >= NVIDIA_CHANNEL_SINCE;
    FOR_EACH (const struct gpu, gpu, plan_gpus(plan))
        if (gpu->capability < ORIN)
            return false;
    return release >= CONDA_TEGRA_SINCE;
}

struct list whole_conda_request(struct plan *plan, int oldest, int release, struct list files)
{
    const struct survey_options *survey_options = &plan->survey->options;
    bool forge = release >= CONDA_FORGE_SINCE;
    struct list request = conda_request(survey_options, release, forge, files);
    if (forge)
        list_add(&request, survey_options->platform->conda_stub_package);
    /* conda would take the build for Arm servers. */
    if (plan_driver_kind(plan) == DRIVER_TEGRA && release < ONE_ARM_TOOLKIT_SINCE)
        list_add(&request, "arm-variant=*=tegra");
    if (oldest == release)
        return request;
    /* Each package requires the cuda-version of its own release, so that one bounds them all. */
    struct list bounded = {0};
    FOR_EACH (const char, word, request) {
        if (starts_with(word, "cuda-version="))
            list_add(&bounded,
                     format("cuda-version>=%s,<=%s", release_text(oldest), release_text(release)));
        else
            list_add(&bounded, before(word, "="));
    }
    return bounded;
}

const char *environment_name(int oldest, int release)
{
    if (oldest == release)
        return format("cuda-%s", release_text(release));
    return format("cuda-%d", release_major(release));
}

/* Miniconda stops to ask for consent to its default channels, even if nothing comes from them. */
static const struct fix *calling_conda(struct survey *survey, const char *verb, const char *prefix,
                                       struct list request)
{
    const char *conda = or_else(survey_conda(survey), "conda");
    struct list words = LIST(conda, verb, "-p", native_path(prefix), "--override-channels");
    list_extend(&words, request);
    return fix_by_running(words);
}

const struct fix *fix_by_new_conda(struct survey *survey, const char *prefix, struct list request)
{
    return calling_conda(survey, "create", prefix, request);
}

static struct list without_channels(struct list request)
{
    while (equal(list_at(request, 0), "-c"))
        request = list_from(request, 2);
    return request;
}

const struct fix *fix_by_conda(struct survey *survey, const char *prefix, struct list request)
{
    if (survey->options.conda_build)
        return fix_by_advice("Add these to the recipe's requirements: %s",
                             join(without_channels(request), " "));
    /* pixi would undo at its next start whatever conda had installed. */
    if (contains(prefix, "/.pixi/envs/")) {
        struct list words =
            LIST("pixi", "add", "--manifest-path", native_path(path_above(prefix, 3)));
        list_extend(&words, without_channels(request));
        return fix_by_running(words);
    }
    if (!file_exists(path_join(prefix, "conda-meta")))
        return fix_by_new_conda(survey, prefix, request);
    return calling_conda(survey, "install", prefix, request);
}

const struct fix *solved_for_nodes(struct plan *plan, const struct fix *conda)
{
    const struct node *node =
        plan->request.build_for == FOR_NODES ? oldest_driver_node(plan) : NULL;
    if (!node || !node->driver_cuda || os_variable("CONDA_OVERRIDE_CUDA"))
        return conda;
    return fix_then(fix_by_setting("CONDA_OVERRIDE_CUDA", release_text(node->driver_cuda)), conda);
}

const struct fix *fix_by_module(struct plan *plan, int release)
{
    if (plan->request.toolkit || plan->survey->options.conda_build)
        return NULL;
    const struct module *best = NULL;
    const struct module *loaded = NULL;
    unsigned least = release_drawbacks(plan, release) | OTHER_TORCH_MINOR;
    FOR_EACH (const struct module, module, survey_cuda_modules(plan->survey)) {
        unsigned drawbacks = module->release ? release_drawbacks(plan, module->release) : least;
        if (module->is_loaded) {
            loaded = module;
        } else if (drawbacks <= least) {
            best = module;
            least = drawbacks;
        }
    }
    if (!best)
        return NULL;
    if (loaded)
        return fix_by_running(LIST("module", "switch", loaded->name, best->name));
    return fix_by_running(LIST("module", "load", best->name));
}
