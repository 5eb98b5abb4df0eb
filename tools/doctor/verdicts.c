#include "doctor/verdicts.h"

#include "base/paths.h"
#include "check/compatibility.h"
#include "check/driver.h"
#include "check/requirements.h"
#include "choose/hardware.h"
#include "choose/link.h"
#include "choose/toolkit.h"
#include "choose/torch.h"
#include "doctor/catalogue.h"
#include "doctor/driver.h"
#include "doctor/gpus.h"
#include "doctor/host_compiler.h"
#include "doctor/link_trial.h"
#include "doctor/plain_link.h"
#include "doctor/shell.h"
#include "doctor/toolkit.h"
#include "doctor/torch.h"
#include "doctor/torch_fit.h"
#include "doctor/trial.h"
#include "os/files.h"

/* The findings */

static struct list findings_on_machine(struct plan *plan,
                                       void (*check_load)(struct plan *, struct list *))
{
    struct list findings = {0};
    if (plan->request.build_for == FOR_THIS_MACHINE) {
        check_load(plan, &findings);
        check_driver(plan, &findings);
        check_start(plan, &findings);
    }
    check_nodes(plan->request.nodes, &findings);
    return findings;
}

struct list machine_findings(struct plan *plan)
{
    return findings_on_machine(plan, check_loading);
}

struct list lazy_machine_findings(struct plan *plan)
{
    return findings_on_machine(plan, check_lazy_loading);
}

/* PyTorch asks the system's loader, however the user's own programs are linked. */
static bool all_load_lazily(struct plan *plan)
{
    return plan_link(plan)->kind == LINK_LAZY && !plan_torch(plan).cuda;
}

struct list toolkit_findings(struct plan *plan)
{
    struct list findings = {0};
    check_compatibility(plan, &findings);
    check_variables(plan, &findings);
    check_compiling(plan, &findings);
    check_visual_studio(plan, &findings);
    check_torch(plan, &findings);
    check_triton(plan, &findings);
    check_toolkit(plan, &findings);
    return findings;
}

/* Where the driver is tried, a GPU that is only on the bus does not meet --require gpu. */
static const struct finding *unusable_gpu(struct plan *plan, struct list findings)
{
    if (!plan->request.required[NEED_GPU] || plan->survey->options.probe != PROBE_ALWAYS ||
        plan_refusal(plan))
        return NULL;
    bool lacks_driver = plan->request.build_for == FOR_THIS_MACHINE || !oldest_driver_node(plan);
    FOR_EACH (const struct finding, finding, findings) {
        if (!stops_driver(finding->kind) && !(finding->kind == F_NO_DRIVER && lacks_driver))
            continue;
        const struct fix *fix = finding->fix;
        if (!fix)
            fix = fix_by_advice("Install NVIDIA's driver, or leave out this requirement.");
        return new_finding(F_REQUIREMENT_UNMET, fix,
                           "A GPU is required, and none can be used: see %s.", finding->kind->code);
    }
    return NULL;
}

struct list plan_findings(struct plan *plan)
{
    start_trial(plan, plan_toolkit(plan));
    struct list machine =
        all_load_lazily(plan) ? lazy_machine_findings(plan) : machine_findings(plan);
    survey_trial(plan, plan_toolkit(plan)); /* waits for it */

    struct list findings = LIST(plan_refusal(plan), unusable_gpu(plan, machine));
    list_extend(&findings, machine);
    list_extend(&findings, toolkit_findings(plan));
    return by_level(findings);
}

/* The verdicts */

static struct verdict verdict(enum answer answer, const char *words)
{
    return (struct verdict){.answer = answer, .words = words};
}

static void worsen(struct verdict *given, struct verdict by)
{
    if (given->words && by.answer > given->answer)
        *given = by;
}

void apply_findings(struct verdicts *verdicts, struct list findings)
{
    struct verdict *of = verdicts->of;
    FOR_EACH (const struct finding, finding, findings) {
        const struct finding_kind *kind = finding->kind;
        if (kind->question == QUESTION_NONE)
            continue;
        /* A Yes with a but. */
        if (kind->answer == ANSWER_YES && of[kind->question].answer == ANSWER_YES)
            of[kind->question].words = kind->words;
        worsen(&of[kind->question], verdict(kind->answer, kind->words));
    }
    struct verdict load = of[QUESTION_LOAD];
    if (load.answer == ANSWER_NO)
        of[QUESTION_START] = verdict(ANSWER_NO, "No, not until it loads.");
    worsen(&of[QUESTION_START], load);
    worsen(&of[QUESTION_RUN], of[QUESTION_START]);
    worsen(&of[QUESTION_PYTORCH], of[QUESTION_START]);
}

static struct verdict compile_as_tried(struct plan *plan)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    if (!toolkit && candidate_toolkit(plan, 0))
        return verdict(ANSWER_NO, "No: no toolkit meets the requirements.");
    if (!toolkit)
        return verdict(ANSWER_NO, "No: there is no toolkit to do it with.");
    if (!toolkit->nvcc)
        return verdict(ANSWER_NO, "No: the toolkit has no nvcc.");
    const struct trial *trial = survey_trial(plan, toolkit);
    if (!trial)
        return verdict(ANSWER_UNKNOWN, "Unknown: nvcc was not tried.");
    const char *name = program_name(trial->compiler);
    if (trial->result.end != ATTEMPT_PASSED) /* a finding makes a failure a No */
        return verdict(ANSWER_UNKNOWN, format("Unknown: %s %s.", name, trial->result.first_error));
    return verdict(ANSWER_YES, format("Yes: %s compiled a trial kernel.", name));
}

static struct verdict link_as_tried(struct plan *plan)
{
    if (plan_link(plan)->kind == LINK_ANY)
        return verdict(ANSWER_NO, "No: there is nothing to link to.");
    const struct c_compiler *compiler = survey_c_compiler(plan->survey);
    if (compiler && !compiler->path)
        return verdict(ANSWER_UNKNOWN, "Unknown: there is no cc on PATH to try it with.");
    if (compiler && compiler->plain_link.unusable)
        return verdict(ANSWER_UNKNOWN, "Unknown: there is no temporary folder to try it in.");
    if (compiler && compiler->problem)
        return verdict(ANSWER_UNKNOWN,
                       format("Unknown: %s %s.", program_name(compiler->path), compiler->problem));
    if (plan->survey->options.platform->import_library)
        return verdict(ANSWER_YES, "Yes, through an import library.");
    if (plain_link_fails(plan))
        return verdict(ANSWER_YES, "Yes with our flags, but not with -lcuda alone.");
    if (plan_link(plan)->kind == LINK_DRIVER)
        return verdict(ANSWER_YES, "Yes.");
    if (plan_link(plan)->kind == LINK_LAZY)
        return verdict(ANSWER_YES, "Yes, to a library that loads the driver when called.");
    return verdict(ANSWER_YES, "Yes, to a stub (a stand-in for the driver).");
}

struct verdict start_as_tried(struct plan *plan)
{
    bool tried = plan->request.build_for == FOR_NODES || driver_was_started(plan);
    FOR_EACH (const struct node, node, plan->request.nodes)
        tried &= !node->untried;
    if (!tried && driver_timed_out(plan->survey))
        return verdict(ANSWER_UNKNOWN, F_START_TIMED_OUT->words);
    if (!tried)
        return verdict(ANSWER_UNKNOWN, "Unknown: the driver was not asked to start.");
    return verdict(ANSWER_YES, "Yes.");
}

static struct verdict torch_as_tried(struct plan *plan)
{
    struct torch torch = plan_torch(plan);
    if (!torch.file)
        return (struct verdict){0};
    if (!torch.cuda)
        return verdict(ANSWER_ELSEWHERE, "Only on a machine with a GPU, in a build for CUDA.");
    if (plan->survey->options.platform->loader != LOADER_ELF)
        return verdict(ANSWER_UNKNOWN, "Unknown: its DLLs were not examined.");
    if (!torch_architectures(plan->survey, torch).count ||
        !file_exists(path_join(torch.site, TORCH_LIBRARY)))
        return verdict(ANSWER_UNKNOWN, "Unknown: its files do not say which GPUs it serves.");
    if (plan->survey->options.probe != PROBE_ALWAYS)
        return verdict(ANSWER_UNKNOWN, "Unknown: its libraries were not examined.");
    return verdict(ANSWER_YES, "Yes: it has code for each GPU, and its libraries.");
}

struct verdicts plan_verdicts(struct plan *plan, struct list findings)
{
    static const struct verdict loads[] = {
        [FOR_THIS_MACHINE] = {ANSWER_YES, "Yes, in programs started from this shell."},
        [FOR_NODES] = {ANSWER_YES, "Yes, on every node, by its snapshot."},
        [FOR_ANY_MACHINE] = {ANSWER_UNKNOWN, "Unknown: the build is for other machines."},
    };
    enum build_for build_for = plan->request.build_for;
    struct verdicts verdicts = {0};
    verdicts.of[QUESTION_COMPILE] = compile_as_tried(plan);
    verdicts.of[QUESTION_LINK] = link_as_tried(plan);
    verdicts.of[QUESTION_PYTORCH] = torch_as_tried(plan);
    verdicts.of[QUESTION_LOAD] = loads[build_for];
    verdicts.of[QUESTION_START] = loads[build_for];
    verdicts.of[QUESTION_RUN] = loads[build_for];
    if (build_for == FOR_THIS_MACHINE && all_load_lazily(plan))
        verdicts.of[QUESTION_LOAD].words = "Yes, in programs that are linked with --link lazy.";
    if (build_for != FOR_ANY_MACHINE)
        verdicts.of[QUESTION_START] = start_as_tried(plan);
    if (build_for == FOR_THIS_MACHINE)
        verdicts.of[QUESTION_RUN] =
            verdict(ANSWER_YES, "Yes: the driver starts, and the toolkit suits it.");
    if (build_for == FOR_THIS_MACHINE && !plan_toolkit(plan) && candidate_toolkit(plan, 0))
        verdicts.of[QUESTION_RUN] =
            verdict(ANSWER_UNKNOWN, "Unknown: no toolkit meets the requirements.");
    apply_findings(&verdicts, findings);
    return verdicts;
}

static bool is_behind(const struct finding *finding, enum question question)
{
    const struct finding_kind *kind = finding->kind;
    /* Without a toolkit or a library, the No is there before any finding. */
    if (question <= QUESTION_LINK &&
        (kind == F_NO_LINK_LIBRARY || kind == F_REQUIREMENT_UNMET || kind == F_NO_HEADERS))
        return finding->fix;
    if (question >= QUESTION_RUN && stops_driver(kind))
        return true;
    return kind->question == question && kind->answer == ANSWER_NO;
}

const struct finding *leading_finding(struct list findings, const struct verdicts *verdicts)
{
    for (enum question question = QUESTION_COMPILE; question < QUESTION_START; question++) {
        if (!verdicts->of[question].words || verdicts->of[question].answer != ANSWER_NO)
            continue;
        FOR_EACH (const struct finding, finding, findings)
            if (is_behind(finding, question))
                return finding;
    }
    FOR_EACH (const struct finding, finding, findings)
        if (finding->kind->level != LEVEL_NOTE || fails_builds_in_this_shell(finding))
            return finding;
    return NULL;
}
