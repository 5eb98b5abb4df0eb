#include "choose/host_compiler.h"

#include "choose/toolkit.h"
#include "tables/releases.h"

/* nvcc 12.4 does not read NVCC_CCBIN, and 12.6 does. */
static bool needs_ccbin_flag(int release)
{
    return release < CUDA_RELEASE(12, 6);
}

static struct compiler_limits limits_of(struct plan *plan, const struct toolkit *toolkit)
{
    struct compiler_limits limits = toolkit_compiler_limits(&plan->survey, toolkit);
    const struct release *row = release_row(toolkit->version);
    if (row && !limits.gcc)
        limits.gcc = row->compilers.gcc;
    if (row && !limits.clang)
        limits.clang = row->compilers.clang;
    return limits;
}

static int limit_for(struct compiler_limits limits, const struct compiler *compiler)
{
    return compiler->clang ? limits.clang : limits.gcc;
}

static bool is_accepted(struct compiler_limits limits, const struct compiler *compiler)
{
    return compiler->major && compiler->major <= limit_for(limits, compiler);
}

/* The newest gcc, or failing that the newest clang. */
static const struct compiler *best_installed(struct plan *plan, struct compiler_limits limits)
{
    const struct compiler *best = NULL;
    FOR_EACH (const struct compiler, compiler, survey_installed_compilers(&plan->survey))
        if (is_accepted(limits, compiler) &&
            (!best ||
             (best->clang != compiler->clang ? best->clang : compiler->major > best->major)))
            best = compiler;
    return best;
}

const struct host_compiler *plan_host_compiler(struct plan *plan)
{
    if (plan->host_compiler)
        return plan->host_compiler;
    struct host_compiler *choice = plan->host_compiler = NEW(struct host_compiler);
    const struct toolkit *toolkit = plan_toolkit(plan);
    if (!toolkit || !toolkit->nvcc)
        return choice;
    struct compiler_limits limits = choice->limits = limits_of(plan, toolkit);
    struct list defaults = survey_default_compilers(&plan->survey, toolkit->nvcc);
    FOR_EACH (const struct compiler, compiler, defaults) {
        int limit = limit_for(limits, compiler);
        if (!choice->accepted && is_accepted(limits, compiler))
            choice->accepted = compiler;
        if (!choice->refused && limit && compiler->major > limit)
            choice->refused = compiler;
    }
    if (!choice->accepted && (choice->refused || !defaults.count))
        choice->accepted = best_installed(plan, limits);
    return choice;
}

struct list compiler_settings(struct plan *plan, const char *path)
{
    struct list settings =
        LIST(KEEP(struct variable, "NVCC_CCBIN", path), KEEP(struct variable, "CUDAHOSTCXX", path));
    if (needs_ccbin_flag(plan_toolkit(plan)->version))
        list_add(&settings, KEEP(struct variable, "NVCC_PREPEND_FLAGS", format("-ccbin=%s", path)));
    return settings;
}
