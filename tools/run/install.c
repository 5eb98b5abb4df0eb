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

/* Returns only where there is no way. */
static void install_by_any(struct install *install, struct list ways)
{
    FOR_EACH (const struct installation, way, ways) {
        if (list_has(install->done, way->prefix) && !unfinished_files(way->prefix).count) {
            print_notice("the install into %s has not brought all that is needed", way->prefix);
            continue;
        }
        enum install_end end = carry_out(install->plan->survey, way, install->options->shell);
        if (end == INSTALL_DONE)
            list_add(&install->done, way->prefix);
        if (end != INSTALL_FAILED)
            start_again(install);
    }
    if (ways.count)
        fail(EXIT_UNMET, "--install has failed, and the messages above say why");
}

static void tell_of_no_way(const struct plan *plan, struct shortage shortage)
{
    if (shortage.toolkit)
        print_notice("CUDA %s in %s has no %s, and --install cannot add to it. If the build needs "
                     "one of them, name it with --require-header",
                     release_text(shortage.toolkit->version), shortage.toolkit->root,
                     join(shortage.headers, ", "));
    else if (!plan->request.toolkit)
        print_notice("--install has no way to get a toolkit that suits. It needs conda, mamba or "
                     "micromamba, or for CUDA 13 pip or uv, and installs for this machine alone");
}

/* Whether it has nvcc and all that the trial kernel includes, and yet needs replacing. */
static bool is_broken(const struct plan *plan, struct shortage shortage)
{
    if (!shortage.toolkit || list_has(shortage.headers, "thrust"))
        return false;
    struct plan *with_it = KEEP(struct plan, .request = plan->request,
                                .invocation = plan->invocation, .survey = plan->survey);
    adopt_toolkit(with_it, shortage.toolkit->root);
    const struct trial *trial = failed_install_trial(with_it);
    if (!trial || !is_toolkits_fault(with_it, trial))
        return false;
    print_notice("CUDA %s in %s cannot compile a kernel: %s",
                 release_text(shortage.toolkit->version), shortage.toolkit->root,
                 trial->result.first_error);
    return true;
}

static struct shortage shortage_after_trials(struct plan *plan)
{
    struct list broken = {0};
    struct shortage shortage = find_shortage(plan, broken);
    while (!list_holds(broken, shortage.toolkit) && is_broken(plan, shortage)) {
        list_add(&broken, shortage.toolkit);
        shortage = find_shortage(plan, broken);
    }
    return shortage;
}

static void get_toolkit(struct install *install)
{
    struct shortage shortage = shortage_after_trials(install->plan);
    if (!shortage.toolkit || shortage.headers.count) {
        install_by_any(install, ways_to_install(install->plan, shortage));
        tell_of_no_way(install->plan, shortage);
    }
    if (shortage.toolkit && shortage.toolkit != plan_toolkit(install->plan)) {
        take_option(install->options, format("--toolkit=%s", shortage.toolkit->root), NULL);
        install->plan = start_plan(install->options, PROBE_AUTO);
    }
}

static void get_host_compiler(struct install *install)
{
    if (!lacks_host_compiler(install->plan))
        return;
    install_by_any(install, ways_to_install_compiler(install->plan));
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
    struct list ways = {0};
    if (!plan_toolkit(plan))
        ways = ways_to_install(plan, (struct shortage){0});
    else if (lacks_host_compiler(plan))
        ways = ways_to_install_compiler(plan);
    const struct installation *way = list_at(ways, 0);
    if (!way)
        return;
    if (unfinished_files(way->prefix).count)
        print_notice("an install into %s has not finished, so what it brought is not used",
                     way->prefix);
    print_notice("with --install, `run` and `generate` install what is lacking, into %s",
                 way->prefix);
}

int generate_with_install(const struct options *options)
{
    const char *prefix;
    start_generating(options, &prefix); /* wrong usage must stop it before anything is installed */
    struct plan *plan = plan_with_install(keep(options, sizeof *options), (struct list){0});
    finish_generating(options, plan, prefix);
    return 0;
}
