#include "survey/attempt.h"

#include "base/paths.h"
#include "os/files.h"
#include "os/os.h"

struct running_attempt {
    const char *folder, *result_name;
    bool reads_result;
    struct running_child *child; /* NULL where the source could not be written */
    const char *problem;
    double start;
};

static bool write_source(const char *folder, struct attempt_request request)
{
    struct bytes source = {.data = request.source, .size = strlen(request.source)};
    return os_make_file(path_join(folder, request.source_name), source, false) == OS_DONE;
}

struct running_attempt *start_attempt(struct attempt_request request)
{
    struct running_attempt *running =
        KEEP(struct running_attempt, .folder = scratch_make(), .result_name = request.result_name,
             .reads_result = request.reads_result, .start = os_seconds());
    if (!running->folder || !write_source(running->folder, request)) {
        running->problem = format("%s", os_error());
        return running;
    }
    /* Its messages are matched in English. */
    struct list variables = LIST(new_variable("LC_ALL", "C"), new_variable("CCACHE_DISABLE", "1"));
    if (!request.may_start_server)
        FOR_EACH (const char, name, LIST(path_syntax.temporary_variable, "TMP"))
            list_add(&variables, new_variable(name, native_path(running->folder)));
    list_extend(&variables, request.variables);
    running->child = os_start((struct launch){.program = request.command.items[0],
                                              .arguments = list_from(request.command, 1),
                                              .variables = variables,
                                              .folder = running->folder});
    return running;
}

const char *first_error(const char *output)
{
    static const char *const signs[] = {"*error*",
                                        "*fatal*",
                                        "*not found*",
                                        "*No such file*",
                                        "*cannot find*",
                                        "*undefined reference*",
                                        NULL};
    struct list lines = split(output, "\r\n");
    FOR_EACH (const char, line, lines)
        if (matches_any(line, signs) && !contains(line, "warning"))
            return format("%.300s", trim(line, WHITE_SPACE));
    return format("%.300s", or_else(list_at(lines, 0), "no message, and no result"));
}

static bool made_result(const struct running_attempt *running)
{
    return !running->result_name ||
           os_status(path_join(running->folder, running->result_name), false).size;
}

static struct attempt wait_for(const struct running_attempt *running, double timeout)
{
    /* One that has ended meanwhile still needs a moment to be read. */
    const double least = 0.05;
    double left = running->start + timeout - os_seconds();
    struct child child = os_finish(running->child, left > least ? left : least);
    struct attempt attempt = {.output = replace(child.output, format("%s/", running->folder), "")};
    if (child.end == CHILD_TIMED_OUT) {
        attempt.end = ATTEMPT_TIMED_OUT;
        attempt.first_error = format("did not finish in %g s", timeout);
    } else if (child.end == CHILD_CRASHED) {
        attempt.end = ATTEMPT_CRASHED;
        attempt.first_error = format("crashed (%s)", child.crash);
    } else if (child.status || !made_result(running)) {
        attempt.end = ATTEMPT_FAILED;
        attempt.first_error = first_error(attempt.output);
    } else if (running->reads_result) {
        attempt.result = read_start(path_join(running->folder, running->result_name), INPUT_LIMIT);
    }
    return attempt;
}

struct attempt finish_attempt(struct running_attempt *running, double timeout)
{
    struct attempt attempt = {.end = ATTEMPT_FAILED,
                              .output = "",
                              .first_error = running->problem,
                              .unusable = temporary_folder()};
    if (running->child)
        attempt = wait_for(running, timeout);
    if (running->folder)
        scratch_remove(running->folder);
    return attempt;
}

static struct attempt preprocess(struct survey *survey, const char *nvcc, struct list flags)
{
    struct attempt_request request = {.command = LIST(nvcc, "-E", "empty.cu", "-o", "empty.ii"),
                                      .source_name = "empty.cu",
                                      .source = "\n"};
    list_extend(&request.command, flags);
    return finish_attempt(start_attempt(request), survey->options.timeout);
}

const char *nvcc_objection(struct survey *survey, const struct toolkit *toolkit,
                           const char *compiler)
{
    struct table *objections = &toolkit->cache->objections;
    if (!table_get(objections, compiler)) {
        struct attempt with = preprocess(survey, toolkit->nvcc, LIST("-ccbin", compiler));
        bool is_the_cause =
            with.end == ATTEMPT_FAILED && !with.unusable &&
            preprocess(survey, toolkit->nvcc, (struct list){0}).end == ATTEMPT_PASSED;
        table_add(objections, compiler, is_the_cause ? with.first_error : "");
    }
    return unless_empty(table_get(objections, compiler));
}
