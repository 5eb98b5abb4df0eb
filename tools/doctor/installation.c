#include "doctor/installation.h"

#include "base/paths.h"
#include "choose/host_compiler.h"
#include "choose/toolkit.h"
#include "choose/toolkit_parts.h"
#include "choose/torch.h"
#include "common/package_managers.h"
#include "doctor/fix_packages.h"
#include "doctor/fix_toolkit.h"
#include "doctor/ranking.h"
#include "os/files.h"
#include "survey/installed.h"
#include "survey/packages.h"
#include "survey/python.h"
#include "survey/toolkit_search.h"
#include "tables/components.h"
#include "tables/releases.h"

#include <limits.h>

/* What the request lacks */

/* One of each component. */
static struct list common_headers(void)
{
    return LIST("cublas_v2.h", "cufft.h", "curand.h", "cusolverDn.h", "cusparse.h", "nvrtc.h",
                "nvml.h", "nvtx3", "cuda_profiler_api.h", "thrust");
}

bool lacks_host_compiler(struct plan *plan)
{
    const struct host_compiler *choice = plan_host_compiler(plan);
    return list_holds(choice->refused, choice->used) && !choice->accepted;
}

/* The oldest release that accepts a g++ of this machine. 0 where none does, and where conda can
 * bring a g++ for any release. */
static int oldest_release_for_gcc(struct survey *survey)
{
    if (survey_conda_program(survey))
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

static int release_to_install(struct plan *plan)
{
    if (plan->request.toolkit && candidate_toolkit(plan, 0))
        return candidate_toolkit(plan, 0)->version;
    /* One header is worth no other toolkit. */
    FOR_EACH (const struct toolkit, toolkit, survey_all_toolkits(plan->survey))
        if (toolkit_environment(plan->survey, toolkit) &&
            toolkit_drawbacks(plan, toolkit, UNMET_REQUIREMENTS | CANNOT_RUN) == LACKS_HEADER)
            return toolkit->version;
    int release = release_to_get(plan);
    int for_gcc = best_release(plan, oldest_release_for_gcc(plan->survey), release);
    return release_drawbacks(plan, for_gcc) & (UNMET_REQUIREMENTS | CANNOT_RUN) ? release : for_gcc;
}

/* Whether it meets the requirements, and no release that could be installed would run on more of
 * the GPUs, or accept a host compiler where this one accepts none. */
static bool suits(struct plan *plan, const struct toolkit *toolkit)
{
    unsigned drawbacks = toolkit_drawbacks(plan, toolkit, UNMET_REQUIREMENTS | CANNOT_RUN);
    if (drawbacks & UNMET_REQUIREMENTS)
        return false;
    bool has_host_compiler = toolkit == plan_toolkit(plan) && !lacks_host_compiler(plan);
    if (!drawbacks && has_host_compiler)
        return true;
    int release = release_to_install(plan);
    int for_gcc = has_host_compiler ? 0 : oldest_release_for_gcc(plan->survey);
    if (toolkit->version < for_gcc && release >= for_gcc)
        return false;
    return drawbacks <= (release_drawbacks(plan, release) & CANNOT_RUN);
}

/* pixi, and `uv sync`, take out again whatever their lock file does not list. */
static bool follows_lock_file(const char *prefix)
{
    return contains(prefix, "/.pixi/envs/") || is_file(path_join(path_parent(prefix), "uv.lock"));
}

static bool may_add_to(const char *prefix)
{
    if (!prefix || !is_writable(prefix) || follows_lock_file(prefix))
        return false;
    /* Any other Python is the system's. */
    return is_file(path_join(prefix, "pyvenv.cfg")) || is_folder(path_join(prefix, "conda-meta"));
}

/* Another minor version than PyTorch's serves most extensions, so it is worth no whole toolkit. But
 * from CUDA 13, PyTorch's own wheels lack little more than the compiler. */
static bool gives_way_to_pytorchs(struct plan *plan, const struct toolkit *toolkit)
{
    int torch = plan->request.match_torch ? plan_torch(plan).cuda : 0;
    return torch >= NVCC_WHEELS_SINCE && toolkit->version != torch &&
           may_add_to(virtualenv_for(plan, torch)) && release_to_install(plan) == torch;
}

/* The chosen one, or else the best of the others that suit. */
static const struct toolkit *suitable_toolkit(struct plan *plan, struct list broken)
{
    const struct toolkit *chosen = plan_toolkit(plan);
    if (!chosen || (!list_holds(broken, chosen) && suits(plan, chosen)))
        return chosen;
    const struct toolkit *best = NULL;
    FOR_EACH (const struct toolkit, toolkit, survey_all_toolkits(plan->survey)) {
        if (list_holds(broken, toolkit) || !suits(plan, toolkit))
            continue;
        if (!best || all_drawbacks(plan, toolkit) < all_drawbacks(plan, best))
            best = toolkit;
    }
    return best;
}

/* The user has chosen it, so no other takes its place. */
static bool is_named(struct plan *plan, const struct toolkit *toolkit)
{
    return plan->request.toolkit || (toolkit && variable_naming(plan->survey, toolkit));
}

struct shortage find_shortage(struct plan *plan, struct list broken)
{
    bool named = is_named(plan, plan_toolkit(plan));
    const struct toolkit *toolkit = named ? plan_toolkit(plan) : suitable_toolkit(plan, broken);
    if (!toolkit || (!named && gives_way_to_pytorchs(plan, toolkit)))
        return (struct shortage){.broken = broken};
    struct list headers = files_lacking(plan, toolkit, common_headers());
    /* An earlier call, which could not add to this one, may have brought the release whole. */
    if (headers.count && !named)
        FOR_EACH (const struct toolkit, other, survey_all_toolkits(plan->survey))
            if (other->version == toolkit->version && !list_holds(broken, other) &&
                suits(plan, other) && !files_lacking(plan, other, common_headers()).count)
                return (struct shortage){.toolkit = other, .broken = broken};
    return (struct shortage){.toolkit = toolkit, .headers = headers, .broken = broken};
}

/* The ways to get it */

/* The fix is NULL or has steps: only a recipe gets advice, and may_install() has ruled that out. */
static const struct installation *carrying_out(const struct fix *fix, struct installation way)
{
    if (!fix)
        return NULL;
    way.steps = fix->steps;
    return keep(&way, sizeof way);
}

static const struct installation *into_virtualenv(struct plan *plan, const char *prefix,
                                                  int release, struct list files, bool has_cccl)
{
    if (!may_add_to(prefix) || !is_program(python_in_prefix(plan->survey->scope.platform, prefix)))
        return NULL;
    const struct fix *fix = has_cccl ? fix_by_pip_beside_cccl(plan->survey, prefix, release, files)
                                     : fix_by_pip(plan->survey, prefix, release, files);
    return carrying_out(fix, (struct installation){INSTALLER_PIP, prefix, .files = files});
}

/* Adds what it lacks of the files, where pip or conda brought it. */
static const struct installation *into_toolkit(struct plan *plan, const struct toolkit *toolkit,
                                               struct list files)
{
    const char *prefix = toolkit_environment(plan->survey, toolkit);
    files = files_lacking(plan, toolkit, files);
    /* Only the nvcc of the same version may be installed beside that runtime. */
    if (list_has(files, "nvcc") && has_broken_wheel(toolkit, "nvidia-cuda-runtime"))
        return NULL;
    if (toolkit->layout == LAYOUT_WHEELS)
        return into_virtualenv(plan, prefix, toolkit->version, files,
                               header_folder(plan, toolkit, "thrust") != NULL);
    if (!may_add_to(prefix) || !survey_conda_program(plan->survey))
        return NULL;
    return carrying_out(fix_in_place(plan->survey, toolkit, files),
                        (struct installation){INSTALLER_CONDA, prefix, .files = files});
}

static const struct installation *into_empty_conda(struct plan *plan, int release,
                                                   struct list files)
{
    const char *prefix = conda_environment_for(plan, release);
    if (!may_add_to(prefix) || survey_toolkit_named(plan->survey, prefix) ||
        !survey_conda_program(plan->survey))
        return NULL;
    struct list request =
        whole_conda_request(&plan->survey->scope, oldest_for_conda(plan, release), release, files);
    return carrying_out(fix_by_conda(plan->survey, prefix, request),
                        (struct installation){INSTALLER_CONDA, prefix, .files = files});
}

/* The wheels of one major version share their folders, so there is room for one release of each. */
static const struct installation *into_empty_virtualenv(struct plan *plan, int release,
                                                        struct list files)
{
    FOR_EACH (const struct toolkit, wheels,
              wheel_toolkits(plan->survey, survey_python(plan->survey)->sites))
        if (release_major(wheels->version) == release_major(release))
            return NULL;
    return into_virtualenv(plan, virtualenv_for(plan, release), release, files, false);
}

/* NULL where that name is taken, or there is no folder for it. */
static const char *new_own_prefix(struct survey *survey, const char *name)
{
    const char *folder = survey_toolkits_folder(survey);
    if (!folder || survey_own_environments(survey, name).count)
        return NULL;
    return path_join(folder, name);
}

static const struct installation *into_own_conda(struct survey *survey, const char *name,
                                                 struct list request, struct list files)
{
    const char *prefix = new_own_prefix(survey, name);
    if (!prefix || !survey_conda_program(survey))
        return NULL;
    return carrying_out(fix_by_new_conda(survey, prefix, request),
                        (struct installation){INSTALLER_CONDA, prefix, true, .files = files});
}

static const struct installation *into_own_virtualenv(struct survey *survey, int release,
                                                      struct list files)
{
    const char *prefix = new_own_prefix(survey, environment_name(release, release));
    if (!prefix)
        return NULL;
    return carrying_out(fix_by_new_virtualenv(survey, prefix, release, files),
                        (struct installation){INSTALLER_PIP, prefix, true, .files = files});
}

static struct list whole_toolkit(struct plan *plan)
{
    struct list files = LIST("cuda.h", "nvcc");
    list_extend(&files, common_headers());
    list_extend(&files, plan->request.headers);
    return files;
}

static struct list ways_into_own_folder(struct plan *plan, int oldest, int release)
{
    struct list files = whole_toolkit(plan), ways = {0};
    if (release >= NVIDIA_CHANNEL_SINCE)
        list_add(&ways,
                 into_own_conda(plan->survey, environment_name(oldest, release),
                                whole_conda_request(&plan->survey->scope, oldest, release, files),
                                files));
    list_add(&ways, into_own_virtualenv(plan->survey, release, files));
    return ways;
}

static struct list ways_to_get_release(struct plan *plan, int release, struct list broken)
{
    struct list files = whole_toolkit(plan), ways = {0};
    FOR_EACH (const char, file, files)
        if (!component_with(file, release))
            return ways;
    for (size_t i = 0; candidate_toolkit(plan, i); i++) {
        const struct toolkit *toolkit = candidate_toolkit(plan, i);
        if (toolkit->version == release && !list_holds(broken, toolkit))
            list_add(&ways, into_toolkit(plan, toolkit, files));
    }
    if (plan->request.toolkit) /* any other way would install somewhere else */
        return ways;
    list_add(&ways, into_empty_conda(plan, release, files));
    list_add(&ways, into_empty_virtualenv(plan, release, files));
    list_extend(&ways, ways_into_own_folder(plan, oldest_for_conda(plan, release), release));
    return ways;
}

static struct list ways_to_get_toolkit(struct plan *plan, struct list broken)
{
    int release = release_to_install(plan);
    if (release_drawbacks(plan, release) & UNMET_REQUIREMENTS)
        return (struct list){0};
    struct list ways = ways_to_get_release(plan, release, broken);
    if (!ways.count && release_for_pip(plan, release))
        return ways_to_get_release(plan, release_for_pip(plan, release), broken);
    return ways;
}

static struct list ways_to_complete(struct plan *plan, struct shortage shortage)
{
    const struct toolkit *toolkit = shortage.toolkit;
    if (list_holds(shortage.broken, toolkit))
        return (struct list){0};
    if (toolkit_environment(plan->survey, toolkit)) {
        struct list ways = LIST(into_toolkit(plan, toolkit, shortage.headers));
        if (!is_named(plan, toolkit))
            list_extend(&ways, ways_into_own_folder(plan, toolkit->version, toolkit->version));
        return ways;
    }
    /* The system's toolkit compiles, which is worth no second one. Wheels may add to it. */
    const char *site = wheel_libraries_for(plan, toolkit)->site;
    FOR_EACH (const struct toolkit, wheels, wheel_toolkits(plan->survey, LIST(site)))
        if (release_major(wheels->version) == release_major(toolkit->version))
            return LIST(into_toolkit(plan, wheels, shortage.headers));
    return (struct list){0};
}

bool may_install(const struct scope *scope)
{
    return !scope->sysroot && !scope->conda_build && scope->target == this_processor();
}

struct list ways_to_install(struct plan *plan, struct shortage shortage)
{
    if (!may_install(&plan->survey->scope))
        return (struct list){0};
    if (shortage.toolkit)
        return ways_to_complete(plan, shortage);
    return ways_to_get_toolkit(plan, shortage.broken);
}

struct list ways_to_install_compiler(struct plan *plan)
{
    const struct scope *scope = &plan->survey->scope;
    int major = toolkit_compiler_limits(plan->survey, plan_toolkit(plan)).gcc;
    if (!major || !may_install(scope) || scope->platform->compilers != COMPILERS_GNU)
        return (struct list){0};
    if (major == gcc_that_breaks(plan_toolkit(plan)->version))
        major--;
    struct list request =
        LIST("-c", "conda-forge", format("gxx_%s=%d", scope->target->conda, major));
    return LIST(into_own_conda(plan->survey, format("gcc-%d", major), request, (struct list){0}));
}
