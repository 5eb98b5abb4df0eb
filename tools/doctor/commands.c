#include "doctor/commands.h"

#include "base/paths.h"
#include "check/requirements.h"
#include "choose/link.h"
#include "choose/toolkit.h"
#include "cli/options.h"
#include "cli/request.h"
#include "common/compiler_links.h"
#include "common/json.h"
#include "common/recorded_options.h"
#include "common/reporting.h"
#include "common/staleness.h"
#include "describe/changes.h"
#include "describe/choice.h"
#include "describe/description.h"
#include "describe/layout.h"
#include "describe/link_folder.h"
#include "describe/report.h"
#include "doctor/driver.h"
#include "doctor/examination.h"
#include "doctor/link_trial.h"
#include "doctor/shell.h"
#include "doctor/text.h"
#include "doctor/trial.h"
#include "doctor/verdict_text.h"
#include "emit/atomic_write.h"
#include "formats/template.h"
#include "os/console.h"
#include "os/files.h"
#include "survey/survey.h"

/* doctor, check and json. Each looks at the machine, and at any written description that this shell
 * would lead a build to, and prints that in its own way. */

struct examination {
    const struct choice *choice;
    struct report report;
};

static struct attempt link_in(struct survey *survey, const struct choice *choice, const char *home)
{
    const struct description *description =
        lay_out(choice, (struct place){.prefix = home, .key = choice->parts.key});
    struct list folders = LIST(link_folder(description));
    if (path_is_within(list_at(flag_includes(description), 0),
                       description->values[VALUE_CUDA_HOME]) &&
        choice->parts.assembly)
        list_add(&folders, assembled_toolkit(&choice->parts, description->place));
    const char *problem = tree_try_write(home, folders);
    if (problem)
        return (struct attempt){.end = ATTEMPT_FAILED,
                                .unusable = home,
                                .first_error = format("failed, since we %s", problem)};
    return survey_link(survey, description);
}

/* A real link with the flags that a description would have. It corrects the report where that does
 * not succeed. */
static void try_described_link(struct plan *plan, const struct choice *choice,
                               struct report *report)
{
    const struct c_compiler *compiler = survey_c_compiler(plan->survey);
    if (!compiler || !compiler->path || compiler->problem || plan_link(plan)->kind == LINK_ANY)
        return;
    const char *home = scratch_make();
    struct attempt link = {.end = ATTEMPT_FAILED,
                           .unusable = temporary_folder(),
                           .first_error = "found no temporary folder"};
    if (home) {
        link = link_in(plan->survey, choice, home);
        scratch_remove(home);
    }
    if (link.end == ATTEMPT_FAILED && !link.unusable)
        add_findings(report, LIST(failed_link(plan, link.first_error)));
    else if (link.end != ATTEMPT_PASSED)
        report->verdicts.of[QUESTION_LINK] =
            (struct verdict){.answer = ANSWER_UNKNOWN,
                             .words = format("Unknown: the trial link %s.", link.first_error)};
}

/* Where pkg-config or CMake would find a description unaided. */
static struct list searched_prefixes(const struct environment *environment)
{
    const char *separator = path_syntax.list_separator;
    struct list prefixes = {0};
    FOR_EACH (const char, folder,
              search_folders(user_variable(environment, "PKG_CONFIG_PATH"), separator))
        list_add(&prefixes, path_above(folder, 2));
    list_extend(&prefixes,
                search_folders(user_variable(environment, "CMAKE_PREFIX_PATH"), separator));
    list_add(&prefixes, folder_named(user_variable(environment, "VIRTUAL_ENV")));
    list_add(&prefixes, folder_named(user_variable(environment, "CONDA_PREFIX")));
    list_add(&prefixes, system_path("/usr/local"));
    return prefixes;
}

/* It may have been made in another shell, so only its files are judged. */
static const struct finding *judge_found_description(const struct options *options,
                                                     const struct environment *environment)
{
    FOR_EACH (const char, prefix, searched_prefixes(environment)) {
        if (!is_file(path_join(prefix, PC_FILE)))
            continue;
        const char *problem;
        const struct written_description *written = read_description(prefix, &problem);
        if (written)
            return stale_description(invocation_of(options, &written->choice), prefix,
                                     description_changes(written, NULL, options->survey.timeout));
    }
    return NULL;
}

static struct list settings_changes(const struct options *options,
                                    const struct written_description *written, struct list given)
{
    /* With --from the user chose that description, and --root would move this whole process. */
    FOR_EACH (const char, word, given)
        if (option_named(word) == FROM || option_named(word) == ROOT)
            return description_changes(written, NULL, options->survey.timeout);

    struct plan *plan = start_plan_as_written(options, &written->choice, PROBE_AUTO);
    const struct choice *now = make_choice(plan);
    struct list changes = description_changes(written, now, options->survey.timeout);
    struct place place = written->description.place;
    if (!changes.count && place.key && lacks_toolkit_links(plan, lay_out(now, place)))
        changes = LIST("CUDA packages have been installed or removed");
    return changes;
}

static const struct finding *judge_settings(const struct options *options,
                                            const struct settings_record *record)
{
    if (!record->description)
        return NULL;
    struct invocation invocation = {.program = options->invocation.program,
                                    .options = options_in_force(record)};
    const char *problem;
    const struct written_description *written = read_description(record->description, &problem);
    if (!written)
        return stale_settings(&invocation, LIST(format("%s has gone", record->description)));
    return stale_settings(&invocation, settings_changes(options, written, invocation.options));
}

static struct examination examine_machine(struct plan *plan, bool exhaustive)
{
    start_trial(plan, plan_toolkit(plan));
    struct examination seen = {.choice = make_choice(plan)};
    seen.report = make_report(plan);
    if (exhaustive)
        list_all_toolkits(plan, &seen.report);
    try_described_link(plan, seen.choice, &seen.report);
    return seen;
}

static struct examination examine_written(const struct options *options, enum probe_mode usual,
                                          bool exhaustive)
{
    const struct written_description *written = read_from_option(options);
    struct plan *plan = start_plan_as_written(options, &written->choice, usual);
    struct examination seen = examine_machine(plan, exhaustive);
    struct list changes = description_changes(written, seen.choice, options->survey.timeout);
    add_findings(&seen.report, LIST(stale_description(&plan->invocation, written->prefix, changes),
                                    unmet_by_description(first_unmet(&options->request, written))));
    return seen;
}

static struct examination examine(const struct options *options, enum probe_mode usual,
                                  bool exhaustive)
{
    if (options->from)
        return examine_written(options, usual, exhaustive);
    struct plan *plan = start_plan(options, usual);
    struct examination seen = examine_machine(plan, exhaustive);
    const struct survey *survey = plan->survey;
    if (survey->options.sysroot || survey->options.conda_build)
        return seen;
    add_findings(&seen.report, LIST(judge_found_description(options, survey->environment),
                                    judge_settings(options, &survey->environment->record)));
    add_findings(&seen.report, LIST(needs_settings(plan, seen.report.findings)));
    return seen;
}

/* Returns the findings. */
static struct list examine_as_json(const struct options *options, enum probe_mode usual)
{
    struct examination seen = examine(options, usual, true);
    struct list nodes = seen.choice->nodes;
    print_report(options, as_json(seen.choice->values, nodes, &seen.report, options->shell), nodes);
    return seen.report.findings;
}

/* doctor: says whether CUDA builds and runs here, and what to do if not. */

int command_doctor(const struct options *options)
{
    if (options->given[AS_JSON])
        return status_of(options, examine_as_json(options, PROBE_ALWAYS));
    struct style style = report_style(options);
    style.verbose |= options->given[SHARE];
    struct examination seen = examine(options, PROBE_ALWAYS, style.verbose);
    const char *report = doctor_report(seen.choice, &seen.report, style);
    if (options->given[SHARE])
        report = format("### " PROGRAM " %s doctor, on %s\n\n````text\n%s````\n", program_version,
                        os_processor(), report);
    print_report(options, report, seen.choice->nodes);
    return status_of(options, seen.report.findings);
}

/* check: prints errors and warnings, a line each. */

int command_check(const struct options *options)
{
    if (options->given[AS_JSON])
        return status_of(options, examine_as_json(options, PROBE_ALWAYS));
    struct examination seen = examine(options, PROBE_ALWAYS, false);
    print_report(options, findings_as_lines(seen.report.findings, options->shell),
                 seen.choice->nodes);
    return status_of(options, seen.report.findings);
}

/* json: prints all values and findings. */

int command_json(const struct options *options)
{
    if (!options->from) {
        struct options naming = *options;
        naming.survey.names_cards = true;
        examine_as_json(&naming, PROBE_AUTO);
        return 0;
    }
    struct written_description *written = read_from_option(options);
    add_findings(&written->report,
                 LIST(stale_toolkit(options, written),
                      unmet_by_description(first_unmet(&options->request, written))));
    struct list nodes = written->choice.nodes;
    print_report(options,
                 as_json(written->description.values, nodes, &written->report, options->shell),
                 nodes);
    return 0;
}
