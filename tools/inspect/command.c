#include "inspect/command.h"

#include "base/paths.h"
#include "base/quoting.h"
#include "cli/request.h"
#include "common/inventory.h"
#include "common/reporting.h"
#include "inspect/text.h"
#include "os/console.h"
#include "os/files.h"
#include "survey/python.h"

/* inspect: says whether built files will load and run. */

static int progress_width; /* of the line that is on the terminal */

/* Only once the work has taken a second, or is about to unpack a large wheel. */
static void show_progress(const char *path)
{
    static double next;
    next = next > 0 ? next : os_seconds() + 1;
    bool large_wheel = is_named_like_wheel(path) && file_status(path).size > 50 * 1024 * 1024;
    if (os_seconds() < next && !large_wheel)
        return;
    next = os_seconds() + 0.1;
    int width = os_terminal_width(OS_ERRORS) - 1;
    if (width <= 0)
        return;
    progress_width = width;
    print_message(
        format("\r%-*.*s", width, width, format("Inspecting %s", printable(path_name(path)))));
}

static struct list paths_to_inspect(const struct options *options, struct plan *plan)
{
    struct list paths = {0};
    FOR_EACH (const char, operand, options->operands) {
        if (!file_exists(typed_path(operand)))
            fail(EXIT_USAGE, "there is no file or folder %s", operand);
        list_add(&paths, typed_path(operand));
    }
    if (!paths.count)
        FOR_EACH (const char, site, survey_python(plan->survey)->sites)
            if (is_folder(site))
                list_add(&paths, site);
    if (!paths.count)
        fail(
            EXIT_USAGE,
            "no Python environment is active: name a program, library, wheel or folder to inspect");
    return paths;
}

/* The environment that a path is or lies in, where it has a Python of its own; or NULL. */
static const char *environment_of(const struct platform *platform, const char *path)
{
    for (const char *folder = path; !equal(folder, path_parent(folder));
         folder = path_parent(folder)) {
        bool is_environment =
            is_file(path_join(folder, "pyvenv.cfg")) || is_folder(path_join(folder, "conda-meta"));
        if (is_environment && is_file(python_in_prefix(platform, folder)))
            return folder;
    }
    return NULL;
}

int command_inspect(const struct options *options)
{
    if (this_platform()->loader != LOADER_ELF)
        fail(EXIT_UNMET, "inspect does not read Windows binaries, and works only on Linux. For "
                         "PyTorch, use doctor");
    struct plan *plan =
        options->from
            ? start_plan_as_written(options, &read_from_option(options)->choice, PROBE_ALWAYS)
            : start_plan(options, PROBE_ALWAYS);
    if (plan->request.arch && plan->request.build_for == FOR_THIS_MACHINE)
        plan->request.build_for = FOR_ANY_MACHINE;
    struct survey_options *survey_options = &plan->survey->options;
    survey_options->leaves_compilers_alone = true;
    /* Modules get the symbols and libraries of their own environment, whichever is active. */
    if (!survey_options->python && options->operands.count &&
        !is_named_like_wheel(options->operands.items[0]))
        survey_options->python =
            environment_of(survey_options->platform, typed_path(options->operands.items[0]));
    struct inspection inspection = inspect(plan, paths_to_inspect(options, plan), show_progress);
    if (progress_width)
        print_message(format("\r%*s\r", progress_width, ""));
    const char *report = options->given[AS_JSON]
                             ? inspection_as_json(&inspection, options->shell)
                             : inspection_report(&inspection, report_style(options));
    print_report(options, report, plan->request.nodes);
    return status_of(options, inspection.findings);
}
