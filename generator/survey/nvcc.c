#include "survey/nvcc.h"

#include "base/paths.h"
#include "base/version.h"
#include "os/files.h"
#include "survey/binary.h"

enum { WRAPPER_SIZE_LIMIT = 4096 }; /* a longer script is asked, not read */

/* Cuda compilation tools, release 13.0, V13.0.88 */
static int release_in(const char *output)
{
    return release_parse(after(output, ", release "));
}

int version_of_nvcc(const char *nvcc, double timeout)
{
    struct launch launch = {.program = nvcc, .arguments = LIST("--version")};
    return release_in(os_finish(os_start(launch), timeout).output);
}

int nvcc_version(struct survey *survey, const struct toolkit *toolkit)
{
    struct toolkit_cache *answers = toolkit->cache;
    if (toolkit->nvcc && !answers->version)
        answers->version = survey_run(survey, toolkit->nvcc, LIST("--version"));
    return release_in(answers->version);
}

struct list nvcc_architectures(struct survey *survey, const struct toolkit *toolkit)
{
    struct list words = {0};
    struct toolkit_cache *answers = toolkit->cache;
    if (!toolkit->nvcc)
        return words;
    if (!answers->architectures)
        answers->architectures = survey_run(survey, toolkit->nvcc, LIST("--list-gpu-arch"));
    FOR_EACH (const char, word, split(answers->architectures, WHITE_SPACE))
        if (starts_with(word, "compute_"))
            list_add(&words, word);
    return words;
}

bool is_compiler_cache(const char *program)
{
    return ends_with(real_path(program), program_file("ccache"));
}

/* The one nvcc that a short script names by a plain absolute path, if it names no other. */
static const char *nvcc_named_in(const char *script)
{
    struct bytes text = read_start(script, WRAPPER_SIZE_LIMIT);
    struct list named = {0};
    if (!starts_with(text.data, "#!") || text.size == WRAPPER_SIZE_LIMIT)
        return NULL;
    FOR_EACH (const char, line, split(text.data, "\n"))
        FOR_EACH (const char, word, split(before(line, "#"), WHITE_SPACE))
            if (equal(path_name(unquote(word)), "nvcc"))
                list_add_once(&named, unquote(word));
    const char *only = named.count == 1 ? named.items[0] : NULL;
    if (!starts_with(only, "/"))
        return NULL;
    return or_else(real_path(system_path(only)), real_path(only));
}

/* With -v, nvcc prints its settings before it complains of the input: #$ _HERE_=/opt/cuda/bin */
static const char *nvcc_by_asking(struct survey *survey, const char *program)
{
    const char *said = survey_run(survey, program, LIST("-v", "no-input"));
    const char *here = before(after(said, "#$ _HERE_="), "\n");
    return starts_with(here, "/") ? real_path(path_join(here, "nvcc")) : NULL;
}

static bool is_genuine(const char *nvcc)
{
    return nvcc && is_file(path_join(path_parent(nvcc), "nvcc.profile"));
}

/* NULL where files do not show it. */
static const char *genuine_nvcc(const char *program)
{
    const char *real = real_path(program);
    if (!real || is_genuine(real))
        return real;
    const char *named = nvcc_named_in(real);
    return is_genuine(named) ? named : NULL;
}

const char *nvcc_behind(struct survey *survey, const char *program)
{
    const char *real = real_path(program);
    if (!real)
        return program;
    const char *genuine = genuine_nvcc(program);
    return genuine ? genuine : or_else(nvcc_by_asking(survey, program), real);
}

const char *compiler_folder(const struct toolkit *toolkit)
{
    const char *behind =
        toolkit->layout == LAYOUT_DISTRIBUTION ? genuine_nvcc(toolkit->nvcc) : NULL;
    if (toolkit->nvcc)
        return path_parent(or_else(behind, toolkit->nvcc));
    /* The nvcc wheels of CUDA 11 and 12 have ptxas, and no nvcc. */
    FOR_EACH (const char, part, toolkit->parts)
        if (is_file(path_join(part, program_file("bin/ptxas"))))
            return path_join(part, "bin");
    return path_join(toolkit->root, "bin");
}

const char *nvvm_folder(const struct toolkit *toolkit)
{
    struct list folders = LIST(path_parent(compiler_folder(toolkit)));
    list_extend(&folders, toolkit->parts);
    FOR_EACH (const char, folder, folders)
        if (file_exists(path_join(folder, "nvvm")))
            return path_join(folder, "nvvm");
    return NULL;
}

/* Of this release, by the header beside it or else by its own word. */
static bool is_of_release(struct survey *survey, const char *nvcc, int release)
{
    int beside = header_version_in(path_join(path_above(real_path(nvcc), 2), "include"));
    return release == (beside ? beside : version_of_nvcc(nvcc, survey->options.timeout));
}

const char *host_nvcc(struct survey *survey, int release)
{
    const struct environment *environment = this_environment();
    const char *named = folder_named(user_variable(environment, "CUDACXX"));
    if (named && equal(program_name(named), "nvcc") && is_program(named) &&
        runs_here(survey, named))
        return named;

    struct list folders =
        search_folders(user_variable(environment, "PATH"), path_syntax.list_separator);
    const char *of_yocto = folder_named(user_variable(environment, "CUDA_TOOLKIT_ROOT"));
    if (of_yocto)
        list_add(&folders, path_join(of_yocto, "bin"));
    const char *usual = format("/usr/local/cuda-%s/bin", release_text(release));
    list_add(&folders, survey->options.sysroot ? usual : system_path(usual));
    FOR_EACH (const char, folder, folders) {
        const char *nvcc = find_program(LIST(folder), "nvcc");
        if (nvcc && runs_here(survey, nvcc) && is_of_release(survey, nvcc, release))
            return nvcc;
    }
    return NULL;
}

struct list nvcc_missing_tools(const struct toolkit *toolkit)
{
    /* Distributions move them, and say where in a profile of their own. */
    const char *bin = path_parent(or_else(real_path(toolkit->nvcc), toolkit->nvcc));
    if (toolkit->layout == LAYOUT_DISTRIBUTION || !is_genuine(path_join(bin, "nvcc")))
        return (struct list){0};
    struct list missing = {0};
    bool has_cicc = file_exists(path_join(bin, program_file("cicc")));
    FOR_EACH (const char, nvvm, LIST(path_join(path_parent(bin), "nvvm"), nvvm_folder(toolkit)))
        has_cicc |= file_exists(path_join(nvvm, program_file("bin/cicc")));
    if (!has_cicc)
        list_add(&missing, "cicc");
    if (!file_exists(path_join(bin, program_file("ptxas"))))
        list_add(&missing, "ptxas");
    return missing;
}

/* NVVMIR_LIBRARY_DIR = /usr/share/cuda */
const char *nvcc_profile_folder(const struct toolkit *toolkit, const char *name)
{
    if (!toolkit->nvcc)
        return NULL;
    FOR_EACH (const char, line,
              split(read_text(path_join(compiler_folder(toolkit), "nvcc.profile")), "\r\n")) {
        const char *value = unquote(after(line, "="));
        if (equal(before(line, " \t="), name) && path_is_absolute(value))
            return system_path(value);
    }
    return NULL;
}
