#include "explain/command.h"

#include "cli/request.h"
#include "common/reporting.h"
#include "explain/explanation.h"
#include "explain/scanner.h"
#include "explain/text.h"
#include "os/console.h"
#include "os/files.h"

/* explain: says why a build or a program failed, from what it printed. */

static const struct log *read_log(const char *operand, const struct anchors *anchors)
{
    static char piece[128 * 1024];
    const char *path = equal(operand, "-") ? NULL : typed_path(operand);
    struct log *log = KEEP(struct log, .name = "standard input");
    if (path)
        log->name = operand;
    struct os_file *file = os_open_input(path);
    if (!file)
        fail(EXIT_USAGE, "cannot read %s: %s", log->name, os_error());
    struct scanner *scanner = start_scanner(log, anchors);
    const char *problem = NULL;
    for (long got = 1; got && !problem;) {
        got = os_read_next(file, piece, sizeof piece);
        if (got < 0)
            problem = os_error();
        else
            problem = got ? scan(scanner, piece, (size_t)got) : finish_scanner(scanner);
    }
    if (problem)
        fail(EXIT_USAGE, "cannot read %s: %s", log->name, problem);
    os_close(file);
    return log;
}

int command_explain(const struct options *options)
{
    struct list operands = options->operands.count ? options->operands : LIST("-");
    if (list_has(operands, "-") && list_has(options->snapshot_files, "-"))
        fail(EXIT_USAGE, "standard input cannot hold both the log and the snapshots of --for");
    const struct plan *plan;
    if (options->from)
        plan = start_plan_as_written(options, &read_from_option(options)->choice, PROBE_AUTO);
    else
        plan = start_plan(options, PROBE_AUTO);

    struct list logs = {0};
    const struct anchors *anchors = make_anchors();
    FOR_EACH (const char, operand, operands)
        list_add(&logs, read_log(operand, anchors));
    struct explanation explanation = explain(logs, plan, !options->given[PROBE]);
    const char *report = options->given[AS_JSON]
                             ? explanation_as_json(&explanation, options->shell)
                             : explanation_report(&explanation, report_style(options));
    print_report(options, report, plan->request.nodes);
    return explanation.causes.count ? 0 : EXIT_UNMET;
}
