#include "run/install.h"

#include "check/requirements.h"
#include "check/versions.h"
#include "choose/host_compiler.h"
#include "choose/toolkit.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/request.h"
#include "doctor/toolkit.h"
#include "os/console.h"
#include "run/install_trial.h"
#include "run/installer.h"
#include "run/missing_parts.h"
#include "run/nodes.h"
#include "survey/installed.h"

/* Hands the program that is started again the prefixes that were installed into, a line each. */
#define INSTALLED_INTO "CUDA_DRIVER_CONFIG_INSTALLED_INTO"

struct install {
    struct options *options;
    struct plan *plan;
    struct list variables;
    struct list done; /* prefixes */
};

/* The survey remembers what it saw, so only a new process sees what was installed. */
_Noreturn static void start_again(const struct install *install)
{
    FOR_EACH (const struct variable, variable, install->variables)
        os_set_variable(*variable);
    os_set_variable(*new_variable(INSTALLED_INTO, join(install->done, "\n")));
    hand_over_nodes(install->plan->request.nodes);
    int status = os_become(install->options->arguments);
    fail(status, "installed, but cannot start again: %s. Repeat the command", os_error());
}

/* Returns only where there is no plan. */
static void install_by_any(struct install *install, struct list plans)
{
    FOR_EACH (const struct install_plan, attempt, plans) {
        if (list_has(install->done, attempt->prefix) && !unfinished_files(attempt->prefix).count) {
            print_notice("the install into %s has not brought all that is needed", attempt->prefix);
            continue;
        }
        enum install_end end = carry_out(install->plan->survey, attempt, install->options->shell);
        if (end == INSTALL_DONE)
            list_add(&install->done, attempt->prefix);
        if (end != INSTALL_FAILED)
            start_again(install);
    }
    if (plans.count)
        fail(EXIT_UNMET, "--install has failed, and the messages above say why");
}

static void tell_of_no_plan(const struct plan *plan, struct missing_parts missing)
{
    if (missing.toolkit)
        print_notice("CUDA %s in %s has no %s, and --install cannot add to it. If the build needs "
                     "one of them, name it with --require-header",
                     release_text(missing.toolkit->version), missing.toolkit->root,
                     join(missing.headers, ", "));
    else if (!plan->request.toolkit)
        print_notice("--install has no way to get a toolkit that suits. It needs conda, mamba or "
                     "micromamba, or for CUDA 13 pip or uv, and installs for this machine alone");
}

/* Whether it has nvcc and all that the trial kernel includes, and yet needs replacing. */
static bool is_broken(const struct plan *plan, struct missing_parts missing)
{
    if (!missing.toolkit || list_has(missing.headers, "thrust"))
        return false;
    struct plan *with_it = KEEP(struct plan, .request = plan->request,
                                .invocation = plan->invocation, .survey = plan->survey);
    adopt_toolkit(with_it, missing.toolkit->root, missing.toolkit->parts);
    const struct trial *trial = failed_install_trial(with_it);
    if (!trial || !is_toolkits_fault(with_it, trial))
        return false;
    print_notice("CUDA %s in %s cannot compile a kernel: %s",
                 release_text(missing.toolkit->version), missing.toolkit->root,
                 trial->result.first_error);
    return true;
}

static struct missing_parts missing_after_trials(struct plan *plan)
{
    struct list broken = {0};
    struct missing_parts missing = find_missing_parts(plan, broken);
    while (!list_holds(broken, missing.toolkit) && is_broken(plan, missing)) {
        list_add(&broken, missing.toolkit);
        missing = find_missing_parts(plan, broken);
    }
    return missing;
}

static void get_toolkit(struct install *install)
{
    struct missing_parts missing = missing_after_trials(install->plan);
    if (!missing.toolkit || missing.headers.count) {
        install_by_any(install, plans_for_missing_parts(install->plan, missing));
        tell_of_no_plan(install->plan, missing);
    }
    if (missing.toolkit && missing.toolkit != plan_toolkit(install->plan)) {
        take_option(install->options, format("--toolkit=%s", missing.toolkit->root), NULL);
        install->plan = start_plan(install->options, PROBE_AUTO);
    }
}

static void get_host_compiler(struct install *install)
{
    if (!lacks_host_compiler(install->plan))
        return;
    install_by_any(install, automatic_plans(plans_to_get_gcc(install->plan)));
    print_notice("--install needs conda, mamba or micromamba to get a g++ that nvcc accepts");
    const struct compiler *used = plan_host_compiler(install->plan)->used;
    stop_at(install->options, refused_compiler(install->plan, used, ""));
}

static void stop_unless_it_compiles(const struct install *install)
{
    const struct trial *trial = failed_install_trial(install->plan);
    if (!trial)
        return;
    if (trial->result.end != ATTEMPT_FAILED) {
        bool is_slow = trial->result.end == ATTEMPT_TIMED_OUT;
        fail(EXIT_UNMET, "%s %s, so it is not known whether kernels compile%s", trial->compiler,
             trial->result.first_error, is_slow ? ". Give a longer --timeout" : "");
    }
    struct list findings = {0};
    judge_failure(install->plan, trial, &findings);
    warn_of(install->options, findings);
    fail(EXIT_UNMET, "--install has not got a toolkit that compiles a kernel");
}

struct plan *plan_with_install(struct options *options, struct list variables)
{
    struct install install = {.options = options,
                              .variables = variables,
                              .done = split(os_variable(INSTALLED_INTO), "\n")};
    os_set_variable(*new_variable(INSTALLED_INTO, NULL));
    if (!options->request.required[NEED_NVCC])
        take_option(options, "--require=nvcc", NULL);
    install.plan = start_plan(options, PROBE_AUTO);
    stop_at(options, unmet_by_machine(install.plan));
    get_toolkit(&install);
    get_host_compiler(&install);
    stop_unless_it_compiles(&install);
    return install.plan;
}

void mention_install(const struct options *options, struct plan *plan)
{
    if (options->given[INSTALL] || unmet_by_machine(plan))
        return;
    struct list plans = {0};
    if (!plan_toolkit(plan))
        plans = plans_for_missing_parts(plan, (struct missing_parts){0});
    else if (lacks_host_compiler(plan))
        plans = automatic_plans(plans_to_get_gcc(plan));
    const struct install_plan *first = list_at(plans, 0);
    if (!first)
        return;
    if (unfinished_files(first->prefix).count)
        print_notice("an install into %s has not finished, so what it brought is not used",
                     first->prefix);
    print_notice("with --install, `run` and `generate` install what is lacking, into %s",
                 first->prefix);
}

int generate_with_install(const struct options *options)
{
    const char *prefix;
    start_generating(options, &prefix); /* wrong usage must stop it before anything is installed */
    struct plan *plan = plan_with_install(keep(options, sizeof *options), (struct list){0});
    finish_generating(options, plan, prefix);
    return 0;
}
