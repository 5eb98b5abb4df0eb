#include "check/versions.h"

#include "check/compatibility.h"
#include "check/driver.h"
#include "check/tools.h"
#include "choose/host_compiler.h"
#include "choose/torch.h"
#include "survey/attempt.h"
#include "survey/nvcc.h"
#include "survey/packages.h"

/* The toolkit's own parts */

const struct finding *mixed_toolkit(struct plan *plan, const struct finding_kind *kind,
                                    const char *quotation)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    struct list parts = {0}, files = {0}, packages = {0};
    struct list installed = toolkit_packages(toolkit);
    int runtime = toolkit_runtime_version(toolkit);
    int nvcc = nvcc_version(plan->survey, toolkit);
    if (nvcc && nvcc != toolkit->version) {
        list_add(&parts, format("nvcc is %s", release_text(nvcc)));
        list_add(&files, "nvcc");
    }
    if (runtime && runtime / 10 != toolkit->version / 10) {
        list_add(&parts, format("cuda_runtime_api.h is %s", release_text(runtime)));
        list_add(&files, "cuda_runtime.h");
    }
    FOR_EACH (const struct package, package, installed) {
        if (release_parse(package->version) != toolkit->version) {
            list_add_once(&parts, format("%s is %s", package->name, package->version));
            list_add_once(&packages, package->name);
        }
    }
    if (!parts.count)
        return NULL;
    struct remedy remedy = {.kind = ADD_FILES, .toolkit = toolkit, .names = files};
    if (packages.count)
        remedy = (struct remedy){.kind = ALIGN_PACKAGES, .names = packages};
    return finding_with_remedy(
        plan, remedy, kind,
        "The toolkit in %s is of mixed versions: cuda.h is %s, but %s. Headers can "
        "then be missing, or at odds with each other.%s",
        toolkit->root, release_text(toolkit->version), join(parts, ", "), quotation);
}

/* nvcc and its host compiler */

static const char *family_of(const struct compiler *compiler)
{
    if (compiler->msvc)
        return "MSVC";
    return compiler->clang ? "clang" : "gcc";
}

static const char *why_too_new(const char *nvcc, struct compiler_limits limits,
                               const struct compiler *compiler, const char *name)
{
    if (compiler->msvc)
        return format("nvcc %s accepts MSVC from 14.%02d to 14.%02d, and %s is 14.%02d, so it "
                      "stops with \"unsupported Microsoft Visual Studio version\".",
                      nvcc, limits.msvc_lowest % 100, limits.msvc % 100, name,
                      compiler->major % 100);
    const char *in_message = compiler->clang ? "clang" : "GNU";
    return format("nvcc %s accepts %s up to %d, and %s is %s %d, so it stops with \"unsupported %s "
                  "version\".",
                  nvcc, family_of(compiler), limit_for(limits, compiler), name, family_of(compiler),
                  compiler->major, in_message);
}

static const char *why_refused(struct survey *survey, const struct toolkit *toolkit,
                               const struct compiler *compiler)
{
    const char *nvcc = release_text(toolkit->version);
    const char *name = compiler->path;
    if (compiler->variable)
        name = format("%s (from %s)", name, compiler->variable);
    switch (compiler_problem(survey, toolkit, compiler)) {
    case IS_ABSENT:
        return format("nvcc needs a host compiler, and there is no %s.", name);
    case LACKS_CXX:
        return format("nvcc runs %s, which cannot compile C++: its cc1plus comes with the g++ of "
                      "the same version.",
                      name);
    case IS_REFUSED:
        return format("nvcc refuses %s, and says: %s", name,
                      as_sentence(nvcc_objection(survey, toolkit, compiler->path)));
    case IS_TOO_NEW:
        return why_too_new(nvcc, toolkit_compiler_limits(survey, toolkit), compiler, name);
    default:
        return format("nvcc %s cannot compile with %s, which is %s %d.", nvcc, name,
                      family_of(compiler), compiler->major);
    }
}

static const struct finding_kind *kind_for(bool used_by_nvcc, bool run_replaces_it)
{
    if (used_by_nvcc)
        return run_replaces_it ? F_DEFAULT_COMPILER : F_HOST_COMPILER;
    return run_replaces_it ? F_TORCH_COMPILER : F_OTHER_COMPILER;
}

const struct finding *refused_compiler(struct plan *plan, const struct compiler *refused,
                                       const char *quotation)
{
    const struct host_compiler *choice = plan_host_compiler(plan);
    struct text more = {0};
    if (equal(refused->variable, "CC"))
        text_add(&more, " PyTorch's extensions and CMake's old FindCUDA give CC to nvcc.");
    if (choice->accepted && choice->refused.count)
        text_format(&more, " It accepts %s.", choice->accepted->path);
    const struct finding_kind *kind =
        kind_for(refused == choice->used, compiler_may_be_replaced(choice));
    struct remedy remedy = {.kind = CHANGE_COMPILER, .compiler = refused};
    return finding_with_remedy(plan, remedy, kind, "%s%s%s",
                               why_refused(plan->survey, plan_toolkit(plan), refused), quotation,
                               text_string(more));
}

/* PyTorch */

const struct finding *torch_mismatch(struct plan *plan)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    int torch = plan_torch(plan).cuda;
    if (!toolkit || !torch || torch == toolkit->version)
        return NULL;
    const struct finding_kind *kind = F_TORCH_MISMATCH;
    struct remedy remedy = {.kind = CHANGE_TOOLKIT, .drawback = OTHER_TORCH_MAJOR};
    const char *effect = "PyTorch refuses to build extensions with another major version.";
    if (release_major(torch) == release_major(toolkit->version)) {
        kind = F_TORCH_MINOR_MISMATCH;
        remedy.drawback = OTHER_TORCH_MINOR;
        effect = "Most extensions build and run all the same; a few, such as Apex, refuse.";
    }
    return finding_with_remedy(plan, remedy, kind,
                               "PyTorch was built with CUDA %s, and the toolkit is %s. %s",
                               release_text(torch), release_text(toolkit->version), effect);
}

/* The whole */

struct list version_findings(struct plan *plan)
{
    struct list findings = {0};
    if (plan->request.build_for == FOR_THIS_MACHINE) {
        list_add(&findings, kernel_mismatch(plan));
        list_add(&findings, driver_dropped_gpus(plan->survey, plan_driver(plan)));
    }
    check_nodes(plan->request.nodes, &findings);
    check_compatibility(plan, &findings);
    if (plan_toolkit(plan))
        list_add(&findings, mixed_toolkit(plan, F_MIXED_TOOLKIT, ""));
    const struct compiler *refused = list_at(plan_host_compiler(plan)->refused, 0);
    if (refused)
        list_add(&findings, refused_compiler(plan, refused, ""));
    list_add(&findings, torch_mismatch(plan));
    return by_level(findings);
}
