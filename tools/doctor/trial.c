#include "doctor/trial.h"

#include "base/paths.h"
#include "base/quoting.h"
#include "base/version.h"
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

/* The trial compile */

/* Each header has tripped a real nvcc that compiled an empty kernel well. */
static const char SOURCE[] =
    "#include <cmath>\n"
    "#include <functional>\n"
    "#include <cuda_fp16.h>\n"
    "__global__ void halve(float *x) { *x = __half2float(__float2half(*x / 2)); }\n";

#define LAUNCHER_VARIABLE "CMAKE_CUDA_COMPILER_LAUNCHER"

struct trial_run {
    const struct toolkit *toolkit;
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

/* A name that leads nowhere stays, and then fails as it would in a build. */
static const char *program_called(struct survey *survey, const char *name)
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

static struct list compile_command(const char *compiler)
{
    return LIST(compiler, "-c", "trial.cu", "-o", "trial.o");
}

/* With no -arch, nvcc takes one that it knows. */
static struct list nvcc_command(struct survey *survey, const struct toolkit *toolkit)
{
    const char *nvcc = toolkit->nvcc;
    if (toolkit_on_path(survey, shell_path(survey)) == toolkit)
        nvcc = or_else(find_program(shell_path(survey), "nvcc"), nvcc);
    return compile_command(nvcc);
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

void start_trial(struct survey *survey, const struct toolkit *toolkit)
{
    if (!toolkit || !toolkit->nvcc || run_of(toolkit) || !may_try_compilers(survey))
        return;
    struct trial_run *run = KEEP(struct trial_run, .toolkit = toolkit);
    list_add(&runs, run);
    struct list launcher = {0};
    if (named_clang(survey)) {
        run->command = clang_command(survey, toolkit);
        run->trial.variable = "CUDACXX";
    } else {
        run->command = nvcc_command(survey, toolkit);
        launcher = launcher_words(survey, &run->trial.variable);
    }
    if (launcher.count) {
        run->trial.launcher = program_called(survey, launcher.items[0]);
        launcher.items[0] = run->trial.launcher;
    }
    run->trial.compiler = run->command.items[0];
    run->running = start(launcher, run->command);
}

static void finish(struct trial_run *run, double timeout)
{
    struct trial *trial = &run->trial;
    trial->result = finish_attempt(run->running, timeout);
    run->running = NULL;
    if (trial->result.end != ATTEMPT_FAILED || !trial->launcher)
        return;
    struct attempt alone = finish_attempt(start((struct list){0}, run->command), timeout);
    if (alone.end != ATTEMPT_PASSED)
        *trial = (struct trial){.result = alone, .compiler = trial->compiler};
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

const struct trial *survey_trial(struct survey *survey, const struct toolkit *toolkit)
{
    start_trial(survey, toolkit);
    struct trial_run *run = run_of(toolkit);
    if (!run)
        return NULL;
    if (run->running)
        finish_in_view(run, survey->options.trial_timeout);
    return &run->trial;
}

const struct trial *try_nvcc(const struct survey *survey, const struct toolkit *toolkit,
                             struct list flags)
{
    struct trial_run *run = KEEP(struct trial_run, .trial.compiler = toolkit->nvcc,
                                 .command = compile_command(toolkit->nvcc));
    list_extend(&run->command, flags);
    run->running = start((struct list){0}, run->command);
    finish_in_view(run, survey->options.trial_timeout);
    return &run->trial;
}

/* What the user's own C compiler does with the driver API */

static const char CALLS_DRIVER[] = "int cuInit(unsigned);\nint main(void) { return cuInit(0); }\n";
static const char CALLS_NOTHING[] = "int main(void) { return 0; }\n";
static const char INCLUDES_HEADER[] = "#include <cuda.h>\n";

/* The compiler runs in another folder than the user's builds would. */
static struct list search_paths_made_absolute(const struct survey *survey)
{
    struct list variables = {0};
    FOR_EACH (const char, name, LIST("LIBRARY_PATH", "CPATH", "C_INCLUDE_PATH")) {
        const char *value = shell_variable(survey->environment, name);
        if (!value)
            continue;
        struct list folders = {0};
        FOR_EACH (const char, entry, split_keeping_empty(value, ":"))
            list_add(&folders, absolute_path(or_else(unless_empty(entry), ".")));
        list_add(&variables, new_variable(name, join(folders, ":")));
    }
    return variables;
}

/* Every survey that may try it has this shell's variables, and so the same one. */
static struct c_compiler *c_compiler;

static struct running_attempt *start_cc(const struct survey *survey, const char *source,
                                        struct list flags, const char *result)
{
    struct attempt_request request = {.command = LIST(c_compiler->path, "trial.c"),
                                      .source_name = "trial.c",
                                      .source = source,
                                      .result_name = result,
                                      .variables = search_paths_made_absolute(survey)};
    list_extend(&request.command, flags);
    return start_attempt(request);
}

static struct attempt link_with(const struct survey *survey, const char *source, struct list flags)
{
    return finish_attempt(start_cc(survey, source, flags, "a.out"), survey->options.timeout);
}

static const char *find_compiler(struct survey *survey)
{
    const char *cc = find_program(shell_path(survey), "cc");
    if (cc)
        return cc;
    const struct compiler *named = survey_named_compiler(survey, "CC");
    if (named && !named->absent)
        return named->path;
    return find_program(shell_path(survey), "gcc");
}

/* The preprocessor marks each file that it enters:  # 1 "/usr/include/cuda.h" 1 3 4 */
static void read_header(struct c_compiler *compiler, const char *preprocessed)
{
    FOR_EACH (const char, line, split(preprocessed, "\n")) {
        if (!compiler->header && starts_with(line, "# 1 \"") && contains(line, "/cuda.h\" 1"))
            compiler->header = before(after(line, "\""), "\"");
    }
    int version = leading_number(after(preprocessed, "#define CUDA_VERSION "));
    if (compiler->header && version > 0)
        compiler->header_version = version;
}

/* Where -lcuda fails, a program without it shows whether the compiler is the cause. */
static const char *find_problem(const struct survey *survey, struct attempt with_driver)
{
    if (with_driver.end == ATTEMPT_PASSED)
        return NULL;
    if (with_driver.end != ATTEMPT_FAILED)
        return with_driver.first_error;
    struct attempt without = link_with(survey, CALLS_NOTHING, (struct list){0});
    if (without.end == ATTEMPT_PASSED)
        return NULL;
    return format("links no program (%s)", without.first_error);
}

const struct c_compiler *survey_c_compiler(struct survey *survey)
{
    if (!may_try_compilers(survey) || survey->options.platform->compilers != COMPILERS_GNU)
        return NULL;
    if (c_compiler)
        return c_compiler;
    c_compiler = KEEP(struct c_compiler, .path = find_compiler(survey));
    if (!c_compiler->path)
        return c_compiler;
    struct running_attempt *header = start_cc(survey, INCLUDES_HEADER, LIST("-E", "-dD"), NULL);
    c_compiler->plain_link = link_with(survey, CALLS_DRIVER, LIST("-lcuda"));
    c_compiler->problem = find_problem(survey, c_compiler->plain_link);
    read_header(c_compiler, finish_attempt(header, survey->options.timeout).output);
    return c_compiler;
}

struct attempt survey_link(struct survey *survey, const char *folder)
{
    return link_with(survey, CALLS_DRIVER, LIST(format("-L%s", folder), "-lcuda"));
}
