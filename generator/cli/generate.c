/* generate: writes cuda-driver.pc and FindCUDADriver.cmake. */
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/request.h"
#include "emit/prefix.h"
#include "emit/summary.h"
#include "os/console.h"
#include "os/files.h"
#include "survey/survey.h"

static const char *default_prefix(const struct survey_options *survey_options)
{
    if (in_conda_build())
        fail(EXIT_USAGE, "in a conda build, give --prefix \"$PREFIX\" for a description that is to "
                         "be packaged, or else one such as \"$SRC_DIR/cuda-driver\"");
    const char *prefix = or_else(folder_named(user_variable(this_environment(), "VIRTUAL_ENV")),
                                 folder_named(user_variable(this_environment(), "CONDA_PREFIX")));
    if (prefix)
        return prefix;
    /* Every build on this machine would find it in /usr/local. */
    if (survey_options->sysroot || survey_options->target != this_processor())
        fail(EXIT_USAGE,
             "this description is of another system: say where to write it, with --prefix");
    if (os_user() != 0 && !stage_for(NULL))
        fail(EXIT_USAGE, "no virtualenv or conda environment is active: say where to write, as in "
                         "--prefix ~/.local");
    return system_path("/usr/local");
}

static const char *prefix_for(const struct options *options,
                              const struct survey_options *survey_options)
{
    return options->prefix ? options->prefix : default_prefix(survey_options);
}

static void tell_user(const struct options *options, const struct choice *choice,
                      const struct report *report, const char *prefix)
{
    struct list serious = {0};
    FOR_EACH (const struct finding, finding, report->findings)
        if (finding->kind->level != LEVEL_NOTE)
            list_add(&serious, finding);
    warn_of(options, serious);
    if (stage_for(prefix))
        print_notice("the files are staged in %s", staged(stage_for(prefix), prefix));
    print_result(generate_report(choice, report, prefix, style_for(options, OS_OUTPUT)));
}

/* With --from, a description is written again under another prefix. */
static void generate_copy(const struct options *options)
{
    const struct written_description *written = read_from_option(options);
    struct plan *plan = choose_as_written(options, written);
    const char *prefix = prefix_for(options, &plan->survey->options);
    const struct choice *choice = read_choice(plan, &written->choice);
    write_description(choice, &written->report, prefix, stage_for(prefix));
    tell_user(options, choice, &written->report, prefix);
}

static struct plan *start_plan_afresh(const struct options *options)
{
    if (!options->from)
        fail(EXIT_USAGE, "--afresh needs --from");
    struct choice earlier = read_from_option(options)->choice;
    FOR_EACH (const char, word, options->invocation.options)
        list_add_once(&earlier.options, word);
    earlier.is_packaged = false;
    return start_plan_as_written(options, &earlier, PROBE_AUTO);
}

/* A description in a recipe's host prefix will be packaged, and installed on other machines. */
static struct plan *start_packaged_plan(const struct options *options)
{
    static const enum option of_other_things[] = {TOOLKIT, NO_PORTABLE, FOR, ROOT, INSTALL};
    FOR_ROWS (const enum option, option, of_other_things)
        if (options->given[*option])
            fail(EXIT_USAGE,
                 "a description in $PREFIX is of that environment alone, and cannot follow %s",
                 option_table[*option].name);
    struct options packaged = *options;
    packaged.survey.is_packaged = true;
    take_option(&packaged, format("--toolkit=%s", options->prefix), NULL);
    take_option(&packaged, "--portable", NULL);
    return start_plan(&packaged, PROBE_AUTO);
}

struct plan *start_generating(const struct options *options, const char **prefix)
{
    struct plan *plan;
    if (options->given[AFRESH])
        plan = start_plan_afresh(options);
    else if (same_file(options->prefix, recipe_host_prefix()))
        plan = start_packaged_plan(options);
    else
        plan = start_plan(options, PROBE_AUTO);
    *prefix = prefix_for(options, &plan->survey->options);
    if (options->given[INSTALL] && stage_for(*prefix))
        fail(EXIT_USAGE, "--install would write outside DESTDIR. Leave out one of them");
    return plan;
}

void finish_generating(const struct options *options, struct plan *plan, const char *prefix)
{
    choose_or_stop(options, plan);
    const struct choice *choice = make_choice(plan);
    struct report report = choice->is_packaged ? packaged_report(plan) : make_report(plan);
    write_description(choice, &report, prefix, stage_for(prefix));
    tell_user(options, choice, &report, prefix);
}

int command_generate(const struct options *options)
{
    if (options->from && !options->given[AFRESH]) {
        generate_copy(options);
        return 0;
    }
    const char *prefix;
    struct plan *plan = start_generating(options, &prefix);
    finish_generating(options, plan, prefix);
    return 0;
}
