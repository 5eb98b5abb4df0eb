#include "run/installer.h"

#include "base/paths.h"
#include "base/quoting.h"
#include "check/fix.h"
#include "common/package_managers.h"
#include "emit/atomic_write.h"
#include "os/console.h"
#include "os/files.h"
#include "run/environment.h"
#include "survey/installed.h"
#include "survey/python.h"

enum { DRY_RUN_SECONDS = 3600 };

struct work {
    struct survey *survey;
    const struct install_plan *install;
    enum shell shell;
    const char *scratch;
};

static bool write_text(const char *path, const char *text)
{
    if (os_make_file(path, (struct bytes){text, strlen(text)}, false) == OS_DONE)
        return true;
    print_notice("cannot write %s: %s", path, os_error());
    os_remove(path);
    return false;
}

static void print_command(const struct work *work, struct list words)
{
    print_notice("running: %s", fix_text(fix_by_running(words), work->shell));
}

/* Without these, pip may be set to install among the user's packages of the system's Python, and
 * conda updates itself and its certificates at every install. */
static struct list installer_variables(const struct work *work)
{
    struct list variables =
        LIST(new_variable("PIP_USER", "0"), new_variable("CONDA_AUTO_UPDATE_CONDA", "false"),
             new_variable("CONDA_AGGRESSIVE_UPDATE_PACKAGES", ""));
    FOR_EACH (const struct step, step, work->install->commands->steps)
        if (step->kind == STEP_SET)
            list_add(&variables, &step->variable);
    return variables;
}

static bool run_command(const struct work *work, struct list words)
{
    print_command(work, words);
    int status = os_run_in_view(words, installer_variables(work));
    if (status)
        print_notice("%s failed, with exit status %d", (const char *)words.items[0], status);
    return status == 0;
}

/* The user's settings may name a target, a prefix or a root, which would get the packages in place
 * of the environment. An empty target is none to pip. uv refuses one, and puts a target first. */
static struct list destination_options(const char *program, const char *prefix, const char *site)
{
    if (equal(program, "uv"))
        return site ? LIST("--target", native_path(site)) : (struct list){0};
    const char *root = copy(prefix, path_root_length(prefix));
    return LIST("--target=", "--prefix", native_path(prefix), "--root", native_path(root));
}

/* uv 0.9 splits the value of --constraint at spaces. A URL has none, and pip takes one too. */
static const char *without_spaces(const char *path)
{
    if (!contains(path, " "))
        return native_path(path);
    const char *escaped = replace(percent_encode(path), "%3A", ":"); /* of a drive */
    return format("file://%s%s", starts_with(path, "/") ? "" : "/", escaped);
}

/* pip and uv refuse to change a package that a constraint pins. */
static bool install_by_pip(const struct work *work, struct list words)
{
    const struct python *active = survey_python(work->survey);
    struct list sites = sites_at(work->survey, work->install->prefix);
    list_extend(&words,
                destination_options(words.items[0], work->install->prefix, list_at(sites, 0)));
    if (same_file(active->prefix, work->install->prefix))
        list_extend(&sites, active->sites);
    const char *pins = path_join(work->scratch, "installed.txt");
    if (!work->install->is_new)
        list_extend(&words, LIST("--constraint", without_spaces(pins)));
    return write_text(pins, package_pins(sites)) && run_command(work, words);
}

/* --freeze-installed gives way to the packages that are asked for, so the plan itself is read.
 * Whatever is to be removed or replaced is in its list "UNLINK". */
static bool conda_only_adds(const struct work *work, struct list words)
{
    struct list asking = {0};
    list_extend(&asking, words);
    list_extend(&asking, LIST("--dry-run", "--json"));
    print_command(work, asking);
    struct child plan = os_finish(os_start((struct launch){.program = asking.items[0],
                                                           .arguments = list_from(asking, 1),
                                                           .variables = installer_variables(work),
                                                           .folder = os_current_folder()}),
                                  DRY_RUN_SECONDS);
    if (plan.end != CHILD_EXITED || plan.status) {
        print_message(plan.output);
        print_notice("%s found no way to add that", (const char *)words.items[0]);
        return false;
    }
    if (!contains(before(after(plan.output, "\"UNLINK\""), "]"), "{"))
        return true;
    print_notice("that would change packages which %s has", work->install->prefix);
    return false;
}

static bool install_by_conda(const struct work *work, struct list words)
{
    words.items[0] = survey_conda_program(work->survey); /* its name may be a shell's function */
    list_add(&words, "--yes");
    if (work->install->is_new)
        return run_command(work, words);
    list_add(&words, "--freeze-installed");
    return conda_only_adds(work, words) && run_command(work, words);
}

static bool run_steps(const struct work *work)
{
    struct list steps = work->install->commands->steps;
    FOR_EACH (const struct step, step, steps)
        if (step->kind == STEP_RUN && step != list_last(steps) && !run_command(work, step->words))
            return false;
    struct list words = {0};
    list_extend(&words, ((const struct step *)list_last(steps))->words);
    return work->install->installer == INSTALLER_PIP ? install_by_pip(work, words)
                                                     : install_by_conda(work, words);
}

static bool make_own_environment(const struct work *work)
{
    const char *prefix = work->install->prefix;
    const char *mark = unfinished_mark(prefix);
    bool is_half_made = list_has(unfinished_files(prefix), WHOLE_ENVIRONMENT);
    if (file_exists(prefix) && !is_half_made) /* made since we looked */
        return true;
    remove_tree(prefix);
    os_remove(mark);
    if (!write_text(mark, WHOLE_ENVIRONMENT "\n"))
        return false;
    bool is_made = run_steps(work);
    if (!is_made)
        remove_tree(prefix);
    if (is_made || !file_exists(prefix))
        os_remove(mark);
    return is_made;
}

/* The mark stays where the installer has failed after it began to write. */
static bool add_to_environment(const struct work *work)
{
    const char *prefix = work->install->prefix;
    const char *mark = unfinished_mark(prefix);
    bool was_unfinished = unfinished_files(prefix).count;
    if (was_unfinished) {
        /* pip and uv would take these for installed. */
        FOR_EACH (const char, folder, half_installed_wheels(work->survey, prefix))
            remove_tree(folder);
    } else {
        os_remove(mark);
        if (!write_text(mark, mark_for_adding(work->survey, prefix, work->install->files)))
            return false;
    }
    const char *contents = environment_contents(work->survey, prefix);
    bool is_added = run_steps(work);
    if (is_added ||
        (!was_unfinished && equal(contents, environment_contents(work->survey, prefix))))
        os_remove(mark);
    return is_added;
}

enum install_end carry_out(struct survey *survey, const struct install_plan *install,
                           enum shell shell)
{
    const char *folder = path_parent(unfinished_mark(install->prefix));
    if (!make_folders(folder)) {
        print_notice("cannot make the folder %s: %s", folder, os_error());
        return INSTALL_FAILED;
    }
    struct os_lock *lock = os_take_lock(folder, false);
    if (!lock) {
        print_notice("waiting for another --install into %s", folder);
        os_unlock(os_take_lock(folder, true));
        return INSTALL_OVERTAKEN;
    }
    /* While this folder exists, Ctrl-C ends the installer alone, and we can tidy up after it. */
    struct work work = {
        .survey = survey, .install = install, .shell = shell, .scratch = scratch_make()};
    if (!work.scratch)
        fail(EXIT_UNMET, "cannot make a folder in %s: %s", temporary_folder(), os_error());
    bool is_done = install->is_new ? make_own_environment(&work) : add_to_environment(&work);
    scratch_remove(work.scratch);
    if (!is_done && unfinished_files(install->prefix).count)
        fail(EXIT_UNMET,
             "the install into %s did not finish, and its messages above say why. Nothing uses "
             "what it brought until --install has finished it",
             install->prefix);
    os_unlock(lock);
    return is_done ? INSTALL_DONE : INSTALL_FAILED;
}
