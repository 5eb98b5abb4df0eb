#include "common/triton.h"

#include "base/paths.h"
#include "choose/compatibility.h"
#include "choose/hardware.h"
#include "choose/toolkit.h"
#include "choose/usable_gpus.h"
#include "os/files.h"
#include "survey/python.h"

/* The ptxas with which the active Python's Triton would compile */

/* From 3.6, Triton has a second ptxas, and its source says from which GPUs on it takes that:
 *   3.6:  return knobs.nvidia.ptxas_blackwell if arch >= 100 else knobs.nvidia.ptxas
 *   3.9:  if arch < 90: return knobs.nvidia.ptxas */
static int second_ptxas_from(const char *source)
{
    enum { BLACKWELL = 100 };
    const char *test = after(after(source, "def get_ptxas("), "if arch ");
    int from = leading_number(after(test, " "));
    return from > 0 ? from : BLACKWELL;
}

static const char *backend_folder(struct survey *survey)
{
    FOR_EACH (const char, site, survey_python(survey)->sites)
        FOR_EACH (const char, name, LIST("triton/backends/nvidia", "triton/third_party/cuda"))
            if (is_folder(path_join(site, name)))
                return path_join(site, name);
    return NULL;
}

static struct triton_ptxas survey_triton_ptxas(struct survey *survey, int capability)
{
    const char *folder = backend_folder(survey);
    if (!folder)
        return (struct triton_ptxas){0};
    const char *source = read_text(path_join(folder, "compiler.py"));
    struct triton_ptxas ptxas = {.path = path_join(folder, "bin/ptxas-blackwell"),
                                 .variable = "TRITON_PTXAS_BLACKWELL_PATH"};
    if (capability < second_ptxas_from(source) || !is_file(ptxas.path))
        ptxas = (struct triton_ptxas){.path = path_join(folder, "bin/ptxas"),
                                      .variable = "TRITON_PTXAS_PATH"};
    const char *named = shell_variable(survey->environment, ptxas.variable);
    if (named && is_program(named))
        ptxas.path = absolute_path(named);
    if (!is_program(ptxas.path))
        return (struct triton_ptxas){0};
    ptxas.release =
        release_parse(after(survey_run(survey, ptxas.path, LIST("--version")), "release "));

    ptxas.accepts_cuda_13 = !contains(source, "major == 12") || contains(source, "major >= 13") ||
                            contains(source, "major == 13");
    return ptxas;
}

/* Whether it knows the GPUs */

/* Triton compiles for the very GPU, and never for an older member of its family. */
static bool knows(struct survey *survey, const struct toolkit *toolkit, int capability)
{
    return toolkit_compiles(survey, toolkit, (struct arch){.capability = capability});
}

static const char *replacement_for(struct survey *survey, struct triton_ptxas own,
                                   const struct toolkit *toolkit, struct list gpus)
{
    if (!toolkit || !toolkit->nvcc ||
        (release_major(toolkit->version) >= 13 && !own.accepts_cuda_13))
        return NULL;
    FOR_EACH (const struct gpu, gpu, gpus)
        if (!knows(survey, toolkit, gpu->capability))
            return NULL;
    const char *ptxas = path_join(path_parent(toolkit->nvcc), "ptxas");
    return file_exists(ptxas) ? ptxas : NULL;
}

struct triton_fit triton_fit(struct plan *plan)
{
    struct survey *survey = plan->survey;
    struct list gpus = distinct_capabilities(plan_gpus(plan));
    FOR_EACH (const struct gpu, gpu, gpus) {
        struct triton_ptxas own = survey_triton_ptxas(survey, gpu->capability);
        if (own.release &&
            !knows(survey, &(struct toolkit){.version = own.release}, gpu->capability) &&
            can_use_capability(plan, gpu->capability))
            return (struct triton_fit){
                .gpu = gpu,
                .own = own,
                .replacement =
                    replacement_for(survey, own, plan_toolkit(plan), plan_usable_gpus(plan))};
    }
    return (struct triton_fit){0};
}
