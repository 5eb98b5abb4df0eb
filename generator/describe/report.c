#include "describe/report.h"

#include "check/requirements.h"
#include "check/tools.h"
#include "check/versions.h"
#include "choose/hardware.h"
#include "choose/libraries.h"
#include "choose/toolkit.h"
#include "survey/toolkit_search.h"

const char *const question_keys[QUESTION_START] = {
    [QUESTION_COMPILE] = "compile", [QUESTION_LINK] = "link",       [QUESTION_LOAD] = "load",
    [QUESTION_RUN] = "run",         [QUESTION_PYTORCH] = "pytorch",
};

const char *const answer_names[ANSWER_COUNT] = {"yes", "unknown", "elsewhere", "no"};

static const struct candidate *chosen_toolkit(struct plan *plan)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    if (!toolkit)
        return NULL;
    const char *origin =
        plan->request.toolkit ? "named by --toolkit" : toolkit_origin(plan->survey, toolkit);
    return KEEP(struct candidate, .name = toolkit->root, .version = release_text(toolkit->version),
                .kind = "", .remark = origin, .chosen = true);
}

struct report packaged_report(struct plan *plan)
{
    struct report report = {.toolkits = LIST(chosen_toolkit(plan))};
    for (enum need need = NEED_NVCC; need < NEED_COUNT; need++)
        report.missing[need] = lack_of_package(need_names[need]);
    return report;
}

struct report make_report(struct plan *plan)
{
    struct report report = {0};
    if (tool_hooks) {
        tool_hooks->examine(plan, &report);
    } else {
        report.findings = version_findings(plan);
        report.toolkits = LIST(chosen_toolkit(plan));
    }
    for (enum need need = 0; need < NEED_COUNT; need++) {
        const struct finding *why = missing_need(plan, need);
        if (why)
            report.missing[need] =
                format("%s Fix: %s", why->message,
                       fix_text(why->fix, plan->survey->options.platform->shell));
    }
    if (plan->request.build_for == FOR_THIS_MACHINE)
        report.gpus = plan_gpus(plan);
    return report;
}
