#include "cli/request.h"

#include "check/requirements.h"
#include "check/tools.h"
#include "choose/toolkit.h"
#include "cli/output.h"
#include "describe/changes.h"
#include "formats/snapshots.h"
#include "os/console.h"
#include "os/files.h"
#include "survey/binary.h"
#include "survey/survey.h"

#include <stdlib.h>

struct written_description *read_from_option(const struct options *options)
{
    const char *problem;
    struct written_description *written = read_description(options->from, &problem);
    if (!written &&
        equal(options->from, folder_named(user_variable(this_environment(), FROM_VARIABLE))))
        fail(EXIT_UNMET,
             FROM_VARIABLE " names %s, whose description cannot be read: %s. Unset that variable, "
                           "or generate the description",
             options->from, problem);
    if (!written)
        fail(EXIT_UNMET,
             "cannot read the description %s/" DESCRIPTION_FILE ": %s. Run `" PROGRAM
             " generate --prefix %s`",
             options->from, problem, options->from);
    FOR_EACH (const char, word, options->invocation.options)
        if (option_table[option_named(word)].effect == SHAPES &&
            !list_has(written->choice.options, word))
            fail(EXIT_USAGE,
                 "the description in %s was not generated with %s. Leave out that option or --from",
                 options->from, word);
    return written;
}

const struct invocation *invocation_of(const struct options *options, const struct choice *written)
{
    return KEEP(struct invocation, .program = options->invocation.program,
                .options = written->options);
}

const struct finding *stale_toolkit(const struct options *options,
                                    const struct written_description *written)
{
    return stale_description(invocation_of(options, &written->choice), written->prefix,
                             toolkit_changes(&written->choice, options->survey.timeout));
}

static struct list read_snapshots(struct list files)
{
    struct cluster cluster = {0};
    FOR_EACH (const char, path, files) {
        bool is_input = equal(path, "-");
        const char *name = is_input ? "standard input" : path;
        const char *problem;
        struct bytes content = read_input(is_input ? NULL : path, &problem);
        if (!content.data)
            fail(EXIT_USAGE, "cannot read %s: %s", name, problem);
        problem = snapshots_parse(&cluster, content, name);
        if (problem)
            fail(EXIT_USAGE, "%s", problem);
        release_early(content);
    }
    return cluster.nodes;
}

struct list named_nodes(const struct options *options)
{
    /* A call may make several plans, and a pipe can be read only once. */
    static struct list nodes;
    if (!nodes.count)
        nodes = read_snapshots(options->snapshot_files);
    return nodes;
}

bool in_conda_build(void)
{
    return equal(user_variable(this_environment(), "CONDA_BUILD"), "1") &&
           !equal(user_variable(this_environment(), "CONDA_BUILD_STATE"), "TEST");
}

const char *recipe_host_prefix(void)
{
    return in_conda_build() ? folder_named(user_variable(this_environment(), "PREFIX")) : NULL;
}

/* CMake may configure again in the midst of an install, and its build folder is never staged. */
const char *stage_for(const char *prefix)
{
    const char *stage = folder_named(user_variable(this_environment(), "DESTDIR"));
    return equal(stage, "/") || contains(prefix, "/CUDADriverFiles") ? NULL : stage;
}

static void enter_root(const char *root)
{
    if (this_platform()->loader != LOADER_ELF)
        fail(EXIT_USAGE, "--root describes a Linux image, and works only on Linux");
    if (!is_folder(root))
        fail(EXIT_USAGE, "--root needs a folder, and %s is not one", root);
    files_use_root(real_path(root));
}

static const struct processor *default_target(const struct survey_options *survey_options)
{
    const struct processor *target = NULL;
    if (survey_options->sysroot)
        target = survey_processor();
    else if (survey_options->conda_build && user_variable(this_environment(), "target_platform"))
        target = processor_named(user_variable(this_environment(), "target_platform"));
    if (!target)
        target = this_processor();
    if (!target)
        fail(EXIT_USAGE, "CUDA does not run on this processor: name another with --target");
    return target;
}

static struct survey_options survey_options_of(const struct options *options, enum probe_mode usual)
{
    struct survey_options survey_options = options->survey;
    if (!options->given[PROBE])
        survey_options.probe = usual;
    if (options->root)
        enter_root(options->root);
    survey_options.sysroot = options->root != NULL;
    survey_options.conda_build = in_conda_build() && !survey_options.sysroot;
    if (!survey_options.target)
        survey_options.target = default_target(&survey_options);
    return survey_options;
}

static struct plan *plan_for_nodes(const struct options *options, struct list nodes,
                                   enum probe_mode usual)
{
    struct survey_options survey_options = survey_options_of(options, usual);
    struct request request = options->request;
    request.nodes = nodes;
    /* This machine's driver and GPUs mean nothing to another processor, whatever --no-portable
     * says. */
    bool is_cross_build = survey_options.target != this_processor() && !survey_options.sysroot;
    if (is_cross_build || (survey_options.conda_build && !options->given[NO_PORTABLE]))
        request.build_for = FOR_ANY_MACHINE;
    request.portable = request.build_for == FOR_ANY_MACHINE;
    if (nodes.count)
        request.build_for = FOR_NODES;
    return KEEP(struct plan, .request = request, .invocation = options->invocation,
                .survey = start_survey(survey_options));
}

struct plan *start_plan(const struct options *options, enum probe_mode usual)
{
    return plan_for_nodes(options, named_nodes(options), usual);
}

struct plan *start_plan_as_written(const struct options *options, const struct choice *written,
                                   enum probe_mode usual)
{
    struct options recorded = with_recorded(options, written->options);
    recorded.survey.is_packaged = written->is_packaged;
    return plan_for_nodes(&recorded, written->nodes, usual);
}

void stop_if_refused(const struct options *options, struct plan *plan,
                     const struct finding *refusal)
{
    if (!refusal)
        return;
    warn_of(options, LIST(refusal));
    if (tool_hooks)
        tool_hooks->after_refusal(options, plan);
    exit(EXIT_UNMET);
}

void choose_or_stop(const struct options *options, struct plan *plan)
{
    stop_if_refused(options, plan, plan_refusal(plan));
}

struct plan *choose_as_written(const struct options *options,
                               const struct written_description *written)
{
    stop_at(options, stale_toolkit(options, written));
    stop_at(options, unmet_by_description(first_unmet(&options->request, written)));
    struct plan *plan = start_plan_as_written(options, &written->choice, PROBE_AUTO);
    adopt_toolkit(plan, unless_empty(written->choice.values[VALUE_TOOLKIT_ROOT]),
                  written->choice.named_parts);
    return plan;
}
