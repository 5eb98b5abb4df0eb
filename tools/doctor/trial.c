#include "doctor/trial.h"

#include "base/paths.h"
#include "base/quoting.h"
#include "base/version.h"
#include "choose/toolkit_parts.h"
#include "describe/description.h"
#include "describe/layout.h"
#include "emit/atomic_write.h"
#include "os/console.h"
#include "os/files.h"
#include "survey/compilers.h"
#include "survey/toolkit_search.h"

bool may_try_compilers(const struct survey *survey)
{
    const struct survey_options *survey_options = &survey->options;
    return survey_options->probe == PROBE_ALWAYS && !survey_options->leaves_compilers_alone &&
           !survey_options->sysroot && survey_options->target == this_processor();
}

/* Each header has tripped a real nvcc that compiled an empty kernel well. */
static const char SOURCE[] =
    "#include <cmath>\n"
    "#include <functional>\n"
    "#include <cuda_fp16.h>\n"
    "__global__ void halve(float *x) { *x = __half2float(__float2half(*x / 2)); }\n";

#define LAUNCHER_VARIABLE "CMAKE_CUDA_COMPILER_LAUNCHER"

struct trial_run {
    struct plan *plan;
    const struct toolkit *toolkit;
    const char *scratch; /* in which it is assembled, or NULL */
    struct trial trial;
    struct list command; /* without the launcher */
    struct running_attempt *running;
};

static struct list words_of_cudacxx(const struct survey *survey)
{
    const char *value = unquote(shell_variable(survey->environment, "CUDACXX"));
    if (file_exists(value)) /* a path may hold spaces */
        return LIST(value);
    return split(value, " ");
}

const char *named_clang(const struct survey *survey)
{
    FOR_EACH (const char, word, words_of_cudacxx(survey))
        if (starts_with(path_name(word), "clang"))
            return word;
    return NULL;
}

const char *program_called(struct survey *survey, const char *name)
{
    if (path_name(name) != name)
        return typed_path(name);
    return or_else(find_program(shell_path(survey), name), name);
}

/* The words that CMake puts before the compiler. */
static struct list launcher_words(const struct survey *survey, const char **variable)
{
    struct list words = split(shell_variable(survey->environment, LAUNCHER_VARIABLE), ";");
    struct list cudacxx = words_of_cudacxx(survey);
    if (words.count) {
        *variable = LAUNCHER_VARIABLE;
    } else if (equal(program_name(or_else(list_at(cudacxx, 1), "")), "nvcc")) {
        *variable = "CUDACXX";
        words = LIST(cudacxx.items[0]);
    }
    return words;
}

/* With no -arch, nvcc takes one that it knows. */
static struct list compile_command(const char *compiler)
{
    return LIST(compiler, "-c", "trial.cu", "-o", "trial.o");
}

static bool needs_scratch(const struct trial_run *run)
{
    return path_syntax.has_links && needs_assembled_nvcc(run->plan, run->toolkit);
}

/* The nvcc that a description would name. */
static const char *described_nvcc(struct trial_run *run)
{
    if (needs_scratch(run))
        run->scratch = scratch_make();
    if (!run->scratch)
        return run->toolkit->nvcc;
    struct toolkit_parts parts = toolkit_parts(run->plan, run->toolkit);
    const struct entry *folder =
        assembled_toolkit(&parts, (struct place){.prefix = run->scratch, .key = parts.key});
    if (tree_try_write(run->scratch, LIST(folder)))
        return run->toolkit->nvcc;
    return format("%s/%s/bin/nvcc", run->scratch, folder->path);
}

/* NULL unless it belongs to the toolkit. */
static const char *nvcc_on_path(struct survey *survey, const struct toolkit *toolkit)
{
    if (toolkit_on_path(survey, shell_path(survey)) != toolkit)
        return NULL;
    return find_program(shell_path(survey), "nvcc");
}

/* clang's own default is an architecture that toolkits have dropped. */
static struct list clang_command(struct survey *survey, const struct toolkit *toolkit)
{
    const char *root = folder_named(shell_variable(survey->environment, "CUDAToolkit_ROOT"));
    if (!root || survey_toolkit_named(survey, root) != toolkit)
        root = toolkit->root;
    struct list command = compile_command(program_called(survey, named_clang(survey)));
    list_extend(&command, LIST("--cuda-gpu-arch=sm_75", format("--cuda-path=%s", root)));
    FOR_EACH (const char, word, words_of_cudacxx(survey))
        if (*word == '-')
            list_add(&command, word);
    return command;
}

static struct running_attempt *start(struct list launcher, struct list command)
{
    struct attempt_request request = {.source_name = "trial.cu",
                                      .source = SOURCE,
                                      .result_name = "trial.o",
                                      .may_start_server = launcher.count};
    list_extend(&request.command, launcher);
    list_extend(&request.command, command);
    return start_attempt(request);
}

/* Of struct trial_run: those that start_trial() has started. */
static struct list runs;

static struct trial_run *run_of(const struct toolkit *toolkit)
{
    FOR_EACH (struct trial_run, run, runs)
        if (run->toolkit == toolkit)
            return run;
    return NULL;
}

void start_trial(struct plan *plan, const struct toolkit *toolkit)
{
    struct survey *survey = plan->survey;
    if (!toolkit || !toolkit->nvcc || run_of(toolkit) || !may_try_compilers(survey))
        return;
    struct trial_run *run = KEEP(struct trial_run, .plan = plan, .toolkit = toolkit);
    list_add(&runs, run);
    struct list launcher = {0};
    if (named_clang(survey)) {
        run->command = clang_command(survey, toolkit);
        run->trial.compiler = run->command.items[0];
        run->trial.variable = "CUDACXX";
    } else {
        const char *on_path = nvcc_on_path(survey, toolkit);
        run->command = compile_command(on_path ? on_path : described_nvcc(run));
        run->trial.compiler = or_else(on_path, toolkit->nvcc);
        launcher = launcher_words(survey, &run->trial.variable);
    }
    if (launcher.count) {
        run->trial.launcher = program_called(survey, launcher.items[0]);
        launcher.items[0] = run->trial.launcher;
    }
    run->running = start(launcher, run->command);
}

static struct attempt try_alone(struct list command, double timeout)
{
    return finish_attempt(start((struct list){0}, command), timeout);
}

/* Where this shell's nvcc fails, the assembled one shows whether the toolkit is at fault. */
static void try_assembled(struct trial_run *run, double timeout)
{
    if (run->scratch || run->trial.variable || !needs_scratch(run))
        return;
    struct attempt assembled = try_alone(compile_command(described_nvcc(run)), timeout);
    if (assembled.end != ATTEMPT_PASSED)
        return;
    run->trial.error_in_shell = run->trial.result.first_error;
    run->trial.result = assembled;
}

/* A message must not name a folder that is about to go. */
static void remove_scratch(struct trial_run *run)
{
    const char *home = list_at(list_folder(path_join(run->scratch, OWN_FOLDER), "toolkit-*"), 0);
    struct attempt *result = &run->trial.result;
    if (home && result->first_error)
        result->first_error = replace(result->first_error, home, run->toolkit->root);
    scratch_remove(run->scratch);
}

static void finish(struct trial_run *run, double timeout)
{
    struct trial *trial = &run->trial;
    trial->result = finish_attempt(run->running, timeout);
    run->running = NULL;
    if (trial->result.end == ATTEMPT_FAILED && trial->launcher) {
        struct attempt alone = try_alone(run->command, timeout);
        if (alone.end != ATTEMPT_PASSED)
            *trial = (struct trial){.result = alone, .compiler = trial->compiler};
    }
    if (trial->result.end == ATTEMPT_FAILED)
        try_assembled(run, timeout);
    if (run->scratch)
        remove_scratch(run);
}

/* A terminal shows one line meanwhile, which is erased afterwards. */
static void finish_in_view(struct trial_run *run, double timeout)
{
    int width = os_terminal_width(OS_ERRORS);
    const char *words = format("Waiting up to %g s for %s to compile a trial kernel...", timeout,
                               printable(program_name(run->trial.compiler)));
    const char *line = width ? format("%.*s", width - 1, words) : NULL;
    if (line)
        print_message(line);
    finish(run, timeout);
    if (line)
        print_message(format("\r%*s\r", (int)strlen(line), ""));
}

const struct trial *survey_trial(struct plan *plan, const struct toolkit *toolkit)
{
    start_trial(plan, toolkit);
    struct trial_run *run = run_of(toolkit);
    if (!run)
        return NULL;
    if (run->running)
        finish_in_view(run, plan->survey->options.trial_timeout);
    return &run->trial;
}

const struct trial *try_nvcc(struct plan *plan, const struct toolkit *toolkit, struct list flags)
{
    struct trial_run *run =
        KEEP(struct trial_run, .plan = plan, .toolkit = toolkit, .trial.compiler = toolkit->nvcc);
    run->command = compile_command(described_nvcc(run));
    list_extend(&run->command, flags);
    run->running = start((struct list){0}, run->command);
    finish_in_view(run, plan->survey->options.trial_timeout);
    return &run->trial;
}
