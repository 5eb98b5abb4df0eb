#include "check/requirements.h"

#include "check/tools.h"
#include "choose/architectures.h"
#include "choose/compatibility.h"
#include "choose/driver.h"
#include "choose/hardware.h"
#include "choose/host_compiler.h"
#include "choose/libraries.h"
#include "choose/link.h"
#include "choose/toolkit.h"
#include "choose/toolkit_parts.h"
#include "choose/torch.h"
#include "os/files.h"
#include "survey/lazy_loader.h"
#include "survey/python.h"
#include "survey/toolkit_search.h"

const char *const need_names[NEED_COUNT] = {"headers", "nvcc", "installed-driver", "gpu"};

enum { TOOLKITS_LISTED = 8 };

static const struct remedy getting_toolkit = {.kind = GET_TOOLKIT};

static struct remedy adding(const struct toolkit *toolkit, struct list files)
{
    return (struct remedy){.kind = ADD_FILES, .toolkit = toolkit, .names = files};
}

static const char *what_there_is(struct plan *plan)
{
    struct list toolkits = {0}, named = {0};
    if (plan->request.toolkit)
        list_add(&toolkits, candidate_toolkit(plan, 0));
    if (!toolkits.count)
        toolkits = survey_all_toolkits(plan->survey);
    FOR_EACH (const struct toolkit, toolkit, toolkits)
        if (named.count < TOOLKITS_LISTED)
            list_add(&named, format("%s in %s", release_text(toolkit->version), toolkit->root));
    if (toolkits.count > named.count)
        list_add(&named, format("and %zu more", toolkits.count - named.count));
    return named.count ? format("Found: %s.", join(named, "; ")) : "No toolkit was found.";
}

static const char *where_it_looked(struct survey *survey)
{
    if (survey->options.conda_build)
        return "the recipe's PREFIX and BUILD_PREFIX";
    if (survey->options.sysroot)
        return format("the usual places below %s", system_path("/"));
    return format("CUDAToolkit_ROOT, CUDA_HOME, CUDA_PATH, CUDA_ROOT, CUDACXX, the active conda "
                  "environment, the nvcc on PATH, %s and the active Python's wheels",
                  survey->options.platform->places_in_words);
}

static const struct finding *lacks_nvcc(struct plan *plan, const struct toolkit *toolkit)
{
    struct list missing = missing_compiler_parts(plan->survey, toolkit);
    struct list wanted = {0};
    /* Wheels and conda keep the compiler in several packages, and that of nvcc brings them all. */
    if (toolkit->layout != LAYOUT_PLAIN)
        list_add(&wanted, "nvcc");
    list_extend(&wanted, missing);
    return finding_with_remedy(plan, adding(toolkit, wanted), F_REQUIREMENT_UNMET,
                               "An nvcc that can compile is required, and CUDA %s in %s has no %s.",
                               release_text(toolkit->version), toolkit->root,
                               join(missing, " or "));
}

static const struct finding *lacks_compiler(struct plan *plan)
{
    const struct host_compiler *compiler = plan_host_compiler(plan);
    if (!compiler->used || compiler->accepted ||
        !(compiler->used->absent || compiler->used->lacks_cxx))
        return NULL;
    return finding_with_remedy(
        plan, (struct remedy){.kind = CHANGE_COMPILER}, F_REQUIREMENT_UNMET,
        "An nvcc that can compile is required, and it has no host compiler for C++.");
}

static const struct fix *fix_by_installing_driver(struct plan *plan)
{
    if (plan->request.build_for != FOR_THIS_MACHINE)
        return fix_by_advice(
            "Leave out this requirement, or use --no-portable: a build for other machines uses "
            "nothing of this one's driver or GPUs.");
    if (survey_kernel(plan->survey)->driver_kind == DRIVER_WSL)
        return fix_by_advice(
            "Install NVIDIA's driver in Windows, which passes it to WSL2. Install none in "
            "Linux.");
    return fix_by_advice(
        "Use a machine with an NVIDIA GPU and its driver (in Docker: docker run --gpus all), or "
        "leave out this requirement.");
}

static bool has_driver(struct plan *plan)
{
    return plan->request.build_for != FOR_THIS_MACHINE ? oldest_driver_node(plan) != NULL
                                                       : plan_driver(plan)->library != NULL;
}

static const struct finding *lacks_toolkit(struct plan *plan, enum need need)
{
    struct remedy remedy = getting_toolkit;
    if (need == NEED_NVCC)
        list_add(&remedy.names, "nvcc");
    return finding_with_remedy(plan, remedy, F_REQUIREMENT_UNMET,
                               "A toolkit is required for its %s, and there is none in %s.",
                               need_names[need], where_it_looked(plan->survey));
}

const struct finding *missing_need(struct plan *plan, enum need need)
{
    if (need == NEED_DRIVER && !has_driver(plan))
        return new_finding(F_REQUIREMENT_UNMET, fix_by_installing_driver(plan),
                           "An installed driver is required, and there is none.");
    if (need == NEED_GPU && !plan_gpus(plan).count && driver_timed_out(plan->survey))
        return new_finding(F_REQUIREMENT_UNMET, fix_by_advice("Give a longer --timeout."),
                           "An NVIDIA GPU is required, and the driver did not answer in time.");
    if (need == NEED_GPU && !plan_gpus(plan).count)
        return new_finding(F_REQUIREMENT_UNMET, fix_by_installing_driver(plan),
                           "An NVIDIA GPU is required, and there is none.");
    if (need == NEED_DRIVER || need == NEED_GPU)
        return NULL;

    const struct toolkit *toolkit = plan_toolkit(plan);
    if (!toolkit)
        return lacks_toolkit(plan, need);
    if (need == NEED_HEADERS)
        return NULL;
    if (missing_compiler_parts(plan->survey, toolkit).count)
        return lacks_nvcc(plan, toolkit);
    return lacks_compiler(plan);
}

static const struct finding *arch_unmet(struct plan *plan, const struct toolkit *toolkit)
{
    const struct arch *wanted = first_unsupported(plan->survey, toolkit, plan->request.arch);
    const char *arch = format("%d%s", wanted->capability, wanted->suffix);
    if (clashes(plan->request.arch->exact, wanted))
        return new_finding(F_REQUIREMENT_UNMET,
                           fix_by_advice("Take %d out of --arch: %s serves that GPU too.",
                                         wanted->capability, arch),
                           "--arch asks for both %d and %s, and nvcc refuses the two together.",
                           wanted->capability, arch);
    struct list known = {0};
    FOR_EACH (const struct arch, each, toolkit_architectures(plan->survey, toolkit))
        list_add(&known, format("%d", each->capability));
    return finding_with_remedy(plan, getting_toolkit, F_REQUIREMENT_UNMET,
                               "--arch asks for %s, and CUDA %s compiles only for %s. %s", arch,
                               release_text(toolkit->version), join(known, " "),
                               what_there_is(plan));
}

static const struct finding *header_missing(struct plan *plan, const struct toolkit *toolkit)
{
    struct list missing = missing_headers(plan, toolkit, plan->request.headers);
    if (!toolkit)
        return finding_with_remedy(plan, getting_toolkit, F_HEADER_MISSING,
                                   "%s is required, and no toolkit was found.",
                                   join(missing, ", "));
    if (!missing.count) { /* a required library has its header, and lacks something else */
        const struct toolkit_library *library = first_absent_library(plan, toolkit);
        return new_finding(F_REQUIREMENT_UNMET, fix_by_advice("%s", library->fix), "%s",
                           library->lack);
    }
    return finding_with_remedy(plan, adding(toolkit, missing), F_HEADER_MISSING,
                               "CUDA %s in %s has no %s, and no other toolkit will do.",
                               release_text(toolkit->version), toolkit->root, join(missing, ", "));
}

static const struct finding *torch_unmet(struct plan *plan)
{
    struct torch torch = plan_torch(plan);
    const char *prefix = survey_python(plan->survey)->prefix;
    if (!torch.file)
        return finding_with_remedy(plan, (struct remedy){.kind = GET_PYTORCH}, F_REQUIREMENT_UNMET,
                                   "--match-torch was given, and there is no PyTorch in %s.",
                                   or_else(prefix, "any active environment"));
    if (!torch.cuda)
        return new_finding(
            F_REQUIREMENT_UNMET,
            fix_by_advice("Install a build of PyTorch for CUDA: https://pytorch.org/get-started"),
            "--match-torch was given, and this PyTorch was built without CUDA (%s).", torch.file);
    return finding_with_remedy(
        plan, getting_toolkit, F_TORCH_UNMATCHED,
        "PyTorch was built with CUDA %s, so its extensions need a toolkit %d.x. %s",
        release_text(torch.cuda), release_major(torch.cuda), what_there_is(plan));
}

/* With no toolkit at all, the driver's own API may still be what --cuda asks for. */
static unsigned unmet_without_toolkit(struct plan *plan)
{
    const struct request *request = &plan->request;
    if (request->cuda_text && !range_has(request->cuda, plan_version(plan)))
        return WRONG_VERSION;
    if (request->match_torch)
        return UNMATCHED_TORCH_MAJOR;
    return request->headers.count ? LACKS_HEADER : 0;
}

static unsigned worst_unmet(struct plan *plan, const struct toolkit *toolkit)
{
    if (!toolkit)
        return unmet_without_toolkit(plan);
    return worst_drawback(toolkit_drawbacks(plan, toolkit, UNMET_REQUIREMENTS));
}

/* Speaks of the toolkit that came nearest. */
static const struct finding *toolkit_unmet(struct plan *plan)
{
    const struct request *request = &plan->request;
    const struct toolkit *nearest = candidate_toolkit(plan, 0);
    if (request->toolkit && !nearest)
        return new_finding(
            F_REQUIREMENT_UNMET,
            fix_by_advice("Give --toolkit the folder that holds include/cuda.h and bin/nvcc."),
            "--toolkit names %s, which has no cuda.h for %s. %s", request->toolkit,
            plan->survey->options.target->name, what_there_is(plan));
    for (size_t i = 1; candidate_toolkit(plan, i); i++)
        if (worst_unmet(plan, candidate_toolkit(plan, i)) < worst_unmet(plan, nearest))
            nearest = candidate_toolkit(plan, i);

    switch (worst_unmet(plan, nearest)) {
    case WRONG_VERSION:
        return finding_with_remedy(plan, getting_toolkit, F_REQUIREMENT_UNMET,
                                   "CUDA %s is required. %s", request->cuda_text,
                                   what_there_is(plan));
    case UNMATCHED_TORCH_MAJOR:
        return torch_unmet(plan);
    case LACKS_ARCHITECTURE:
        return arch_unmet(plan, nearest);
    case LACKS_NVCC:
        return lacks_nvcc(plan, nearest);
    case LACKS_HEADER:
        return header_missing(plan, nearest);
    default:
        return NULL;
    }
}

static const struct finding *nodes_unmet(struct plan *plan)
{
    const char *target = plan->survey->options.target->name, *other = NULL;
    struct list foreign = {0}, unknown = {0};
    FOR_EACH (const struct node, node, plan->request.nodes) {
        if (!other && !equal(node->processor, target))
            other = node->processor;
        if (equal(node->processor, other))
            list_extend(&foreign, node->hosts);
        bool known = true;
        FOR_EACH (const struct gpu, gpu, node->gpus)
            known &= gpu->capability != 0;
        if (!known && !plan->request.arch)
            list_extend(&unknown, node->hosts);
    }
    if (other)
        return new_finding(
            F_REQUIREMENT_UNMET,
            fix_by_advice("Build for those nodes apart, with --target %s and only their snapshots.",
                          other),
            "The build is for the processor %s, and these nodes have %s: %s.", target, other,
            name_hosts(foreign));
    if (unknown.count)
        return new_finding(
            F_REQUIREMENT_UNMET,
            fix_by_advice("Take those snapshots again where the driver works, or state the "
                          "architectures with --arch."),
            "The snapshots of these nodes do not say what their GPUs are: %s.",
            name_hosts(unknown));
    return NULL;
}

static const struct finding *link_unmet(struct plan *plan)
{
    if (plan->request.link == LINK_ANY || plan_link(plan)->kind != LINK_ANY)
        return NULL;
    if (plan->request.link != LINK_DRIVER)
        return finding_with_remedy(
            plan, getting_toolkit, F_REQUIREMENT_UNMET,
            "--link %s was given, and there is no stub, nor a cuda.h to make one from. %s",
            plan->request.link == LINK_LAZY ? "lazy" : "stub", what_there_is(plan));
    const char *why = "there is no driver";
    if (plan->request.build_for != FOR_THIS_MACHINE)
        why = "a build for other machines takes no driver";
    return new_finding(
        F_REQUIREMENT_UNMET,
        fix_by_advice("Use --link auto, which takes a stub where there is no driver."),
        "--link driver was given, and %s. %s", why, what_there_is(plan));
}

static const struct finding *lazy_unsupported(const struct plan *plan)
{
    const struct survey_options *options = &plan->survey->options;
    bool is_linux = options->platform->loader == LOADER_ELF;
    if (plan->request.link != LINK_LAZY || (is_linux && options->target->loads_lazily))
        return NULL;
    return new_finding(F_REQUIREMENT_UNMET, fix_by_advice("Leave out --link lazy."),
                       "--link lazy is for x86_64 and aarch64 on Linux, and this build is for %s.",
                       is_linux ? options->target->name : "Windows");
}

static const struct finding *lazy_uncompiled(struct plan *plan)
{
    if (plan_link(plan)->kind != LINK_LAZY)
        return NULL;
    const struct lazy_loader *loader = survey_lazy_loader(plan->survey, plan_toolkit(plan));
    const char *problem = compile_lazy_loader(plan->survey, loader).problem;
    if (!problem)
        return NULL;
    return new_finding(F_REQUIREMENT_UNMET,
                       fix_by_advice("Set CC to a gcc or clang for %s, or leave out --link lazy.",
                                     plan->survey->options.target->name),
                       "--link lazy needs a C compiler for its loader. %s", problem);
}

static const struct finding *architectures_empty(struct plan *plan)
{
    const struct arch_request *requested = plan->request.arch;
    if (!requested || plan_architectures(plan)->list.count)
        return NULL;
    const char *needs = requested->native ? "a GPU that the toolkit knows" : "a toolkit";
    return new_finding(F_REQUIREMENT_UNMET,
                       fix_by_advice("State the architectures by number, as in --arch 8.0,9.0"),
                       "--arch %s stands for nothing here: it needs %s.", requested->text, needs);
}

const struct finding *unmet_requirement(struct plan *plan)
{
    const struct request *request = &plan->request;
    const struct finding *unmet = lazy_unsupported(plan);
    if (!unmet)
        unmet = nodes_unmet(plan);
    bool selects = request->toolkit || request->cuda_text || request->match_torch ||
                   request->arch || request->headers.count || request->required[NEED_NVCC];
    if (!unmet && selects && !plan_toolkit(plan))
        unmet = toolkit_unmet(plan);
    for (enum need need = 0; !unmet && need < NEED_COUNT; need++)
        if (request->required[need])
            unmet = missing_need(plan, need);
    if (!unmet)
        unmet = link_unmet(plan);
    if (!unmet)
        unmet = architectures_empty(plan);
    return unmet;
}

const struct finding *unmet_by_machine(struct plan *plan)
{
    const struct finding *unmet = nodes_unmet(plan);
    for (enum need need = NEED_DRIVER; !unmet && need <= NEED_GPU; need++)
        if (plan->request.required[need])
            unmet = missing_need(plan, need);
    if (!unmet && plan->request.match_torch && !plan_torch(plan).cuda)
        unmet = torch_unmet(plan);
    if (!unmet && plan->request.link == LINK_DRIVER)
        unmet = link_unmet(plan);
    return unmet;
}

const struct finding *plan_refusal(struct plan *plan)
{
    const struct finding *unmet = unmet_requirement(plan);
    if (unmet)
        return unmet;
    if (plan_link(plan)->kind != LINK_ANY)
        return lazy_uncompiled(plan);
    if (plan_toolkit(plan))
        return finding_with_remedy(
            plan, adding(plan_toolkit(plan), LIST("cuda.h")), F_NO_LINK_LIBRARY,
            "There is no driver and no stub, and %s/cuda.h declares no function to make one from.",
            plan_toolkit(plan)->includedir);
    const struct survey_options *survey_options = &plan->survey->options;
    const char *for_driver = "";
    if (plan->request.build_for == FOR_THIS_MACHINE && !survey_options->platform->import_library)
        for_driver = "Looked for a driver in LD_LIBRARY_PATH, the loader's cache, the system's "
                     "library folders and the places that containers use. ";
    return finding_with_remedy(
        plan, (struct remedy){.kind = GET_ANY_CUDA}, F_NO_LINK_LIBRARY,
        "There is nothing for -lcuda to find. %sLooked for a toolkit (a cuda.h for %s) in %s.",
        for_driver, survey_options->target->name, where_it_looked(plan->survey));
}

/* Findings on a written description */

const struct finding *stale_description(const struct invocation *invocation, const char *prefix,
                                        struct list changes)
{
    if (!changes.count)
        return NULL;
    return new_finding(F_STALE_DESCRIPTION, fix_by_generating(invocation, prefix),
                       "The description in %s no longer fits this machine: %s.", prefix,
                       join(changes, "; "));
}

const struct finding *unmet_by_description(const char *reason)
{
    if (!reason)
        return NULL;
    return new_finding(
        F_REQUIREMENT_UNMET, fix_by_advice("Run generate again, with this requirement."),
        "The description that --from names does not meet the requirements. %s", reason);
}
