#include "common/triton.h"

#include "base/paths.h"
#include "choose/compatibility.h"
#include "choose/hardware.h"
#include "choose/toolkit.h"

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
    return survey_exists(ptxas) ? ptxas : NULL;
}

struct triton_fit triton_fit(struct plan *plan)
{
    struct survey *survey = plan->survey;
    struct list gpus = distinct_capabilities(plan_gpus(plan));
    FOR_EACH (const struct gpu, gpu, gpus) {
        struct triton_ptxas own = survey_triton_ptxas(survey, gpu->capability);
        if (own.release &&
            !knows(survey, &(struct toolkit){.version = own.release}, gpu->capability))
            return (struct triton_fit){.gpu = gpu,
                                       .own = own,
                                       .replacement =
                                           replacement_for(survey, own, plan_toolkit(plan), gpus)};
    }
    return (struct triton_fit){0};
}
