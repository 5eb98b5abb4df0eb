#include "doctor/toolkit.h"

#include "base/paths.h"
#include "check/requirements.h"
#include "check/versions.h"
#include "choose/host_compiler.h"
#include "choose/toolkit.h"
#include "choose/toolkit_parts.h"
#include "choose/torch.h"
#include "common/names.h"
#include "doctor/catalogue.h"
#include "doctor/fix_toolkit.h"
#include "doctor/trial.h"
#include "os/files.h"
#include "survey/compilers.h"

/* Findings on whether nvcc can compile. */

enum failure_cause {
    NO_CAUSE,
    CAUSE_TEMPORARY_FOLDER,
    CAUSE_HOST_COMPILER,
    CAUSE_NEWER_GLIBC,
    CAUSE_COMPILER_PART,
    CAUSE_HEADER,
};

/* What nvcc's output shows. */
struct failure {
    enum failure_cause cause;
    const char *missing_part; /* of the toolkit, or NULL */
};

/* The gravest first. They are certain only because the trial's source has no mistake, and all that
 * it writes goes to the temporary folder. */
static const struct phrase {
    enum failure_cause cause;
    const char *pattern;
} phrases[] = {
    {CAUSE_TEMPORARY_FOLDER, "*Could not open output file*"},
    {CAUSE_TEMPORARY_FOLDER, "*No space left*"},
    {CAUSE_TEMPORARY_FOLDER, "*quota exceeded*"},
    {CAUSE_TEMPORARY_FOLDER, "*Read-only file system*"},
    {CAUSE_HOST_COMPILER, "*unsupported GNU version*"},
    {CAUSE_HOST_COMPILER, "*unsupported clang version*"},
    {CAUSE_HOST_COMPILER, "*unsupported Microsoft Visual Studio version*"},
    {CAUSE_HOST_COMPILER, "*Unsupported NVHPC compiler*"},
    {CAUSE_HOST_COMPILER, "*Cannot find compiler ?cl.exe*"},
    {CAUSE_HOST_COMPILER, "*Failed to preprocess host compiler properties*"},
    {CAUSE_HOST_COMPILER, "*Host compiler targets unsupported OS*"},
    {CAUSE_HOST_COMPILER, "*cannot execute ?cc1plus*"},
    {CAUSE_HOST_COMPILER, "*error trying to exec ?cc1plus*"},
    {CAUSE_HOST_COMPILER, "*parameter packs not expanded*"},
    {CAUSE_NEWER_GLIBC, "*exception specification is incompatible*"},
    {CAUSE_COMPILER_PART, "*Path to libdevice library not specified*"},
};

/* The program of nvcc's that the shell did not find, or NULL. */
static const char *missing_program(const char *output)
{
    FOR_EACH (const char, program, LIST("cicc", "ptxas", "cudafe++", "fatbinary", "nvlink"))
        FOR_EACH (const char, complaint, LIST("not found", "command not found", "No such file"))
            if (contains(output, format("%s: %s", program, complaint)))
                return program;
    return NULL;
}

/* The header of CUDA's that the host compiler did not find, or NULL. The trial sets LC_ALL=C.
 * MSVC speaks the system's language all the same, so its message is known by its number. */
static const char *missing_header(const char *output)
{
    FOR_EACH (const char, line, split(output, "\r\n")) {
        const char *message = or_else(after(line, "fatal error:"), after(line, "C1083:"));
        FOR_EACH (const char, word, split(message, " :'\""))
            if (is_cuda_header(word))
                return word;
    }
    return NULL;
}

static struct failure read_failure(const char *output)
{
    FOR_ROWS (const struct phrase, phrase, phrases)
        if (matches(output, phrase->pattern))
            return (struct failure){phrase->cause, NULL};
    const char *program = missing_program(output);
    if (program)
        return (struct failure){CAUSE_COMPILER_PART, program};
    const char *header = missing_header(output);
    if (header)
        return (struct failure){CAUSE_HEADER, starts_with(header, "crt/") ? "crt/" : header};
    return (struct failure){NO_CAUSE, NULL};
}

/* Marks as noexcept just the functions that the compiler has named. */
static const struct fix *fix_by_patching(const char *header, const char *output)
{
    struct list names = {0};
    const char *marker = "previous function \"";
    for (const char *at = after(output, marker); at; at = after(at, marker))
        if (consists_of(before(at, "\""), ALPHANUMERIC))
            list_add_once(&names, before(at, "\""));
    if (!names.count)
        return fix_by_advice(
            "Add noexcept(true) to the declarations in %s that the compiler names.", header);
    const char *edit =
        format("s/^(extern .* (%s) *[(][a-z]+ x[)]) *;/\\1 noexcept(true);/", join(names, "|"));
    return fix_as_root(path_parent(header), LIST("sed", "-i.orig", "-E", edit, header));
}

static const struct finding *unusable_temporary_folder(const struct survey *survey,
                                                       const struct finding_kind *kind,
                                                       const char *quotation)
{
    const char *home = survey_home(survey);
    const char *folder = temporary_folder();
    const struct fix *fix =
        fix_by_advice("Set %s to a folder with free space.", path_syntax.temporary_variable);
    if (is_writable(home) && !equal(home, folder))
        fix = fix_by_setting(path_syntax.temporary_variable, home);
    return new_finding(kind, fix,
                       "The temporary folder %s is full or cannot be written to. That is not the "
                       "toolkit's fault.%s",
                       folder, quotation);
}

static bool is_bare_link(const char *called, const struct toolkit *toolkit)
{
    return !equal(called, toolkit->nvcc) && same_file(called, toolkit->nvcc) &&
           !file_exists(path_join(path_parent(called), "nvcc.profile"));
}

/* A failure that lies in the toolkit, and so one that another toolkit may not have. */
static const struct finding *toolkit_fails(struct plan *plan, const struct finding_kind *kind,
                                           const struct trial *trial, struct failure failure,
                                           const char *quotation)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    const char *cause = format("%s could not compile a small kernel.", trial->compiler);
    const struct fix *fix = fix_by_advice("Fix what the compiler names. If that is a file of the "
                                          "toolkit, install the toolkit again.");
    const char *math_header = toolkit_header(plan->survey, toolkit, "crt/math_functions.h");
    if (failure.missing_part) {
        cause = format("nvcc cannot compile, because the toolkit in %s lacks %s.", toolkit->root,
                       failure.missing_part);
        fix = fix_by_adding(plan, toolkit, LIST(failure.missing_part));
    } else if (failure.cause == CAUSE_NEWER_GLIBC && math_header) {
        cause = format("This system's glibc is newer than CUDA %s's math_functions.h, and declares "
                       "some of its functions differently.",
                       release_text(toolkit->version));
        fix = fix_by_patching(math_header, trial->result.output);
    }

    const struct toolkit *other = toolkit_that_compiles(plan);
    if (!other)
        return new_finding(kind, fix, "%s%s", cause, quotation);
    if (!failure.missing_part || is_advice(fix))
        fix = fix_by_using(plan, other);
    return new_finding(kind, fix, "%s%s CUDA %s in %s does compile.", cause, quotation,
                       release_text(other->version), other->root);
}

static const struct finding *failed_trial(struct plan *plan, const struct trial *trial,
                                          struct failure failure, const char *quotation)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    const struct finding_kind *kind =
        plan->request.required[NEED_NVCC] ? F_REQUIRED_COMPILE_FAILED : F_COMPILE_FAILED;
    if (trial->result.unusable)
        return unusable_temporary_folder(
            plan->survey, kind, format(" The system said: %s.", trial->result.first_error));
    if (failure.cause == CAUSE_TEMPORARY_FOLDER)
        return unusable_temporary_folder(plan->survey, kind, quotation);
    if (is_bare_link(trial->compiler, toolkit))
        return new_finding(kind, fix_by_nvcc_on_path(plan, toolkit),
                           "The nvcc on PATH, %s, is a link, and nvcc looks for its own files "
                           "beside the name that it is called by.%s",
                           trial->compiler, quotation);
    return toolkit_fails(plan, kind, trial, failure, quotation);
}

/* The finding, where the failure comes of the host compiler or of mixed packages; or NULL. */
static const struct finding *underlying_cause(struct plan *plan, const struct trial *trial,
                                              struct failure failure, const char *quotation)
{
    const struct compiler *used = plan_host_compiler(plan)->used;
    if (failure.cause == CAUSE_HOST_COMPILER)
        return refused_compiler(plan, used, quotation);
    if (failure.cause != NO_CAUSE || trial->result.unusable)
        return NULL;
    if (compiler_problem(plan->survey, plan_toolkit(plan), used))
        return refused_compiler(plan, used, quotation);
    return mixed_toolkit(plan, F_MIXED_COMPILER, quotation);
}

/* The failure of a launcher or of clang, which says nothing against nvcc. */
static const struct finding *named_program_fails(struct plan *plan, const struct trial *trial,
                                                 const char *quotation)
{
    const struct finding_kind *kind = plan->request.required[NEED_NVCC] && trial->launcher
                                          ? F_REQUIRED_COMPILE_FAILED
                                          : F_COMPILE_FAILED;
    const struct toolkit *toolkit = plan_toolkit(plan);
    const char *replacement = equal(trial->variable, "CUDACXX") ? toolkit->nvcc : NULL;
    const struct fix *fix = fix_by_setting(trial->variable, replacement);
    if (trial->launcher)
        return new_finding(kind, fix,
                           "nvcc %s compiles alone, but not through %s, which %s names. The fix "
                           "does without it, so repeated builds take longer.%s",
                           release_text(toolkit->version), trial->launcher, trial->variable,
                           quotation);
    return new_finding(
        kind, fix,
        "%s, which CUDACXX names, cannot compile with CUDA %s. The fix takes nvcc in its place.%s",
        trial->compiler, release_text(toolkit->version), quotation);
}

static const struct finding *untried(struct plan *plan, const struct trial *trial)
{
    enum { LONGER = 5, AT_LEAST = 120 };
    const struct fix *fix =
        fix_by_advice("Run %s yourself to see why. If it crashes again, install the toolkit again.",
                      trial->compiler);
    if (trial->result.end == ATTEMPT_TIMED_OUT) {
        int seconds = (int)plan->survey->options.trial_timeout * LONGER;
        if (seconds < AT_LEAST)
            seconds = AT_LEAST;
        struct list words =
            LIST(plan->invocation.program, "doctor", "--timeout", format("%d", seconds));
        list_extend(&words, plan->invocation.options);
        fix = fix_by_running(words);
    }
    return new_finding(F_COMPILE_UNTRIED, fix, "%s %s, so it is not known whether kernels compile.",
                       trial->compiler, trial->result.first_error);
}

/* PyTorch's builds are judged by plan_host_compiler(). Without PyTorch, few builds are hurt. */
static const struct finding *refused_c_compiler(struct plan *plan)
{
    if (!may_try_compilers(plan->survey) || plan_torch(plan).cuda || !plan_toolkit(plan)->nvcc ||
        plan_host_compiler(plan)->refused.count)
        return NULL;
    const struct compiler *compiler = survey_named_compiler(plan->survey, "CC");
    if (!compiler || compiler->absent ||
        !compiler_problem(plan->survey, plan_toolkit(plan), compiler))
        return NULL;
    return new_finding(F_C_COMPILER, fix_by_setting("CC", NULL),
                       "CC names %s, which nvcc refuses as its host compiler. PyTorch's extensions "
                       "and CMake's old FindCUDA give CC to nvcc, and would fail.",
                       compiler->path);
}

bool is_toolkits_fault(struct plan *plan, const struct trial *trial)
{
    if (trial->result.end != ATTEMPT_FAILED || trial->result.unusable)
        return false;
    struct failure failure = read_failure(trial->result.output);
    if (failure.cause == CAUSE_COMPILER_PART || failure.cause == CAUSE_HEADER)
        return true;
    return failure.cause == NO_CAUSE && mixed_toolkit(plan, F_MIXED_COMPILER, "");
}

void judge_failure(struct plan *plan, const struct trial *trial, struct list *findings)
{
    const char *quotation =
        format(" The compiler said: %s", as_sentence(trim(trial->result.first_error, "!:")));
    if (trial->variable && !trial->result.unusable) {
        list_add(findings, named_program_fails(plan, trial, quotation));
        return;
    }
    struct failure failure = read_failure(trial->result.output);
    const struct finding *cause = underlying_cause(plan, trial, failure, quotation);
    if (cause)
        list_add(findings, cause);
    else
        list_add(findings, failed_trial(plan, trial, failure, quotation));
    if (!has_finding(*findings, F_MIXED_COMPILER))
        list_add(findings, mixed_toolkit(plan, F_MIXED_TOOLKIT, ""));
    if (cause && plan->request.required[NEED_NVCC] && cause->kind->fixed_by == FIXED_BY_NOTHING &&
        !unmet_requirement(plan))
        list_add(findings,
                 new_finding(F_REQUIREMENT_UNMET, cause->fix,
                             "An nvcc that can compile is required, and the trial failed: see %s.",
                             cause->kind->code));
}

void check_compiling(struct plan *plan, struct list *findings)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    const struct trial *trial = survey_trial(plan, toolkit);
    if (!toolkit)
        return;
    if (trial && trial->result.end == ATTEMPT_FAILED) {
        judge_failure(plan, trial, findings);
        return;
    }
    if (trial && trial->result.end != ATTEMPT_PASSED)
        list_add(findings, untried(plan, trial));
    list_add(findings, refused_c_compiler(plan));
    const struct host_compiler *compiler = plan_host_compiler(plan);
    list_add(findings, mixed_toolkit(plan, F_MIXED_TOOLKIT, ""));
    FOR_EACH (const struct compiler, refused, compiler->refused) {
        /* A trial overrules what we believe of nvcc's own compiler. */
        if (!trial || refused != compiler->used) {
            list_add(findings, refused_compiler(plan, refused, ""));
            break;
        }
    }
}

/* Findings on the parts that the toolkit lacks. */

static const struct finding *incomplete_toolkit(struct plan *plan, const struct toolkit *toolkit)
{
    static const char *const headers[] = {"cuda_profiler_api.h", "cublas_v2.h", "cusparse.h",
                                          "cusolverDn.h"};
    struct list missing = missing_compiler_parts(plan->survey, toolkit);
    /* A trial has the last word on the compiler, and a finding of its own. */
    if (survey_trial(plan, toolkit))
        missing.count = 0;
    bool breaks = missing.count && (toolkit->nvcc || plan->request.match_torch);
    if (!toolkit->nvcc && !toolkit_host_config(plan->survey, toolkit))
        list_add(&missing, "crt/");
    for (size_t i = 0; i < COUNT(headers); i++)
        if (!header_folder(plan, toolkit, headers[i]))
            list_add(&missing, headers[i]);
    if (!missing.count)
        return NULL;
    const struct finding_kind *kind = toolkit->nvcc ? F_INCOMPLETE_TOOLKIT : F_NO_COMPILER;
    if (breaks)
        kind = F_INCOMPLETE_COMPILER;
    const char *effect =
        format("That matters only to builds that use %s, as many PyTorch extensions do.",
               missing.count == 1 ? "it" : "them");
    if (kind != F_INCOMPLETE_TOOLKIT)
        effect = "That matters to every build that compiles a kernel.";
    return new_finding(kind, fix_by_adding(plan, toolkit, missing), "The toolkit lacks %s. %s",
                       join(missing, ", "), effect);
}

void check_toolkit(struct plan *plan, struct list *findings)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    if (toolkit) {
        list_add(findings, incomplete_toolkit(plan, toolkit));
    } else if (!candidate_toolkit(plan, 0)) {
        const struct fix *fix = plan_refusal(plan) ? NULL : fix_by_getting(plan, LIST("nvcc"));
        list_add(findings,
                 new_finding(F_NO_HEADERS, fix,
                             "No CUDA toolkit was found, so there is no cuda.h to include."));
    }
}
