#include "choose/toolkit.h"

#include "base/paths.h"
#include "base/text.h"
#include "choose/compatibility.h"
#include "choose/hardware.h"
#include "choose/libraries.h"
#include "choose/toolkit_parts.h"
#include "choose/torch.h"
#include "choose/usable_gpus.h"
#include "os/files.h"
#include "survey/packages.h"
#include "survey/survey.h"
#include "survey/toolkit_search.h"

#include <limits.h>

/* The ranking */

enum { HARDWARE_DRAWBACKS = LACKS_GPU_FEATURES | PTX_UNUSABLE | CANNOT_RUN };

unsigned worst_drawback(unsigned drawbacks)
{
    for (unsigned drawback = WRONG_VERSION; drawback; drawback >>= 1)
        if (drawbacks & drawback)
            return drawback;
    return 0;
}

static unsigned node_drawbacks(const struct node *node, int release,
                               const enum gpu_support by_capability[])
{
    unsigned drawbacks = 0;
    enum driver_support driver = driver_support(release, node->driver_cuda);
    if (driver == DRIVER_MACHINE_CODE_ONLY)
        drawbacks |= PTX_UNUSABLE;
    if (driver == DRIVER_TOO_OLD)
        drawbacks |= NEEDS_NEWER_DRIVER;
    FOR_EACH (const struct gpu, gpu, node->gpus) {
        enum gpu_support support = by_capability[gpu->capability];
        if (support == GPU_DROPPED)
            drawbacks |= DROPS_GPU;
        else if (support != GPU_KNOWN)
            drawbacks |= LACKS_GPU_FEATURES;
        if (support == GPU_BY_PTX && driver != DRIVER_FINE)
            drawbacks |= GPU_UNSERVED;
    }
    return drawbacks;
}

static unsigned hardware_drawbacks(struct plan *plan, const struct toolkit *toolkit)
{
    /* A cluster has many nodes and few kinds of GPU. */
    enum gpu_support by_capability[CAPABILITY_LIMIT] = {GPU_KNOWN};
    FOR_EACH (const struct gpu, gpu, distinct_capabilities(plan_gpus(plan))) {
        enum gpu_support support = target_for_gpu(plan->survey, toolkit, gpu->capability).support;
        if (support != GPU_KNOWN && can_use_capability(plan, gpu->capability))
            by_capability[gpu->capability] = support;
    }
    unsigned drawbacks = 0;
    FOR_EACH (const struct node, node, plan_nodes(plan))
        drawbacks |= node_drawbacks(node, toolkit->version, by_capability);
    return drawbacks;
}

static unsigned match_torch_drawbacks(int torch, int release)
{
    if (torch == release)
        return 0;
    return release_major(torch) == release_major(release) ? UNMATCHED_TORCH_MINOR
                                                          : UNMATCHED_TORCH_MAJOR;
}

unsigned version_drawbacks(struct plan *plan, const struct toolkit *toolkit, unsigned asked)
{
    const struct request *request = &plan->request;
    unsigned drawbacks = 0;
    if (request->cuda_text && !range_has(request->cuda, toolkit->version))
        drawbacks |= WRONG_VERSION;
    if (request->arch && first_unsupported(plan->survey, toolkit, request->arch))
        drawbacks |= LACKS_ARCHITECTURE;
    if (request->match_torch)
        drawbacks |= match_torch_drawbacks(plan_torch(plan).cuda, toolkit->version);
    if (asked & HARDWARE_DRAWBACKS)
        drawbacks |= hardware_drawbacks(plan, toolkit);
    return drawbacks;
}

/* Those that follow from which of its parts are installed. */
static unsigned part_drawbacks(struct plan *plan, const struct toolkit *toolkit)
{
    const struct request *request = &plan->request;
    unsigned drawbacks = 0;
    if (request->required[NEED_NVCC] && missing_compiler_parts(plan->survey, toolkit).count)
        drawbacks |= LACKS_NVCC;
    else if (request->match_torch && missing_compiler_parts(plan->survey, toolkit).count)
        drawbacks |= CANNOT_BUILD_EXTENSIONS;
    if (missing_headers(plan, toolkit, request->headers).count ||
        first_absent_library(plan, toolkit))
        drawbacks |= LACKS_HEADER;
    return drawbacks;
}

unsigned toolkit_drawbacks(struct plan *plan, const struct toolkit *toolkit, unsigned asked)
{
    return (version_drawbacks(plan, toolkit, asked) | part_drawbacks(plan, toolkit)) & asked;
}

/* The choice among those that are installed */

struct toolkit_choice {
    const struct toolkit *named, *chosen;
    bool decided;
};

static bool is_in_recipe(const struct survey *survey, const char *path)
{
    FOR_EACH (const char, name, LIST("PREFIX", "BUILD_PREFIX"))
        if (path_is_within(path, folder_named(user_variable(survey->environment, name))))
            return true;
    return false;
}

/* As compilers do with --sysroot, look inside first. */
static const char *inside_first(const struct survey *survey, const char *path)
{
    return survey->options.sysroot && file_exists(system_path(path)) ? system_path(path) : path;
}

/* `value` is one path, or a list of them. */
static const struct toolkit *named_toolkit(struct survey *survey, const char *value,
                                           struct list parts)
{
    /* A recipe's two prefixes are one toolkit. */
    if (survey->options.conda_build && is_in_recipe(survey, value))
        return survey_toolkit(survey, 0);

    struct list paths = {0};
    bool is_one_path = file_exists(inside_first(survey, value));
    FOR_EACH (const char, path, is_one_path ? LIST(value) : listed_folders(value))
        list_add(&paths, inside_first(survey, path));
    list_extend(&paths, parts);
    name_toolkit_folders(survey, paths);

    list_add_once(&paths, value);
    const struct toolkit *toolkit = NULL;
    FOR_EACH (const char, path, paths)
        if (!toolkit)
            toolkit = survey_toolkit_named(survey, path);
    return toolkit;
}

static struct toolkit_choice *choice_of(struct plan *plan)
{
    if (!plan->toolkit) {
        plan->toolkit = NEW(struct toolkit_choice);
        if (plan->request.toolkit)
            plan->toolkit->named =
                named_toolkit(plan->survey, plan->request.toolkit, plan->request.toolkit_parts);
    }
    return plan->toolkit;
}

const struct toolkit *candidate_toolkit(struct plan *plan, size_t index)
{
    if (plan->request.toolkit)
        return index == 0 ? choice_of(plan)->named : NULL;
    return survey_toolkit(plan->survey, index);
}

unsigned deciding_drawbacks(struct plan *plan, const struct toolkit *toolkit)
{
    unsigned asked = UNMET_REQUIREMENTS | CANNOT_BUILD_EXTENSIONS | UNMATCHED_TORCH_MINOR;
    if (plan->request.build_for == FOR_NODES && !variable_naming(plan->survey, toolkit))
        asked |= CANNOT_RUN;
    return toolkit_drawbacks(plan, toolkit, asked);
}

static const struct toolkit *best_candidate(struct plan *plan)
{
    if (plan->request.toolkit_in_use) {
        const struct toolkit *in_use =
            survey_toolkit_named(plan->survey, plan->request.toolkit_in_use);
        if (in_use && !toolkit_drawbacks(plan, in_use, UNMET_REQUIREMENTS))
            return in_use;
    }
    const struct toolkit *best = NULL;
    unsigned least = UINT_MAX;
    /* The search stops at one that nothing stands against. */
    for (size_t i = 0; least && candidate_toolkit(plan, i); i++) {
        const struct toolkit *toolkit = candidate_toolkit(plan, i);
        unsigned drawbacks = deciding_drawbacks(plan, toolkit);
        if (drawbacks < least && !(drawbacks & UNMET_REQUIREMENTS)) {
            least = drawbacks;
            best = toolkit;
        }
    }
    return best;
}

const struct toolkit *plan_toolkit(struct plan *plan)
{
    struct toolkit_choice *choice = choice_of(plan);
    if (!choice->decided) {
        choice->decided = true;
        choice->chosen = best_candidate(plan);
    }
    return choice->chosen;
}

void adopt_toolkit(struct plan *plan, const char *root, struct list parts)
{
    plan->request.toolkit = root;
    plan->request.toolkit_parts = parts;
    choice_of(plan)->decided = true;
    plan->toolkit->chosen = plan->toolkit->named;
}

int nvrtc_from_wheels(struct plan *plan, const struct toolkit *toolkit)
{
    const struct wheel_libraries *wheels = wheel_libraries_for(plan, toolkit);
    if (toolkit->layout != LAYOUT_WHEELS && !list_has(wheels->packages, "nvidia-cuda-nvrtc"))
        return 0;
    return nvrtc_wheel_release(wheels->site, release_major(toolkit->version));
}
