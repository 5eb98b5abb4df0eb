#include "doctor/link_trial.h"

#include "base/paths.h"
#include "base/version.h"
#include "describe/link_folder.h"
#include "doctor/trial.h"
#include "os/files.h"

static const char CALLS_DRIVER[] = "int cuInit(unsigned);\nint main(void) { return cuInit(0); }\n";
static const char CALLS_NOTHING[] = "int main(void) { return 0; }\n";
static const char USES_HEADER[] = "#include <cuda.h>\nint main(void) { return cuInit(0); }\n";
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
    struct attempt_request request = {.source_name = "trial.c",
                                      .source = source,
                                      .result_name = result,
                                      .variables = search_paths_made_absolute(survey)};
    list_extend(&request.command, c_compiler->command);
    list_add(&request.command, "trial.c");
    list_extend(&request.command, flags);
    return start_attempt(request);
}

static struct attempt link_with(const struct survey *survey, const char *source, struct list flags)
{
    return finish_attempt(start_cc(survey, source, flags, "a.out"), survey->options.timeout);
}

/* CC as Make splits it, with any launcher and flags; or else cc. Empty where there is none. */
static struct list find_compiler(struct survey *survey)
{
    const char *named = unquote(shell_variable(survey->environment, "CC"));
    struct list words = file_exists(named) ? LIST(named) : split(named, " ");
    if (!words.count)
        return LIST(or_else(find_program(shell_path(survey), "cc"),
                            find_program(shell_path(survey), "gcc")));
    words.items[0] = program_called(survey, words.items[0]);
    return words;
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
    c_compiler = KEEP(struct c_compiler, .command = find_compiler(survey));
    c_compiler->path = list_at(c_compiler->command, 0);
    if (!c_compiler->path)
        return c_compiler;
    struct running_attempt *header = start_cc(survey, INCLUDES_HEADER, LIST("-E", "-dD"), NULL);
    c_compiler->plain_link = link_with(survey, CALLS_DRIVER, LIST("-lcuda"));
    c_compiler->problem = find_problem(survey, c_compiler->plain_link);
    read_header(c_compiler, finish_attempt(header, survey->options.timeout).output);
    return c_compiler;
}

struct attempt survey_link(struct survey *survey, const struct description *description)
{
    struct list flags = {0};
    FOR_EACH (const char, folder, flag_includes(description))
        list_add(&flags, format("-I%s", folder));
    const char *source = flags.count ? USES_HEADER : CALLS_DRIVER;
    list_extend(&flags, LIST(format("-L%s", description->values[VALUE_LIBDIR]), "-lcuda"));
    if (description->choice->link == LINK_LAZY)
        list_add(&flags, LAZY_LOADER_NEEDS);
    return link_with(survey, source, flags);
}
