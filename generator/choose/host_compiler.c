#include "choose/host_compiler.h"

#include "choose/toolkit.h"
#include "choose/torch.h"
#include "survey/attempt.h"
#include "survey/survey.h"
#include "tables/releases.h"

int limit_for(struct compiler_limits limits, const struct compiler *compiler)
{
    if (compiler->msvc)
        return limits.msvc;
    return compiler->clang ? limits.clang : limits.gcc;
}

static bool limits_are_lifted(const struct environment *environment)
{
    FOR_EACH (const char, name, LIST("NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS"))
        if (contains(shell_variable(environment, name), "-allow-unsupported-compiler"))
            return true;
    return false;
}

static bool is_beyond(struct compiler_limits limits, const struct compiler *compiler)
{
    int limit = limit_for(limits, compiler);
    if (!limit || !compiler->major)
        return false;
    return compiler->major > limit || (compiler->msvc && compiler->major < limits.msvc_lowest);
}

enum compiler_problem compiler_problem(struct survey *survey, const struct toolkit *toolkit,
                                       const struct compiler *compiler)
{
    if (compiler->absent)
        return IS_ABSENT;
    /* The limits are of gcc, clang and MSVC. Of any other compiler in CC, nvcc itself is asked. */
    if (!compiler->major && equal(compiler->variable, "CC") && survey->options.probe != PROBE_NEVER)
        return nvcc_objection(survey, toolkit, compiler->path) ? IS_REFUSED : NO_PROBLEM;
    if (compiler->lacks_cxx)
        return LACKS_CXX;
    if (is_beyond(toolkit_compiler_limits(survey, toolkit), compiler) &&
        !limits_are_lifted(survey->environment))
        return IS_TOO_NEW;
    int breaking = gcc_that_breaks(toolkit->version);
    return breaking && !compiler->clang && compiler->major == breaking ? BREAKS_NVCC : NO_PROBLEM;
}

/* Whether it is known to be within nvcc's limits. Accepts NULL. */
static bool is_accepted(struct survey *survey, const struct toolkit *toolkit,
                        const struct compiler *compiler)
{
    return compiler && compiler->major &&
           limit_for(toolkit_compiler_limits(survey, toolkit), compiler) &&
           !compiler_problem(survey, toolkit, compiler);
}

/* Any gcc before any clang, and then the newer. */
static bool is_preferred(const struct compiler *a, const struct compiler *b)
{
    if (a->clang != b->clang)
        return b->clang;
    return a->major > b->major;
}

static const struct compiler *best_installed(struct survey *survey, const struct toolkit *toolkit)
{
    const struct compiler *best = NULL;
    FOR_EACH (const struct compiler, compiler, survey_installed_compilers(survey))
        if (is_accepted(survey, toolkit, compiler) && (!best || is_preferred(compiler, best)))
            best = compiler;
    return best;
}

/* The C++ compiler beside the first of these that nvcc accepts, or NULL. */
static const struct compiler *accepted_sibling(struct survey *survey, const struct toolkit *toolkit,
                                               struct list compilers)
{
    FOR_EACH (const struct compiler, compiler, compilers) {
        if (!is_accepted(survey, toolkit, compiler))
            continue;
        const struct compiler *cxx = survey_sibling(survey, compiler);
        if (is_accepted(survey, toolkit, cxx))
            return cxx;
    }
    return NULL;
}

/* Those that PyTorch's builds would use, where there is reason to judge them. */
static struct list torch_compilers(struct plan *plan)
{
    struct survey *survey = plan->survey;
    bool names_compiler =
        shell_variable(survey->environment, "CC") || shell_variable(survey->environment, "CXX");
    if ((names_compiler || plan->request.match_torch) && plan_torch(plan).cuda)
        return survey_torch_compilers(survey, plan->request.match_torch);
    return (struct list){0};
}

static struct host_compiler choose_host_compiler(struct plan *plan)
{
    struct survey *survey = plan->survey;
    const struct toolkit *toolkit = plan_toolkit(plan);
    if (!toolkit || !toolkit->nvcc || survey->options.sysroot)
        return (struct host_compiler){0};
    struct host_compiler choice = {.used = survey_nvcc_compiler(survey, toolkit)};
    /* Only CMake reads CUDAHOSTCXX. */
    const struct compiler *for_cmake = survey_named_compiler(survey, "CUDAHOSTCXX");
    struct list judged = LIST(choice.used, for_cmake);
    list_extend(&judged, torch_compilers(plan));
    FOR_EACH (const struct compiler, compiler, judged)
        if (compiler_problem(survey, toolkit, compiler))
            list_add(&choice.refused, compiler);

    struct list named = LIST(survey_named_compiler(survey, "NVCC_CCBIN"), for_cmake, choice.used);
    bool accepts_used = is_accepted(survey, toolkit, choice.used);
    choice.accepted = accepted_sibling(survey, toolkit, named);
    if (!choice.accepted && (choice.refused.count || accepts_used))
        choice.accepted = best_installed(survey, toolkit);
    if (!choice.accepted && accepts_used)
        choice.accepted = choice.used;
    return choice;
}

const struct host_compiler *plan_host_compiler(struct plan *plan)
{
    if (!plan->host_compiler) {
        struct host_compiler choice = choose_host_compiler(plan);
        plan->host_compiler = keep(&choice, sizeof choice);
    }
    return plan->host_compiler;
}

bool compiler_may_be_replaced(const struct host_compiler *choice)
{
    FOR_EACH (const struct compiler, compiler, choice->refused)
        if (compiler->variable && !compiler->for_pytorch)
            return false;
    return choice->refused.count && choice->accepted;
}
