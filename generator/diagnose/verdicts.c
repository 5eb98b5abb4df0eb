#include "diagnose/verdicts.h"

#include "choose/driver.h"
#include "choose/hardware.h"
#include "choose/link.h"
#include "diagnose/checks.h"
#include "diagnose/requirements.h"

const char *const verdict_keys[VERDICT_START] = {"compile", "link", "load", "run", "pytorch"};
const char *const answer_names[ANSWER_COUNT] = {"yes", "unknown", "elsewhere", "no"};

struct list machine_findings(struct plan *plan)
{
    struct list findings = {0};
    if (plan->request.audience == FOR_THIS_MACHINE) {
        check_loading(plan, &findings);
        check_driver(plan, &findings);
    }
    check_nodes(plan, &findings);
    return findings;
}

struct list plan_findings(struct plan *plan)
{
    struct list findings = LIST(plan_refusal(plan));
    list_extend(&findings, machine_findings(plan));
    check_compatibility(plan, &findings);
    check_variables(plan, &findings);
    check_toolkit(plan, &findings);
    return by_level(findings);
}

static bool driver_was_started(struct plan *plan)
{
    const struct probe *probe = plan_driver(plan)->probe;
    return probe && probe->init != NO_RESULT;
}

const struct node *diagnosed_node(struct plan *plan)
{
    struct node *node = keep(list_at(plan_nodes(plan), 0), sizeof *node);
    FOR_EACH (const struct finding, finding, by_level(machine_findings(plan))) {
        if (node->fault || !is_fault(finding->kind))
            continue;
        /* A reader knows the fault by its code alone. */
        bool clear = kind_of_fault(finding->kind->code)->spoils == finding->kind->spoils;
        node->fault = clear ? finding->kind->code : catalogue[F_DRIVER_NOT_LOADABLE].code;
    }
    node->untried = !node->fault && plan_driver(plan)->library && !driver_was_started(plan);
    return node;
}

static void worsen(struct ruling *ruling, struct ruling by)
{
    if (ruling->reply && by.answer > ruling->answer)
        *ruling = by;
}

void spoil_verdicts(struct verdicts *verdicts, struct list findings)
{
    struct ruling *of = verdicts->of;
    FOR_EACH (const struct finding, finding, findings) {
        const struct finding_kind *kind = finding->kind;
        if (kind->spoils == VERDICT_NONE)
            continue;
        if (kind->answer == ANSWER_YES &&
            of[kind->spoils].answer == ANSWER_YES) /* a Yes with a but */
            of[kind->spoils].reply = kind->reply;
        worsen(&of[kind->spoils], (struct ruling){kind->answer, kind->reply});
    }
    struct ruling load = of[VERDICT_LOAD];
    if (load.answer == ANSWER_NO)
        of[VERDICT_START] = (struct ruling){ANSWER_NO, "No, not until the driver loads."};
    worsen(&of[VERDICT_START], load);
    worsen(&of[VERDICT_RUN], of[VERDICT_START]);
    worsen(&of[VERDICT_PYTORCH], of[VERDICT_START]);
}

static struct ruling link_as_tried(struct plan *plan)
{
    const char *to =
        plan_link(plan)->kind == LINK_DRIVER ? "Yes" : "Yes, to a stub (a stand-in for the driver)";
    return (struct ruling){
        ANSWER_YES, format("%s%s.", to,
                           plain_link_fails(plan) ? ", but not with -lcuda alone: see below" : "")};
}

static struct ruling start_as_tried(struct plan *plan)
{
    bool tried = plan->request.audience == FOR_NODES || driver_was_started(plan);
    FOR_EACH (const struct node, node, plan->request.nodes)
        tried &= !node->untried;
    return tried ? (struct ruling){ANSWER_YES, "Yes."}
                 : (struct ruling){ANSWER_UNKNOWN, "Unknown: the driver was not asked to start."};
}

struct verdicts plan_verdicts(struct plan *plan, struct list findings)
{
    static const struct ruling loads[] = {
        [FOR_THIS_MACHINE] = {ANSWER_YES, "Yes."},
        [FOR_NODES] = {ANSWER_YES, "Yes, on every node, by its snapshot."},
        [FOR_ANY_MACHINE] = {ANSWER_UNKNOWN, "Unknown: the build is for other machines."},
    };
    enum audience audience = plan->request.audience;
    struct verdicts verdicts = {{
        [VERDICT_COMPILE] = {ANSWER_UNKNOWN, "Unknown: nothing was compiled."},
        [VERDICT_LINK] = link_as_tried(plan),
        [VERDICT_LOAD] = loads[audience],
        [VERDICT_START] = audience == FOR_ANY_MACHINE ? loads[audience] : start_as_tried(plan),
        [VERDICT_RUN] = {ANSWER_YES,
                         audience == FOR_NODES
                             ? loads[audience].reply
                             : "Yes: the driver starts, and the toolkit serves its GPUs."},
    }};
    spoil_verdicts(&verdicts, findings);
    return verdicts;
}
