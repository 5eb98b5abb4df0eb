#include "doctor/examination.h"

#include "check/requirements.h"
#include "choose/driver.h"
#include "choose/toolkit.h"
#include "doctor/driver_repair.h"
#include "doctor/verdicts.h"
#include "survey/toolkit_search.h"

static const struct reason {
    enum drawback drawback;
    const char *words;
} reasons[] = {
    {OTHER_TORCH_MINOR, "not PyTorch's minor version"},
    {LACKS_GPU_FEATURES, "older than a GPU"},
    {PTX_UNUSABLE, "newer than a driver"},
    {UNMATCHED_TORCH_MINOR, "not PyTorch's minor version"},
    {OTHER_TORCH_MAJOR, "not PyTorch's major version"},
    {GPU_UNSERVED, "too old for a GPU"},
    {NEEDS_NEWER_DRIVER, "too new for a driver"},
    {DROPS_GPU, "too new for a GPU"},
    {CANNOT_BUILD_EXTENSIONS, "has no nvcc that can compile"},
    {LACKS_HEADER, "lacks a required header"},
    {LACKS_NVCC, "has no nvcc that can compile"},
    {LACKS_ARCHITECTURE, "cannot compile for --arch"},
    {UNMATCHED_TORCH_MAJOR, "not PyTorch's major version"},
    {WRONG_VERSION, "not the version required"},
};

static const char *why_toolkit_lost(struct plan *plan, const struct toolkit *toolkit)
{
    if (plan->request.toolkit && toolkit != candidate_toolkit(plan, 0))
        return "--toolkit names another";
    unsigned drawbacks = deciding_drawbacks(plan, toolkit);
    if (plan_toolkit(plan))
        drawbacks &= ~deciding_drawbacks(plan, plan_toolkit(plan));
    FOR_ROWS (const struct reason, row, reasons)
        if (row->drawback == worst_drawback(drawbacks))
            return row->words;
    return "later in the order of search";
}

/* Unless it is `exhaustive`, the list ends at the chosen one. */
static struct list toolkits_seen(struct plan *plan, const struct toolkit *named, bool exhaustive)
{
    const struct toolkit *chosen = plan_toolkit(plan);
    struct list seen = LIST(named);
    for (size_t i = 0;; i++) {
        if (!exhaustive && chosen && list_last(seen) == chosen)
            return seen;
        const struct toolkit *toolkit = survey_toolkit(plan->survey, i);
        if (!toolkit)
            return seen;
        if (toolkit != named)
            list_add(&seen, toolkit);
    }
}

static void list_toolkits(struct plan *plan, struct report *report, bool exhaustive)
{
    const struct toolkit *named = NULL;
    report->toolkits = (struct list){0};
    const char *named_by = "named by --toolkit";
    if (plan->request.toolkit)
        named = candidate_toolkit(plan, 0);
    if (plan->request.toolkit_in_use) {
        named = survey_toolkit_named(plan->survey, plan->request.toolkit_in_use);
        named_by = "named by this shell's settings";
    }
    FOR_EACH (const struct toolkit, toolkit, toolkits_seen(plan, named, exhaustive)) {
        struct candidate *candidate =
            KEEP(struct candidate, .name = toolkit->root, .version = release_text(toolkit->version),
                 .kind = "", .remark = named_by, .chosen = toolkit == plan_toolkit(plan));
        if (toolkit != named)
            candidate->remark = toolkit_origin(plan->survey, toolkit);
        if (!candidate->chosen)
            candidate->remark =
                format("%s; %s", candidate->remark, why_toolkit_lost(plan, toolkit));
        list_add(&report->toolkits, candidate);
    }
}

static const char *why_library_lost(struct plan *plan, const struct library *library,
                                    enum library_kind role)
{
    if (role == LIBRARY_STUB)
        return "a stub, for linking only";
    if (!is_driver(library))
        return library->problem;
    /* Whether a newer one fits may take a process to find out, which a build should not spend. */
    bool is_worth_judging =
        plan->survey->options.probe == PROBE_ALWAYS ||
        version_compare(library->version, survey_kernel(plan->survey)->module_version) <= 0;
    if ((is_worth_judging && driver_fit(plan->survey, library) == DOES_NOT_FIT) ||
        same_library(library, loaded_library(plan->survey)))
        return "does not fit the kernel module";
    return plan_driver(plan)->library ? "another comes first"
                                      : "nothing loads it, and there is no GPU device";
}

static struct list drivers_seen(struct plan *plan)
{
    static const char *const kind_names[] = {
        [LIBRARY_DRIVER] = "driver",   [LIBRARY_COMPAT] = "compat", [LIBRARY_STUB] = "stub",
        [LIBRARY_FOREIGN] = "foreign", [LIBRARY_BROKEN] = "broken",
    };
    struct list candidates = {0};
    FOR_EACH (const struct library, library, survey_libraries(plan->survey)) {
        bool chosen = same_library(library, plan_driver(plan)->library);
        enum library_kind role = library->kind;
        /* The others are not worth a process. */
        if (chosen || same_library(library, loaded_library(plan->survey)))
            role = judge_library(plan->survey, library).role;
        const char *remark = library->origin;
        if (!chosen)
            remark = format("%s; %s", remark, why_library_lost(plan, library, role));
        list_add(&candidates, KEEP(struct candidate, .name = library->path,
                                   .version = or_else(library->version, ""),
                                   .kind = kind_names[role], .remark = remark, .chosen = chosen));
    }
    return candidates;
}

void examine_plan(struct plan *plan, struct report *report)
{
    if (plan->survey->options.probe != PROBE_ALWAYS && !plan_refusal(plan))
        plan->survey->options.fixes_by_files = true;
    report->findings = plan_findings(plan);
    report->verdicts = plan_verdicts(plan, report->findings);
    list_toolkits(plan, report, false);
    if (plan->request.build_for == FOR_THIS_MACHINE)
        report->drivers = drivers_seen(plan);
}

void list_all_toolkits(struct plan *plan, struct report *report)
{
    list_toolkits(plan, report, true);
}

void add_findings(struct report *report, struct list findings)
{
    apply_findings(&report->verdicts, findings);
    list_extend(&findings, report->findings);
    report->findings = by_level(findings);
}
