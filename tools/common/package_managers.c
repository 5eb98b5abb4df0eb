#include "common/package_managers.h"

#include "base/paths.h"
#include "base/version.h"
#include "os/files.h"
#include "survey/packages.h"
#include "survey/python.h"
#include "tables/releases.h"

enum system_manager survey_system_manager(void)
{
    static const char *release;
    if (!release)
        release = lower_case(or_else(read_text(system_path("/etc/os-release")), ""));
    if (contains(release, "debian") || contains(release, "ubuntu"))
        return SYSTEM_APT;
    return contains(release, "fedora") || contains(release, "rhel") ||
                   real_path(system_path("/etc/redhat-release"))
               ? SYSTEM_DNF
               : SYSTEM_UNKNOWN;
}

bool may_ask_for_fixes(const struct survey *survey)
{
    return !survey->options.fixes_by_files && !survey->options.sysroot;
}

/* Of its lines "NAME | VERSION | SOURCE", the names. Several findings may have the same fix, and
 * without its cache apt takes a second to answer. */
static struct list ask_apt(struct survey *survey, struct list packages)
{
    static const char *question, *answer;
    const char *program = survey_program(survey, "apt-cache");
    if (program && !equal(question, join(packages, " "))) {
        struct list words = LIST("madison");
        list_extend(&words, packages);
        question = join(packages, " ");
        answer = survey_run(survey, program, words);
    }
    struct list names = {0};
    FOR_EACH (const char, line, split(answer, "\n"))
        if (contains(line, "|"))
            list_add(&names, trim(before(line, "|"), " "));
    return names;
}

struct list known_to_apt(struct survey *survey, struct list packages)
{
    struct list available = ask_apt(survey, packages);
    struct list known = {0};
    FOR_EACH (const char, package, packages)
        if (list_has(available, package) ||
            real_path(system_path(format("/var/lib/dpkg/info/%s.list", package))))
            list_add(&known, package);
    return known;
}

bool nvidias_repository_has(struct survey *survey, struct list packages)
{
    if (survey_system_manager() == SYSTEM_DNF) /* asked, it would go to the network */
        return list_folder(system_path("/etc/yum.repos.d"), "*cuda*.repo").count;
    if (survey_system_manager() != SYSTEM_APT)
        return false;
    if (!may_ask_for_fixes(survey))
        return list_folder(system_path("/var/lib/apt/lists"), "*cuda*_Packages*").count;
    return known_to_apt(survey, packages).count == packages.count;
}

const char *survey_conda(struct survey *survey)
{
    if (user_variable(this_environment(), "CONDA_EXE"))
        return "conda";
    if (user_variable(this_environment(), "MAMBA_EXE"))
        return path_name(user_variable(this_environment(), "MAMBA_EXE"));
    FOR_EACH (const char, name, LIST("conda", "mamba", "micromamba"))
        if (survey_program(survey, name))
            return name;
    const char *active = user_variable(this_environment(), "CONDA_PREFIX");
    return active && !contains(active, ".pixi") ? "conda" : NULL;
}

const char *survey_conda_program(struct survey *survey)
{
    FOR_EACH (const char, name,
              LIST(user_variable(survey->environment, "CONDA_EXE"),
                   user_variable(survey->environment, "MAMBA_EXE"), "conda", "mamba", "micromamba"))
        if (survey_program(survey, name))
            return survey_program(survey, name);
    return NULL;
}

bool python_has(struct survey *survey, const char *pattern)
{
    FOR_EACH (const char, site, survey_python(survey)->sites)
        FOR_EACH (const char, path, expand_pattern(site, pattern))
            if (file_exists(path))
                return true;
    return false;
}

bool python_has_ensurepip(struct survey *survey)
{
    if (!may_ask_for_fixes(survey))
        return true;
    const char *python = survey_program(survey, survey->options.platform->python_command);
    const char *said = survey_run(survey, python, LIST("-c", "import ensurepip"));
    return !contains(said, "No module named");
}

bool uv_project_needs_torch(void)
{
    for (const char *folder = absolute_path(".");; folder = path_parent(folder)) {
        const char *lock = read_start(path_join(folder, "uv.lock"), HEADER_LIMIT).data;
        if (lock)
            return contains(lock, "name = \"torch\"");
        const char *project = read_text(path_join(folder, "pyproject.toml"));
        if (contains(project, "[tool.uv") && contains(project, "\"torch"))
            return true;
        if (equal(path_parent(folder), folder))
            return false;
    }
}

struct list pip_install_words(struct survey *survey, const char *prefix)
{
    const struct platform *platform = survey->options.platform;
    const char *python = survey_program(survey, python_in_prefix(platform, prefix));
    /* uv's environments have no pip. */
    if (python && !file_exists(path_join(prefix, platform->pip)) && survey_program(survey, "uv"))
        return LIST("uv", "pip", "install", "--python", python);
    return LIST(or_else(native_path(python), platform->python_command), "-m", "pip", "install");
}

const char *package_owning(const char *path)
{
    const char *inner = after(path, "-packages/");
    if (!inner)
        return NULL;
    FOR_EACH (const char, folder,
              list_folder(copy(path, (size_t)(inner - path) - 1), "*.dist-info")) {
        struct bytes record = read_start(path_join(folder, "RECORD"), HEADER_LIMIT);
        bool owns = starts_with(record.data, format("%s,", inner)) ||
                    contains(record.data, format("\n%s,", inner));
        release_early(record);
        if (owns)
            return before(path_name(folder), "-");
    }
    return NULL;
}

/* The toolkits that a cluster has as environment modules */

static int oldest_first(const void *a, const void *b)
{
    const struct module *first = *(const void *const *)a;
    const struct module *second = *(const void *const *)b;
    int order = first->release - second->release;
    return order ? order : strcmp(first->name, second->name);
}

/* Lmod's files end in .lua, which is no part of the name. */
static const struct module *module_at(const char *path, const char *folder, struct list loaded)
{
    const char *name = path + strlen(folder) + 1;
    if (ends_with(name, ".lua"))
        name = before_last(name, '.');
    return KEEP(struct module, .name = name, .release = release_parse(path_name(name)),
                .is_loaded = list_has(loaded, name));
}

struct list survey_cuda_modules(const struct survey *survey)
{
    static const char *const patterns[] = {
        "cuda/#*",   "CUDA/#*",   "cudatoolkit/#*", "cuda-toolkit/#*",
        "*/cuda/#*", "*/CUDA/#*", "cuda",           "cuda.lua"};
    struct list modules = {0};
    struct list loaded = split(user_variable(survey->environment, "LOADEDMODULES"), ":");
    FOR_EACH (const char, folder,
              search_folders(user_variable(survey->environment, "MODULEPATH"), ":"))
        for (size_t i = 0; i < COUNT(patterns); i++)
            FOR_EACH (const char, path, expand_pattern(folder, patterns[i]))
                if (is_file(path))
                    list_add(&modules, module_at(path, folder, loaded));
    list_sort(&modules, oldest_first);
    return modules;
}
