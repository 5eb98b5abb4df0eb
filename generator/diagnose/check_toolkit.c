/* Findings on the toolkit: its parts, its host compiler, and PyTorch. */
#include "choose/host_compiler.h"
#include "choose/loan.h"
#include "choose/toolkit.h"
#include "diagnose/checks.h"
#include "diagnose/fix_compiler.h"
#include "diagnose/fix_toolkit.h"
#include "diagnose/requirements.h"
#include "survey/environment.h"
#include "survey/nvcc.h"
#include "survey/packages.h"

static const struct finding *torch_mismatch(struct plan *plan, const struct toolkit *toolkit)
{
    int torch = plan_torch(plan).cuda;
    if (!torch || torch == toolkit->version)
        return NULL;
    const char *start = format("PyTorch was built with CUDA %s, and the toolkit is %s.",
                               release_text(torch), release_text(toolkit->version));
    bool minor = release_major(torch) == release_major(toolkit->version);
    const struct fix *fix = fix_by_other_toolkit(
        plan, minor ? OTHER_TORCH_MINOR | OTHER_WANTED_MINOR : OTHER_TORCH_MAJOR);
    if (!fix)
        fix = fix_by_advice("%s a build of PyTorch for CUDA %s. A toolkit of PyTorch's own release "
                            "would serve this machine worse.",
                            minor ? "If an extension refuses, install" : "Install",
                            release_text(toolkit->version));
    return minor
               ? found(
                     F_TORCH_MINOR_MISMATCH, fix,
                     "%s Most extensions build and run all the same; a few, such as Apex, refuse.",
                     start)
               : found(F_TORCH_MISMATCH, fix,
                       "%s PyTorch refuses to build extensions with another major version.", start);
}

static const struct finding *mixed_toolkit(struct plan *plan, const struct toolkit *toolkit)
{
    struct list parts = {0}, files = {0}, packages = {0};
    int nvcc = nvcc_version(&plan->survey, toolkit);
    int runtime = toolkit_runtime_version(toolkit);
    if (nvcc && nvcc != toolkit->version) {
        list_add(&parts, format("nvcc is %s", release_text(nvcc)));
        list_add(&files, "nvcc");
    }
    if (runtime && runtime / 10 != toolkit->version / 10) {
        list_add(&parts, format("cuda_runtime_api.h is %s", release_text(runtime)));
        list_add(&files, "cuda_runtime.h");
    }
    FOR_EACH (const struct package, package, toolkit_packages(toolkit)) {
        if (release_parse(package->version) != toolkit->version) {
            list_add_once(&parts, format("%s is %s", package->name, package->version));
            list_add_once(&packages, package->name);
        }
    }
    if (!parts.count)
        return NULL;
    return found(F_MIXED_TOOLKIT,
                 !packages.count                   ? fix_by_adding(plan, toolkit, files)
                 : toolkit->layout == LAYOUT_CONDA ? fix_by_aligning(plan, toolkit, packages)
                                                   : fix_by_adding(plan, toolkit, LIST("nvcc")),
                 "The toolkit in %s is of mixed versions: cuda.h is %s, but %s. Headers can "
                 "then be missing, or at odds with each other.",
                 toolkit->root, release_text(toolkit->version), join(parts, ", "));
}

static const struct finding *refused_compiler(struct plan *plan, const struct toolkit *toolkit)
{
    const struct host_compiler *choice = plan_host_compiler(plan);
    const struct compiler *refused = choice->refused;
    bool replaced_by_env = refused && !refused->variable && choice->accepted &&
                           equal(env_actual("NVCC_CCBIN"), choice->accepted->path);
    if (!refused || replaced_by_env)
        return NULL;
    const char *family = refused->clang ? "clang" : "gcc";
    const char *way_out = choice->accepted ? format(" It accepts %s.", choice->accepted->path) : "";
    if (toolkit->version < CUDA_RELEASE(12, 1)) /* the oldest seen to read NVCC_PREPEND_FLAGS */
        way_out = format("%s Where you call this nvcc yourself, also pass -ccbin.", way_out);
    return found(F_HOST_COMPILER, fix_by_other_compiler(plan),
                 "nvcc %s accepts %s up to %d, and %s%s is %s %d, so it stops with "
                 "\"unsupported %s version\".%s",
                 release_text(toolkit->version), family,
                 refused->clang ? choice->limits.clang : choice->limits.gcc, refused->path,
                 refused->variable ? format(" (from %s)", refused->variable) : "", family,
                 refused->major, refused->clang ? "clang" : "GNU", way_out);
}

static const struct finding *incomplete_toolkit(struct plan *plan, const struct toolkit *toolkit)
{
    static const char *const headers[] = {"cuda_profiler_api.h", "cublas_v2.h", "cusparse.h",
                                          "cusolverDn.h"};
    struct list missing = {0};
    if (!toolkit->nvcc)
        list_add(&missing, "nvcc");
    if (!toolkit_host_config(&plan->survey, toolkit))
        list_add(&missing, "crt/");
    for (size_t i = 0; i < COUNT(headers); i++)
        if (!header_folder(plan, toolkit, headers[i]))
            list_add(&missing, headers[i]);
    if (!missing.count)
        return NULL;
    return found(F_INCOMPLETE_TOOLKIT, fix_by_adding(plan, toolkit, missing),
                 "The toolkit lacks %s. That matters only to builds that use them, as many "
                 "PyTorch extensions do.",
                 join(missing, ", "));
}

void check_toolkit(struct plan *plan, struct list *findings)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    if (toolkit) {
        list_add(findings, torch_mismatch(plan, toolkit));
        list_add(findings, mixed_toolkit(plan, toolkit));
        list_add(findings, refused_compiler(plan, toolkit));
        list_add(findings, incomplete_toolkit(plan, toolkit));
    } else if (!candidate_toolkit(plan, 0)) {
        const struct fix *fix = plan_refusal(plan) ? NULL : fix_by_getting(plan, (struct list){0});
        list_add(findings, found(F_NO_HEADERS, fix,
                                 "No CUDA toolkit was found, so there is no cuda.h to include."));
    }
}
