#include "run/commands.h"

#include "base/paths.h"
#include "base/quoting.h"
#include "check/requirements.h"
#include "choose/toolkit.h"
#include "choose/torch.h"
#include "cli/inheritance.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/request.h"
#include "common/package_managers.h"
#include "common/recorded_options.h"
#include "common/staleness.h"
#include "describe/changes.h"
#include "describe/layout.h"
#include "describe/written.h"
#include "doctor/verdicts.h"
#include "emit/atomic_write.h"
#include "emit/cache.h"
#include "emit/prefix.h"
#include "os/console.h"
#include "os/files.h"
#include "os/os.h"
#include "run/build.h"
#include "run/install.h"
#include "run/nodes.h"
#include "run/setup_steps.h"
#include "run/variables.h"
#include "survey/survey.h"
#include "survey/toolkit_search.h"

#include <stdio.h>

/* run and env. Both describe the machine into the cache, and work out the settings that lead builds
 * there. run executes a command with them, and env prints them. */

static struct list changed_variables(const struct settings_record *record)
{
    struct list names = {0};
    FOR_EACH (const struct variable_change, change, record->changes)
        list_add_once(&names, change->name);
    return names;
}

/* The programs that we ask must see the user's own variables too. Returns those that it changed,
 * as they were. */
static struct list undo_settings(const struct environment *environment)
{
    struct list earlier = LIST(new_variable(SETTINGS_RECORD, os_variable(SETTINGS_RECORD)));
    FOR_EACH (const char, name, changed_variables(&environment->record))
        list_add(&earlier, new_variable(name, os_variable(name)));
    FOR_EACH (const char, name, changed_variables(&environment->record))
        os_set_variable(*new_variable(name, user_variable(environment, name)));
    os_set_variable(*new_variable(SETTINGS_RECORD, NULL));
    return earlier;
}

/* One call of env or run, on its way to the settings. */
struct preparation {
    const struct options *options;
    struct plan *plan;
    const struct written_description *written; /* the one that --from names, or NULL */
    const struct choice *choice;
    struct report report;

    /* From write_files() on. */
    const struct description *description;
    struct build_setup setup;
    const char *prefix, *nodes_file;
    struct settings settings;
};

/* Whether a variable names another toolkit than the plan's. */
static bool variable_names_another(struct plan *plan)
{
    FOR_EACH (const struct toolkit_variable, variable, survey_toolkit_variables(plan->survey))
        if (variable->toolkit)
            return variable->toolkit != plan_toolkit(plan);
    return false;
}

/* A package that is built beside PyTorch gets PyTorch's toolkit. Where there is none, and none is
 * to be installed, it is built all the same, since it may be no extension. Returns the options that
 * hold then. */
static const struct options *prefer_pytorchs_toolkit(const struct options *options)
{
    bool names_toolkit = options->from || options->given[TOOLKIT] || options->given[CUDA];
    if (names_toolkit || options->given[MATCH_TORCH] ||
        !survey_build_command(options->operands).builds_python_package)
        return options;
    struct options *matching = keep(options, sizeof *options);
    matching->invocation.options = (struct list){0};
    list_extend(&matching->invocation.options, options->invocation.options);
    take_option(matching, "--match-torch", NULL);
    take_option(matching, "--require=nvcc", NULL);
    struct plan *plan = start_plan(matching, PROBE_AUTO);
    /* In a fresh clone, a toolkit that is installed now could be of another version than PyTorch.
     */
    if (options->given[INSTALL] && !plan_torch(plan).file &&
        equal(program_name(options->operands.items[0]), "uv") && uv_project_needs_torch())
        return matching;
    if (!plan_torch(plan).cuda || variable_names_another(plan))
        return options;
    return options->given[INSTALL] || !plan_refusal(plan) ? matching : options;
}

/* `undone` are the variables that undo_settings() has changed. */
static void choose_anew(struct preparation *work, struct list undone)
{
    struct options *options = keep(work->options, sizeof *options);
    work->options = options;
    work->plan = options->given[INSTALL] ? plan_with_install(options, undone)
                                         : start_plan(options, PROBE_AUTO);
    choose_or_stop(work->options, work->plan);
    work->choice = make_choice(work->plan);
    work->report = make_report(work->plan);
}

/* A written description has met its requirements. All else is judged anew, in this shell. */
static void choose_from_option(struct preparation *work)
{
    const struct written_description *written = work->written = read_from_option(work->options);
    struct plan *plan = work->plan = choose_as_written(work->options, written);
    stop_at(work->options,
            stale_description(&plan->invocation, written->prefix, folders_gone(written)));
    work->choice = read_choice(plan, &written->choice);
    plan->survey->options.fixes_by_files = true;
    struct list findings = machine_findings(plan);
    list_extend(&findings, toolkit_findings(plan));
    work->report = (struct report){.findings = by_level(findings)};
}

static void require_fit_for_search_path(const char *folder)
{
    if (contains(folder, path_syntax.list_separator))
        fail(EXIT_UNMET, "a search path cannot hold %s, which has a \"%s\" in it", folder,
             path_syntax.list_separator);
}

/* Moves the entries into a folder. */
static struct list tree_below(const char *folder, struct list entries)
{
    FOR_EACH (struct entry, entry, entries)
        entry->path = path_join(folder, entry->path);
    return entries;
}

/* Adds a description to the cache, where each is a prefix of its own, named by its content. Returns
 * that prefix. */
static const char *add_cached_description(struct list *entries,
                                          const struct description *description,
                                          const struct report *report)
{
    const char *hash = tree_hash(description_entries(description, report, "/"));
    const char *folder = format(OWN_FOLDER "/prefix-%s", hash);
    const char *prefix = path_join(description->place.prefix, folder);
    list_extend(entries, tree_below(folder, description_entries(description, report, prefix)));
    return prefix;
}

/* Adds the snapshots of --for, for later calls. Returns the file's path. */
static const char *add_nodes(struct build_setup *setup, struct list nodes)
{
    struct list entries = {0};
    tree_add_file(&entries, "nodes.txt", nodes_as_text(nodes));
    return path_join(add_settings_folder(setup, entries), "nodes.txt");
}

static bool folders_are_current(const struct description *description)
{
    FOR_EACH (const struct entry, folder, description->folders)
        if (!folder_is_current(path_join(description->place.prefix, folder->path), folder))
            return false;
    return true;
}

/* A written description keeps its own folders where they serve, or can be brought up to date. NULL
 * where they cannot, as when it was written beside another Python environment. */
static const struct description *lay_out_as_written(const struct choice *choice, struct place place,
                                                    struct place of_today)
{
    if (choice->parts.key && !place.key)
        return NULL;
    const struct description *description = lay_out(choice, place);
    if (folders_are_current(description))
        return description;
    if (!equal(place.key, of_today.key) || tree_try_write(place.prefix, description->folders))
        return NULL;
    return description;
}

/* CMake misreads gcc's account of a link if a program's path has a space, and then finds no system
 * library. LDFLAGS passes through shells and Make, which take the other characters for their own.
 */
static bool can_hold_scripts(const char *folder)
{
    return !strpbrk(folder, " '&*?#<>!{}%") && os_executes_from(folder);
}

/* That folder if builds can run scripts from it, or else a cache from which they can; or NULL. */
static const char *prefix_for_scripts(const char *preferred)
{
    if (platform_named(os_platform())->shell != SHELL_SH || can_hold_scripts(preferred))
        return preferred;
    FOR_EACH (const char, folder, cache_folders())
        if (make_cache_folder(folder) && can_hold_scripts(folder))
            return folder;
    return NULL;
}

/* Writes all that the settings will name. Returns NULL, or why it could not. */
static const char *write_files(const char *home, void *data)
{
    struct preparation *work = data;
    const struct options *options = work->options;
    struct place place;
    const char *problem = claim_place(&work->choice->parts, home, &place);
    if (problem)
        return problem;

    struct list entries = {0};
    const struct description *description = NULL;
    if (work->written)
        description = lay_out_as_written(work->choice, work->written->description.place, place);
    if (!description) {
        if (work->choice->parts.assembly && !options->prefix)
            problem = write_lasting_toolkit(&work->choice->parts, &place.cuda_home);
        if (problem)
            return problem;
        description = lay_out(work->choice, place);
        list_extend(&entries, description->folders);
    }
    work->description = description;
    work->setup = (struct build_setup){.command = survey_build_command(options->operands),
                                       .keeps_flags = options->given[KEEP_FLAGS],
                                       .loads_stub = options->given[LOAD_STUB],
                                       .place = place,
                                       .script_prefix = prefix_for_scripts(place.prefix)};
    set_up_all(work->plan, description, &work->setup);
    if (options->given[FOR])
        work->nodes_file = add_nodes(&work->setup, work->choice->nodes);
    list_extend(&entries, work->setup.files);

    struct report report = work->report;
    report.findings = findings_left(report.findings, &work->setup);
    work->prefix = or_else(options->from, options->prefix);
    struct description cached = *description;
    cached.is_under_run = true;
    if (!work->prefix)
        work->prefix = add_cached_description(&entries, &cached, &report);
    else if (!options->from)
        list_extend(&entries, description_entries(description, &report, home));
    problem = tree_try_write(home, entries);
    if (!problem && options->prefix && !options->from)
        tidy_pc_files(home, entries);
    if (!problem && work->setup.scripts.count)
        problem = tree_try_write(work->setup.script_prefix, work->setup.scripts);
    return problem;
}

/* --prefix is easily typed for --from, and then replaces the description that was meant. */
static void tell_of_replacing(const struct options *options, const struct written_description *old,
                              const struct choice *now)
{
    struct list changes = choice_changes(&old->choice, now);
    const char *was = old->choice.values[VALUE_ARCHITECTURES];
    if (!equal(was, now->values[VALUE_ARCHITECTURES]))
        list_add(&changes, format("architectures was %s and is now %s", was,
                                  now->values[VALUE_ARCHITECTURES]));
    if (!changes.count && !equal(join(old->choice.options, " "), join(now->options, " ")))
        list_add(&changes, "it has other options");
    if (!changes.count)
        return;
    const struct fix *again = fix_by_generating(invocation_of(options, &old->choice), old->prefix);
    print_notice("warning: replaced the description in %s: %s. To use a description as it is, give "
                 "--from in place of --prefix. This writes the earlier one again: %s",
                 old->prefix, join(changes, "; "), fix_text(again, options->shell));
}

static void write_under_prefix(struct preparation *work)
{
    const struct options *options = work->options;
    require_fit_for_search_path(options->prefix);
    require_usable_prefix(options->prefix);
    make_folders(options->prefix); /* to ask its file system. A failure is told by the writer */
    const char *problem;
    const struct written_description *old =
        options->from ? NULL : read_description(options->prefix, &problem);
    problem = write_files(options->prefix, work);
    if (problem)
        fail(EXIT_UNMET, "%s", problem);
    if (old)
        tell_of_replacing(options, old, work->choice);
}

static void write_under_cache(struct preparation *work)
{
    const char *problem = write_in_cache(write_files, work);
    if (problem)
        fail(EXIT_UNMET, "%s: name a folder with --prefix", problem);
}

/* A site's module may have led pkg-config to a description that builds under these settings miss.
 */
static void tell_of_passed_over(const struct options *options, const struct choice *choice)
{
    if (options->from || is_overruled(options, FROM))
        return;
    FOR_EACH (const char, folder,
              search_folders(user_variable(this_environment(), "PKG_CONFIG_PATH"),
                             path_syntax.list_separator)) {
        const char *prefix = path_above(folder, 2), *problem;
        const struct written_description *written =
            is_file(path_join(prefix, PC_FILE)) ? read_description(prefix, &problem) : NULL;
        if (!written)
            continue;
        const char *const *was = written->choice.values, *const *is = choice->values;
        bool names_architectures = written->choice.architectures.source == SOURCE_OPTION ||
                                   written->choice.build_for == FOR_NODES;
        if (!equal(was[VALUE_TOOLKIT_ROOT], is[VALUE_TOOLKIT_ROOT]) ||
            (names_architectures && !equal(was[VALUE_ARCHITECTURES], is[VALUE_ARCHITECTURES])))
            print_notice("PKG_CONFIG_PATH leads to a description of CUDA %s for %s, and these "
                         "settings are of CUDA %s for %s. "
                         "To use that description, give --from %s, or set " FROM_VARIABLE " to it.",
                         was[VALUE_VERSION], was[VALUE_ARCHITECTURES], is[VALUE_VERSION],
                         is[VALUE_ARCHITECTURES], shell_word(prefix));
        return;
    }
}

static void warn_before_build(const struct options *options, struct list findings,
                              struct list notices)
{
    struct list breaking = {0};
    FOR_EACH (const struct finding, finding, findings)
        if (finding->kind->breaks_build)
            list_add(&breaking, finding);
    warn_of(options, breaking);
    FOR_EACH (const char, notice, notices)
        print_notice("%s", notice);
}

/* Undoes earlier settings in this process, chooses, writes the files that the settings name, and
 * warns of what would break a build all the same. It exits 1 where a requirement is not met. */
static struct preparation prepare_settings(const struct options *options)
{
    struct settings_record earlier = this_environment()->record;
    struct list undone = undo_settings(this_environment());
    struct preparation work = {.options = prefer_pytorchs_toolkit(options)};
    if (options->from)
        choose_from_option(&work);
    else
        choose_anew(&work, undone);
    options = work.options;

    tell_of_passed_over(options, work.choice);
    require_fit_for_search_path(options->from);
    if (options->prefix)
        write_under_prefix(&work);
    else
        write_under_cache(&work);
    if (!options->from && value_unfit_for_pc(work.choice))
        print_notice("wrote no cuda-driver.pc, since pkg-config cannot hold the path %s",
                     value_unfit_for_pc(work.choice));

    add_description(&work.setup, work.prefix);
    struct settings settings = make_settings(work.plan, work.description, &work.setup);
    settings.record.description = work.prefix;
    if (options->command == RUN) {
        settings.record.run_options = options_to_record(options, work.nodes_file);
        if (work.setup.has_loaded_stub)
            list_add(&settings.record.run_options, option_table[LOAD_STUB].name);
    } else {
        settings.record.run_options = earlier.run_options;
        settings.record.env_options = options_to_record(options, work.nodes_file);
    }
    finish_settings(&settings, changed_variables(&earlier));
    warn_before_build(options, findings_left(work.report.findings, &work.setup), settings.notices);
    work.settings = settings;
    return work;
}

/* The runner puts each line of that file in front of the PATH of later steps. */
static void add_to_github_path(const char *path, const struct settings_record *record)
{
    struct text text = {0};
    FOR_EACH (const struct variable_change, change, record->changes)
        if (equal(change->name, "PATH"))
            text_format(&text, "%s\n", change->value);
    FILE *file = fopen(path, "ab");
    if (!file || fputs(text_string(text), file) == EOF || fclose(file) != 0)
        fail(EXIT_UNMET, "cannot add to %s, which GITHUB_PATH names", path);
}

/* For $GITHUB_ENV, which has no escapes and cannot unset a variable. */
static const char *as_github_file(struct settings settings)
{
    const char *path_file = shell_variable(this_environment(), "GITHUB_PATH");
    struct text text = {0};
    FOR_EACH (const struct variable, variable, settings.variables) {
        const char *value = or_else(variable->value, "");
        if (strpbrk(value, "\r\n"))
            fail(EXIT_UNMET, "%s would hold a line break, which a line of GITHUB_ENV cannot",
                 variable->name);
        if (!path_file || !equal(variable->name, "PATH"))
            text_format(&text, "%s=%s\n", variable->name, value);
    }
    if (path_file)
        add_to_github_path(path_file, &settings.record);
    return text_string(text);
}

/* env: prints the settings, for a shell to evaluate. */

int command_env(const struct options *options)
{
    struct settings settings = prepare_settings(options).settings;
    const char *script = options->for_github ? as_github_file(settings)
                                             : settings_as_script(settings, options->shell);
    if (options->shell == SHELL_CMD)
        script = os_batch_bytes(script);
    if (!script)
        fail(EXIT_UNMET, "a path has a character that this console's code page lacks: run `chcp "
                         "65001` first, or use PowerShell");
    print_result(script);
    return 0;
}

/* run: executes a command with the settings. */

/* The nvcc or the root that a build tree has kept from its first configure, or NULL. */
static const char *kept_toolkit(struct build_tree tree)
{
    if (path_is_absolute(tree.nvcc))
        return tree.nvcc;
    const char *problem;
    const struct written_description *earlier =
        tree.description ? read_description(tree.description, &problem) : NULL;
    return earlier ? unless_empty(earlier->choice.values[VALUE_TOOLKIT_ROOT]) : NULL;
}

/* CMake and Meson keep what they found at first, whatever the variables say later. */
static void check_build_tree(const struct options *options, struct plan *plan,
                             const struct description *description)
{
    const struct toolkit *chosen = plan_toolkit(plan);
    struct build_tree tree = survey_build_tree(options->operands);
    const char *kept = kept_toolkit(tree);
    if (!chosen || !kept)
        return;
    const char *advice = format("Configure with %s, or remove that folder", tree.anew);
    if (tree.nvcc && !file_exists(kept)) {
        print_notice("warning: %s was configured with %s, which has gone. %s", tree.folder, kept,
                     advice);
        return;
    }

    const struct toolkit *other = survey_toolkit_named(plan->survey, kept);
    if (!other)
        return;
    if (equal(other->root, chosen->root)) {
        if (tree.nvcc && description->choice->from_wheels &&
            !path_is_within(kept, description->values[VALUE_CUDA_HOME]))
            print_notice("warning: %s was configured with %s, which does not get the libraries of "
                         "this environment's wheels. %s",
                         tree.folder, kept, advice);
        return;
    }
    if (!tree.is_configured_again)
        return;
    const char *message = format(
        "%s was configured with CUDA %s in %s, and would keep it, though CUDA %s is chosen now. %s",
        tree.folder, release_text(other->version), other->root, release_text(chosen->version),
        advice);
    /* With no option and no trace of an earlier `run`, the tree's choice may be the user's own. */
    bool has_option =
        options->given[TOOLKIT] || options->given[CUDA] || options->given[MATCH_TORCH];
    if (has_option || tree.description || contains(kept, OWN_FOLDER))
        fail(EXIT_UNMET, "%s", message);
    print_notice("warning: %s", message);
}

int command_run(const struct options *options)
{
    if (!options->operands.count)
        fail(EXIT_USAGE, "run needs a command: " PROGRAM " run [OPTION...] -- COMMAND...");
    struct preparation prepared = prepare_settings(options);
    check_build_tree(options, prepared.plan, prepared.description);
    FOR_EACH (const struct variable, variable, prepared.settings.variables)
        os_set_variable(*variable);
    int status = os_become(options->operands);
    fail(status, "cannot run %s: %s", (const char *)options->operands.items[0], os_error());
}
