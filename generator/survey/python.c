#include "survey/python.h"

#include "base/paths.h"
#include "base/version.h"
#include "os/files.h"

/* The folders from which one Python imports packages */

static const char *setting(const char *configuration, const char *key)
{
    FOR_EACH (const char, line, split(configuration, "\n"))
        if (equal(trim(before(line, "="), WHITE_SPACE), key))
            return trim(after(line, "="), WHITE_SPACE);
    return NULL;
}

/* "python3.12" or "python3.13t", or a pattern for any. Knowing it saves listing a large lib/, and
 * leaves out the packages of another Python in the same prefix. */
static const char *version_name(const char *prefix, const char *program, const char *configuration)
{
    const char *name = path_name(or_else(real_path(program), ""));
    if (matches(name, "python3.#*"))
        return name;
    /* After `venv --copies` the program is no link. The settings then give the version, and the
     * folder of that version says whether it ends in a "t". */
    const char *version =
        or_else(setting(configuration, "version"), setting(configuration, "version_info"));
    if (!release_parse(version))
        return "python3*";
    const char *pattern = format("lib/python%s*", release_text(release_parse(version)));
    return path_name(or_else(list_at(expand_pattern(prefix, pattern), 0), "python3*"));
}

/* A .pth file adds a folder for each line that is no code. */
static void add_site(struct python *python, const char *site)
{
    if (list_has(python->sites, site) || !file_exists(site))
        return;
    list_add(&python->sites, site);
    FOR_EACH (const char, file, list_folder(site, "*.pth")) {
        FOR_EACH (const char, whole_line, split(read_text(file), "\r\n")) {
            const char *line = trim(whole_line, " ");
            if (starts_with(line, "import ") || starts_with(line, "import\t"))
                python->is_in_doubt |= contains(line, "addsitedir"); /* as `uv run --with` writes */
            else if (path_is_absolute(line))
                list_add_once(&python->sites, absolute_path(line));
            else if (*line != '#')
                list_add_once(&python->sites, absolute_path(path_join(site, line)));
        }
    }
}

static void add_sites(struct python *python, const char *prefix, const char *name,
                      const char *const patterns[])
{
    FOR_EACH (const char, pattern, list_until_null(patterns)) {
        FOR_EACH (const char, site, expand_pattern(prefix, replace(pattern, "{python}", name))) {
            bool is_link_to_lib =
                contains(pattern, "lib64") && same_file(site, list_last(python->sites));
            if (!is_link_to_lib)
                add_site(python, site);
        }
    }
}

const char *python_in_prefix(const struct platform *platform, const char *prefix)
{
    const char *const *name = platform->pythons;
    while (name[1] && !is_file(path_join(prefix, *name)))
        name++;
    return path_join(prefix, *name);
}

/* The installation whose packages a virtualenv sees too, or NULL. */
static const char *base_of_virtualenv(const char *configuration)
{
    const char *sees_base = or_else(setting(configuration, "include-system-site-packages"), "");
    const char *home = setting(configuration, "home");
    return home && equal(lower_case(sees_base), "true") ? path_parent(home) : NULL;
}

/* Where `pip install --user` installs, or NULL where Python would not look there. */
static const char *user_base(const struct survey *survey)
{
    if (survey->options.conda_build || user_variable(survey->environment, "PYTHONNOUSERSITE"))
        return NULL;
    const char *named = folder_named(user_variable(survey->environment, "PYTHONUSERBASE"));
    if (named || !survey_home(survey))
        return named;
    return path_join(survey_home(survey), ".local");
}

/* By the files of its environment. `program` may be NULL. */
static struct python python_in(const struct survey *survey, const char *prefix, const char *program)
{
    const struct platform *platform = survey->options.platform;
    struct python python = {.prefix = prefix, .program = program};
    if (!program)
        python.program = program_file(
            path_join(path_parent(python_in_prefix(platform, prefix)), platform->python_command));
    const char *venv = read_text(path_join(prefix, "pyvenv.cfg"));
    const char *name = version_name(prefix, python.program, venv);
    const char *base = venv ? base_of_virtualenv(venv) : prefix;
    python.isolated = venv || is_folder(path_join(prefix, "conda-meta"));

    python.sites = search_folders(user_variable(survey->environment, "PYTHONPATH"),
                                  path_syntax.list_separator);
    size_t own_site = python.sites.count;
    if (venv)
        add_sites(&python, prefix, name, platform->sites);
    if (base && user_base(survey) && !contains(name, "*"))
        add_sites(&python, user_base(survey), name, platform->sites);
    if (!venv)
        own_site = python.sites.count;
    if (ends_with(base, "/usr"))
        add_sites(&python, base, name, platform->system_sites);
    if (base)
        add_sites(&python, base, name, platform->sites);
    python.site = list_at(python.sites, own_site);
    return python;
}

/* By asking the program. Where it does not answer, `python` stays as it is.
 * In the user's own folder, where pyenv and its like look for the version to use. */
static void ask_python(struct survey *survey, struct python *python, const char *program)
{
    const char *code = "import sys\nfor each in sys.path: print('@site', each)\nprint('@prefix', "
                       "sys.prefix)\nprint('@program', sys.executable)";
    const char *said =
        os_finish(os_start((struct launch){
                      .program = program,
                      .arguments = LIST("-c", code),
                      .variables = LIST(new_variable("PYTHONIOENCODING", "utf-8:surrogateescape")),
                      .folder = os_current_folder()}),
                  survey->options.timeout)
            .output;
    const char *prefix = before(after(said, "@prefix "), "\r\n");
    if (!path_is_absolute(prefix))
        return;
    *python = python_in(survey, absolute_path(prefix), before(after(said, "@program "), "\r\n"));
    python->sites.count = 0;
    /* The standard library's folders hold no packages of anyone else's. */
    FOR_EACH (const char, line, split(said, "\r\n"))
        if (starts_with(line, "@site ") && path_is_absolute(after(line, " ")) &&
            !matches(path_name(line), "python#*") && !ends_with(line, "lib-dynload") &&
            !ends_with(line, "\\Lib") && !ends_with(line, "\\DLLs"))
            list_add_once(&python->sites, absolute_path(after(line, " ")));
}

/* Which Python is meant */

static struct list current_folder_and_above(void)
{
    struct list folders = LIST(os_current_folder());
    while (folders.count && !equal(path_parent(list_last(folders)), list_last(folders)))
        list_add(&folders, path_parent(list_last(folders)));
    return folders;
}

/* The prefix of the version that a shim of pyenv's would start, where its files say so plainly. */
static const char *pyenv_prefix(const struct survey *survey, const char *shim)
{
    const char *root = path_above(shim, 2);
    if (!equal(path_name(path_parent(shim)), "shims") || !is_folder(path_join(root, "versions")))
        return NULL;
    const char *versions = user_variable(survey->environment, "PYENV_VERSION");
    FOR_EACH (const char, folder, current_folder_and_above())
        if (!versions)
            versions = read_text(path_join(folder, ".python-version"));
    if (!versions)
        versions = read_text(path_join(root, "version"));
    const char *version = list_at(split(versions, WHITE_SPACE ":"), 0);
    if (!version || contains(version, ".."))
        return NULL;
    return real_path(format("%s/versions/%s", root, version));
}

static struct python python_of(struct survey *survey, const char *program)
{
    const char *above = path_above(program, 2);
    if (file_exists(path_join(above, "pyvenv.cfg")))
        return python_in(survey, above, program);
    const char *prefix = pyenv_prefix(survey, program);
    if (prefix)
        return python_in(survey, prefix, NULL);
    const char *real = or_else(real_path(program), program);

    struct python python =
        python_in(survey, path_above(real, survey->options.platform->python_depth), program);
    if (!matches(path_name(real), "python3.#*") ||
        starts_with(read_start(real, 2).data, "#!")) /* a shim */
        ask_python(survey, &python, program);
    return python;
}

static const char *python_on_path(struct survey *survey)
{
    FOR_EACH (const char, folder, user_path(survey)) {
        const char *program = find_program(LIST(folder), "python3");
        if (!program)
            program = find_program(LIST(folder), "python");
        if (program)
            return program;
    }
    return NULL;
}

/* The one that uv uses with no activation, or NULL. A stranger's must bring us no nvcc to run. */
static const char *project_environment(const struct survey *survey)
{
    if (survey->options.sysroot)
        return NULL;
    const char *name =
        or_else(user_variable(survey->environment, "UV_PROJECT_ENVIRONMENT"), ".venv");
    struct list folders = current_folder_and_above();
    FOR_EACH (const char, folder, folders) {
        const char *prefix = path_is_absolute(name) ? name : path_join(folder, name);
        if (!os_status(path_join(prefix, "pyvenv.cfg"), true).own)
            continue;
        if (folder == folders.items[0] || is_file(path_join(folder, "pyproject.toml")))
            return prefix;
    }
    return NULL;
}

static struct python activated(const struct survey *survey, const char *prefix)
{
    struct python python = python_in(survey, prefix, NULL);
    python.isolated = true;
    return python;
}

static bool has_torch(const struct python *python)
{
    FOR_EACH (const char, site, python->sites)
        if (is_file(path_join(site, "torch/version.py")))
            return true;
    return false;
}

/* Many have conda's base active without meaning to, and some environments hold no Python. So if it
 * has no PyTorch and another has one, the other is used. */
static struct python conda_or_other(struct survey *survey, const char *conda, const char *program)
{
    struct python python = activated(survey, conda);
    if (has_torch(&python))
        return python;
    struct python other = {0};
    const char *project = project_environment(survey);
    if (project)
        other = python_in(survey, project, NULL);
    else if (program && !is_program(python.program))
        other = python_of(survey, program);
    return has_torch(&other) ? other : python;
}

static struct python active_python(struct survey *survey)
{
    const char *program = python_on_path(survey);
    if (program && file_exists(path_join(path_above(program, 2), "pyvenv.cfg")))
        return python_of(survey, program);
    const char *virtualenv = folder_named(user_variable(survey->environment, "VIRTUAL_ENV"));
    if (virtualenv)
        return activated(survey, virtualenv);
    const char *conda = folder_named(user_variable(survey->environment, "CONDA_PREFIX"));
    if (conda)
        return conda_or_other(survey, conda, program);
    const char *project = project_environment(survey);
    if (project)
        return python_in(survey, project, NULL);
    if (program)
        return python_of(survey, program);
    return (struct python){0};
}

/* pip's build isolation rewrites the path from a sitecustomize.py. */
static bool is_in_doubt(const struct survey *survey)
{
    FOR_EACH (const char, folder,
              split(user_variable(survey->environment, "PYTHONPATH"), path_syntax.list_separator))
        if (path_is_absolute(folder) && is_file(path_join(folder, "sitecustomize.py")))
            return true;
    return user_variable(survey->environment, "PYTHONHOME");
}

const struct python *survey_python(struct survey *survey)
{
    if (survey->python)
        return survey->python;
    struct python *python = survey->python = NEW(struct python);
    const char *named = survey->options.python;
    const char *recipe = NULL;
    if (survey->options.conda_build)
        recipe = folder_named(user_variable(survey->environment, "PREFIX"));
    if (named && is_file(named) && !survey->options.sysroot) {
        *python = python_of(survey, named);
    } else if (named || recipe) {
        *python = python_in(survey, or_else(named, recipe), NULL);
        list_add(&python->sites, named); /* it may be a site-packages folder itself */
    } else if (!survey->options.conda_build) {
        *python = active_python(survey);
        if (python->program && !survey->options.sysroot &&
            (python->is_in_doubt || is_in_doubt(survey)) && is_program(python->program))
            ask_python(survey, python, python->program);
    }
    return python;
}

struct list other_active_sites(struct survey *survey)
{
    return survey->options.python && !survey->options.conda_build ? active_python(survey).sites
                                                                  : (struct list){0};
}
