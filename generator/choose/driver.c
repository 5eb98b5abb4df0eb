#include "choose/driver.h"

#include "base/version.h"
#include "formats/snapshots.h"
#include "survey/gpu_details.h"
#include "survey/survey.h"
#include "tables/chips.h"
#include "tables/releases.h"

/* Whether a library can work with the kernel and the cards, as far as files tell */

bool has_consumer_gpu(struct list gpus)
{
    FOR_EACH (const struct gpu, gpu, gpus)
        if (contains(gpu->name, "GeForce") || contains(gpu->name, "TITAN"))
            return true;
    return false;
}

/* A chip's name does not tell which kind of card it is on. */
static bool are_data_centre_gpus(struct list gpus)
{
    static const char *const names[] = {"*Tesla*",       "NVIDIA A#*", "NVIDIA B#*",
                                        "NVIDIA H#*",    "NVIDIA L#*", "NVIDIA GH###*",
                                        "NVIDIA GB###*", NULL};
    FOR_EACH (const struct gpu, gpu, gpus)
        if (!matches_any(gpu->name, names) || equal(after(gpu->name, "NVIDIA "), gpu->chip))
            return false;
    return gpus.count;
}

static bool have_data_centre_chips(struct list gpus)
{
    FOR_EACH (const struct gpu, gpu, gpus)
        if (!is_data_centre_chip(gpu->chip))
            return false;
    return gpus.count;
}

/* A library newer than the kernel module works only in the role of cuda-compat: on data-centre
 * cards and some workstation ones, and with the branches that its note lists. The cards' names
 * cost a process, so they come last. */
static enum fit fit_as_compat(struct survey *survey, const struct library *library,
                              const char *module)
{
    bool has_note = library->kernel_branches.count;
    if (version_compare(library->version, module) < 0 ||
        (has_note && !list_has(library->kernel_branches, before(module, "."))))
        return DOES_NOT_FIT;
    bool is_certain = has_note && library->kind == LIBRARY_COMPAT;
    if (have_data_centre_chips(survey_gpus(survey)))
        return is_certain ? FITS : IN_DOUBT;
    if (!is_certain && library->kind == LIBRARY_COMPAT && survey->options.probe == PROBE_AUTO &&
        may_probe(survey))
        return IN_DOUBT; /* it would have to be asked on most cards anyway */
    struct list gpus = survey_named_gpus(survey);
    if (has_consumer_gpu(gpus))
        return DOES_NOT_FIT;
    return is_certain && are_data_centre_gpus(gpus) ? FITS : IN_DOUBT;
}

enum fit driver_fit(struct survey *survey, const struct library *library)
{
    const struct kernel *kernel = survey_kernel(survey);
    if (!is_driver(library))
        return DOES_NOT_FIT;
    /* Only the Linux desktop driver has a version in its name. */
    if (kernel->driver_kind == DRIVER_WSL && contains(library->file, "/usr/lib/wsl/"))
        return FITS;
    if (kernel->driver_kind == DRIVER_WSL)
        return library->version ? DOES_NOT_FIT : IN_DOUBT;
    if (version_compare(library->version, kernel->module_version) == 0)
        return FITS;
    if (kernel->driver_kind == DRIVER_TEGRA)
        return library->version ? DOES_NOT_FIT : FITS;
    if (!kernel->module_version) /* so too on Windows */
        return FITS;
    return library->version ? fit_as_compat(survey, library, kernel->module_version) : IN_DOUBT;
}

bool is_better_driver(const struct library *a, const struct library *b, const char *module)
{
    if (equal(a->version, module) != equal(b->version, module))
        return equal(a->version, module);
    if (a->kind != b->kind)
        return a->kind == LIBRARY_DRIVER;
    return version_compare(a->version, b->version) > 0;
}

/* The choice among the libraries */

/* NULL where the file tells enough, or the library may not be asked. */
static const struct probe *probe_if_needed(struct survey *survey, const struct library *library,
                                           enum fit fit)
{
    if (fit == IN_DOUBT || survey->options.probe == PROBE_ALWAYS)
        return survey_probe(survey, library, PROBE_DEVICES);
    if (!library->version) /* it may be a stub */
        return survey_probe(survey, library, PROBE_VERSION);
    return NULL;
}

static bool works(const struct library *library, enum fit fit, enum driver_kind driver_kind,
                  const struct probe *probe)
{
    int result = probe ? probe->init : NO_RESULT;
    if (result == CUDA_ERROR_SYSTEM_DRIVER_MISMATCH ||
        result == CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE)
        return false;
    if (fit == FITS || result == CUDA_SUCCESS)
        return true;
    if (driver_kind == DRIVER_WSL &&
        result == CUDA_ERROR_NO_DEVICE) /* as a Linux driver answers there */
        return false;
    if (probe && probe->timed_out) /* nothing is known against it */
        return true;
    /* The doubt remains. Of those that are newer than the module, only cuda-compat is trusted. */
    return !library->version || library->kind == LIBRARY_COMPAT || library->kernel_branches.count;
}

struct driver_choice judge_library(struct survey *survey, const struct library *library)
{
    if (!library)
        return (struct driver_choice){.role = LIBRARY_BROKEN};
    struct driver_choice judged = {.library = library, .role = library->kind};
    if (!is_driver(library))
        return judged;
    const struct kernel *kernel = survey_kernel(survey);
    enum fit fit = driver_fit(survey, library);
    if (fit == DOES_NOT_FIT)
        return judged;
    judged.probe = probe_if_needed(survey, library, fit);
    if (judged.probe && judged.probe->stub) {
        judged.role = LIBRARY_STUB;
        return judged;
    }
    judged.works = works(library, fit, kernel->driver_kind, judged.probe);
    /* Container runtimes also put cuda-compat in a system folder, where only its role shows it. */
    if (judged.works && kernel->module_version &&
        version_compare(library->version, kernel->module_version) > 0)
        judged.role = LIBRARY_COMPAT;
    return judged;
}

static struct driver_choice best_library(struct survey *survey, bool working)
{
    struct driver_choice best = {0};
    const struct kernel *kernel = survey_kernel(survey);
    /* CUDA images carry a cuda-compat that nothing loads. With no GPU to reach it is no driver. */
    bool compat_counts = working && kernel->device &&
                         (kernel->module_version || kernel->driver_kind == DRIVER_TEGRA);
    FOR_EACH (const struct library, library, survey_libraries(survey)) {
        if (!is_driver(library) || (library->kind == LIBRARY_COMPAT && !compat_counts) ||
            (best.library && !is_better_driver(library, best.library, kernel->module_version)))
            continue;
        struct driver_choice judged = judge_library(survey, library);
        if (working ? judged.works : judged.role != LIBRARY_STUB)
            best = judged;
    }
    return best;
}

const struct library *loaded_library(struct survey *survey)
{
    return loader_find(survey, SONAME, user_variable(survey->environment, "LD_LIBRARY_PATH"))
        .library;
}

static struct driver_choice choose(struct survey *survey)
{
    struct driver_choice loaded = judge_library(survey, loaded_library(survey));
    struct driver_choice best = loaded.works ? loaded : best_library(survey, true);
    if (best.works)
        return best;
    return is_driver(loaded.library) && loaded.role != LIBRARY_STUB ? loaded
                                                                    : best_library(survey, false);
}

const struct driver_choice *plan_driver(struct plan *plan)
{
    if (!plan->driver) {
        plan->driver = NEW(struct driver_choice);
        if (plan->request.build_for == FOR_THIS_MACHINE)
            *plan->driver = choose(plan->survey);
    }
    return plan->driver;
}

int driver_cuda(struct survey *survey, const struct library *library)
{
    int cuda = library->cuda ? library->cuda : cuda_of_driver(library->version);
    const struct probe *probe = judge_library(survey, library).probe;
    if (!cuda && !probe)
        probe = survey_probe(survey, library, PROBE_VERSION);
    if (probe && probe->cuda)
        return probe->cuda;
    return cuda ? cuda : least_cuda_of_driver(library->version);
}
