#include "doctor/torch.h"

#include "base/paths.h"
#include "check/versions.h"
#include "choose/hardware.h"
#include "choose/torch.h"
#include "choose/usable_gpus.h"
#include "common/package_managers.h"
#include "common/triton.h"
#include "doctor/catalogue.h"
#include "doctor/loading.h"
#include "doctor/torch_fit.h"
#include "survey/python.h"

static const char *torch_build_name(int release)
{
    return format("cu%s", replace(release_text(release), ".", ""));
}

const struct fix *fix_by_later_torch(int capability)
{
    if (capability <= torch_build_at(0)->highest)
        return NULL;
    return fix_by_advice(
        "The GPU is newer than the builds of PyTorch that this program knows. Look "
        "for a later one at https://pytorch.org/get-started/locally, update this program, or "
        "build PyTorch from source.");
}

static const struct fix *fix_without_known_build(struct plan *plan)
{
    if (plan_driver_kind(plan) == DRIVER_TEGRA)
        return fix_by_advice("Install NVIDIA's build of PyTorch for your JetPack.");
    if (newer_driver_helps_torch(plan))
        return fix_by_advice("No ready build of PyTorch serves all these GPUs with this driver. "
                             "Have the driver updated, or build PyTorch from source.");
    FOR_EACH (const struct gpu, gpu, plan_usable_gpus(plan))
        if (fix_by_later_torch(gpu->capability))
            return fix_by_later_torch(gpu->capability);
    return fix_by_advice("No ready build of PyTorch serves all these GPUs. Build it from source.");
}

static const struct fix *fix_by_other_torch(struct plan *plan)
{
    const struct torch_build *build = torch_build_to_install(plan);
    if (!build)
        return fix_without_known_build(plan);
    struct list words = pip_install_words(plan->survey, survey_python(plan->survey)->prefix);
    list_extend(&words, LIST("--force-reinstall", "torch"));
    FOR_EACH (const char, companion, LIST("torchvision", "torchaudio"))
        if (python_has(plan->survey, companion))
            list_add(&words, companion);
    list_extend(&words, LIST("--index-url", format("https://download.pytorch.org/whl/%s",
                                                   torch_build_name(build->cuda))));
    return fix_by_running(words);
}

/* A sentence to end a message with, or nothing. */
static const char *cost_of_other_torch(struct plan *plan)
{
    const struct torch_build *build = torch_build_to_install(plan);
    if (!build || !torch_build_is_older(build, plan_torch(plan)))
        return "";
    const char *remark = newer_driver_helps_torch(plan) ? "A newer driver would avoid that."
                                                        : "No later build serves all these GPUs.";
    return format(
        " The fix goes back from PyTorch %s to %s, the last that was built for CUDA %s. %s",
        plan_torch(plan).version, build->last_version, release_text(build->cuda), remark);
}

static const struct finding *torch_unfit(struct plan *plan)
{
    struct torch_fit fit = torch_fit(plan);
    struct torch torch = plan_torch(plan);
    switch (fit.kind) {
    case TORCH_WITHOUT_CUDA:
        return new_finding(
            F_TORCH_WITHOUT_CUDA, fix_by_other_torch(plan),
            "The PyTorch in %s was built without CUDA, so it says \"Torch not compiled "
            "with CUDA enabled\".%s",
            torch.site, cost_of_other_torch(plan));
    case TORCH_LACKS_GPU:
        return new_finding(
            F_TORCH_LACKS_GPU, fix_by_other_torch(plan),
            "This build of PyTorch, %s, has no code for the %s, so it says "
            "\"no kernel image is available\". Another toolkit would change nothing.%s",
            torch_build_name(torch.cuda), name_gpu(fit.gpu), cost_of_other_torch(plan));
    case TORCH_NEEDS_NEWER_DRIVER:
        return new_finding(
            F_TORCH_NEEDS_NEWER_DRIVER, fix_by_other_torch(plan),
            "This build of PyTorch is for CUDA %s, and the driver supports up to %s, so "
            "it says that the driver is too old.%s",
            release_text(torch.cuda), release_text(oldest_driver_node(plan)->driver_cuda),
            cost_of_other_torch(plan));
    default:
        return NULL;
    }
}

/* Beside a build that must go, following it with the toolkit would lead in a circle. */
static const struct finding *mismatch_beside(struct plan *plan, const struct finding *unfit)
{
    if (!unfit)
        return torch_mismatch(plan);
    const struct finding *mismatch = plan->request.match_torch ? torch_mismatch(plan) : NULL;
    if (!mismatch)
        return NULL;
    const struct fix *fix =
        fix_by_advice("Follow the fix for %s first, which may end this too.", unfit->kind->code);
    return new_finding(mismatch->kind, fix, "%s", mismatch->message);
}

static const struct finding *torch_libraries(struct plan *plan)
{
    const struct finding_kind *const kinds[] = {[LIBRARY_MISSING] = F_TORCH_LIBRARY_MISSING,
                                                [SYMBOL_MISSING] = F_TORCH_SYMBOL_MISSING,
                                                [LIBRARY_SHADOWED] = F_TORCH_LIBRARY_SHADOWED,
                                                [LIBRARY_UNLINKED] = F_TORCH_SYMBOL_MISSING,
                                                [FILE_REFUSED] = F_TORCH_LIBRARY_MISSING};
    if (plan->survey->options.probe != PROBE_ALWAYS && !torch_shadowed_folders(plan).count)
        return NULL;
    struct load_context context;
    struct load_graph graph = torch_graph(plan, &context);
    if (!graph.root)
        return NULL;
    FOR_EACH (const struct load_problem, problem, load_problems(plan, &graph, context, true)) {
        if (!is_certain(problem))
            continue;
        /* Its users did not build it, and another package has most likely replaced one of its
         * libraries. */
        const struct fix *fix = problem->fix;
        if (kinds[problem->kind] == F_TORCH_SYMBOL_MISSING)
            fix = fix_by_advice("Install PyTorch again with its dependencies, from where you got "
                                "it. With pip that takes --force-reinstall.");
        return new_finding(kinds[problem->kind], fix, "PyTorch's %s %s",
                           path_name(problem->by->path), problem->words);
    }
    return NULL;
}

void check_torch(struct plan *plan, struct list *findings)
{
    const struct finding *unfit = torch_unfit(plan);
    list_add(findings, unfit);
    list_add(findings, mismatch_beside(plan, unfit));
    list_add(findings, torch_libraries(plan));
}

void check_triton(struct plan *plan, struct list *findings)
{
    struct triton_fit fit = triton_fit(plan);
    if (!fit.gpu)
        return;
    const struct fix *fix =
        fix_by_advice("Install another version of PyTorch and its Triton, or set %s to the ptxas "
                      "of a CUDA release that both this Triton and the GPU suit.",
                      fit.own.variable);
    if (fit.replacement)
        fix = fix_by_setting(fit.own.variable, fit.replacement);
    list_add(findings,
             new_finding(
                 F_TRITON_LACKS_GPU, fix,
                 "Triton's ptxas is of CUDA %s, and does not know the %s. Triton and torch.compile "
                 "stop with \"is not defined for option 'gpu-name'\". That ptxas is %s.",
                 release_text(fit.own.release), name_gpu(fit.gpu), fit.own.path));
}
