#include "doctor/torch_fit.h"

#include "base/paths.h"
#include "choose/compatibility.h"
#include "choose/hardware.h"
#include "choose/torch.h"
#include "choose/usable_gpus.h"
#include "common/embedded_code.h"
#include "common/package_managers.h"
#include "os/files.h"
#include "survey/python.h"

#include <limits.h>

/* #define NVCC_FLAGS_EXTRA "-gencode;arch=compute_75,code=sm_75;-gencode;..." */
struct list torch_architectures(struct survey *survey, struct torch torch)
{
    const char *header = read_text(path_join(torch.site, "torch/include/ATen/cuda/CUDAConfig.h"));
    struct list codes = {0};
    FOR_EACH (const char, word,
              split(before(after(header, "define NVCC_FLAGS_EXTRA"), "\n"), " ;,\"\r"))
        if (starts_with(word, "code="))
            list_add(&codes, after(word, "="));
    const struct arch_request *requested = arch_parse(join(codes, " "));
    const struct binary *library = requested || survey->options.probe != PROBE_ALWAYS
                                       ? NULL
                                       : binary_at(survey, path_join(torch.site, TORCH_LIBRARY));
    if (library) {
        struct gpu_code code = binary_gpu_code(library);
        return code_architectures(&code);
    }
    return requested ? requested->exact : (struct list){0};
}

static int oldest_driver_cuda(struct plan *plan)
{
    const struct node *oldest = oldest_driver_node(plan);
    return oldest ? oldest->driver_cuda : 0;
}

struct torch_fit torch_fit(struct plan *plan)
{
    struct torch torch = plan_torch(plan);
    if (!torch.file || !plan_gpus(plan).count)
        return (struct torch_fit){.kind = TORCH_FITS};
    int driver = oldest_driver_cuda(plan);
    if (!torch.cuda && driver)
        return (struct torch_fit){.kind = TORCH_WITHOUT_CUDA};
    if (!torch.cuda)
        return (struct torch_fit){.kind = TORCH_FITS};

    struct list code = torch_architectures(plan->survey, torch);
    enum driver_support support = driver_support(torch.cuda, driver);
    FOR_EACH (const struct gpu, gpu, distinct_capabilities(plan_gpus(plan)))
        if (code.count && !runs_on(code, torch.cuda, gpu->capability, support == DRIVER_FINE) &&
            can_use_capability(plan, gpu->capability))
            return (struct torch_fit){.kind = TORCH_LACKS_GPU, .gpu = gpu};
    if (support == DRIVER_TOO_OLD)
        return (struct torch_fit){.kind = TORCH_NEEDS_NEWER_DRIVER};
    return (struct torch_fit){.kind = TORCH_FITS};
}

static bool build_serves(const struct torch_build *build, int lowest, int capability)
{
    if (capability == THOR)
        return build->has_thor;
    return capability >= lowest && capability <= build->highest &&
           takes_code_of_family(capability, build->cuda);
}

static bool build_can_be_installed(struct plan *plan, const struct torch_build *build, int driver)
{
    bool on_arm = equal(plan->survey->options.target->name, "aarch64");
    int lowest = on_arm ? build->lowest_on_arm : build->lowest;
    if (!lowest || driver_support(build->cuda, driver) == DRIVER_TOO_OLD ||
        (build->lacks_torchaudio && python_has(plan->survey, "torchaudio")))
        return false;
    FOR_EACH (const struct gpu, gpu, distinct_capabilities(plan_usable_gpus(plan))) {
        /* A Jetson's driver comes with its JetPack, and is given no benefit of the doubt. */
        if (!build_serves(build, lowest, gpu->capability) ||
            (is_tegra(gpu->capability) && driver < build->cuda))
            return false;
    }
    return true;
}

bool torch_build_is_older(const struct torch_build *build, struct torch installed)
{
    return build->last_version &&
           release_parse(installed.version) > release_parse(build->last_version);
}

/* How much of the installed version it keeps, as a release. */
static int version_kept(const struct torch_build *build, struct torch installed)
{
    return release_parse(torch_build_is_older(build, installed) ? build->last_version
                                                                : installed.version);
}

/* Keeping PyTorch's version counts for more than a driver that can also compile PTX, of which
 * PyTorch's own builds have none. */
static const struct torch_build *best_build(struct plan *plan, int driver)
{
    struct torch installed = plan_torch(plan);
    const struct torch_build *best = NULL;
    for (size_t i = 0; torch_build_at(i); i++) {
        const struct torch_build *build = torch_build_at(i);
        if (build->cuda == installed.cuda || !build_can_be_installed(plan, build, driver))
            continue;
        if (!best) {
            best = build;
            continue;
        }
        /* The rows go down in CUDA. Of equals, the first that the driver fully supports is the
         * best, and else the one that is nearest to the driver. */
        int gain = version_kept(build, installed) - version_kept(best, installed);
        if (gain > 0 || (gain == 0 && driver_support(best->cuda, driver) != DRIVER_FINE))
            best = build;
    }
    return best;
}

const struct torch_build *torch_build_to_install(struct plan *plan)
{
    return best_build(plan, oldest_driver_cuda(plan));
}

bool newer_driver_helps_torch(struct plan *plan)
{
    struct torch installed = plan_torch(plan);
    struct list code = torch_architectures(plan->survey, installed);
    bool would_do = installed.cuda;
    FOR_EACH (const struct gpu, gpu, distinct_capabilities(plan_usable_gpus(plan)))
        would_do &= !code.count || runs_on(code, installed.cuda, gpu->capability, true);
    if (would_do)
        return true;
    const struct torch_build *then = best_build(plan, INT_MAX);
    return then && !torch_build_is_older(then, installed);
}

struct load_graph torch_graph(struct plan *plan, struct load_context *context)
{
    struct torch torch = plan_torch(plan);
    const char *path = torch.cuda ? path_join(torch.site, TORCH_LIBRARY) : NULL;
    const struct binary *library = binary_at(plan->survey, path);
    *context = (struct load_context){
        .library_path = shell_variable(plan->survey->environment, "LD_LIBRARY_PATH"),
        .python = true};
    return library && library->elf.state == ELF_WHOLE
               ? survey_load_graph(plan->survey, path, *context)
               : (struct load_graph){0};
}

static struct list shadowed_folders(struct plan *plan)
{
    struct list folders = {0};
    struct load_context context;
    if (!shell_variable(plan->survey->environment, "LD_LIBRARY_PATH"))
        return folders;
    struct load_graph graph = torch_graph(plan, &context);
    /* Symbols are slow to bind, and are worth it only where some library has two copies. */
    bool in_doubt = false;
    FOR_EACH (const struct library_need, need, graph.needs)
        in_doubt |= shipped_copy(plan->survey, need, context) != NULL;
    if (!in_doubt || !graph.complete)
        return folders;
    FOR_EACH (const struct unbound, unbound, survey_unbound(plan->survey, &graph, context))
        if (unbound->shipped && unbound->shipped->step != BY_CACHE &&
            unbound->shipped->step != BY_SYSTEM_FOLDER &&
            unbound->need->got->step == BY_LIBRARY_PATH)
            list_add_once(&folders, path_parent(unbound->shipped->path));
    return folders;
}

struct list torch_shadowed_folders(struct plan *plan)
{
    static const struct survey *asked;
    static struct list folders;
    if (plan->survey != asked)
        folders = shadowed_folders(plan);
    asked = plan->survey;
    return folders;
}
