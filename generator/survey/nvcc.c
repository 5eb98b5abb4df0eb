#include "survey/nvcc.h"

#include "base/paths.h"
#include "base/version.h"
#include "os/files.h"

enum { WRAPPER_SIZE_LIMIT = 4096 }; /* a longer script is asked, not read */

/* Cuda compilation tools, release 13.0, V13.0.88 */
static int version_in(const char *output)
{
    return release_parse(after(output, ", release "));
}

int version_of_nvcc(const char *nvcc, double timeout)
{
    struct launch launch = {.program = nvcc, .arguments = LIST("--version")};
    return version_in(os_finish(os_start(launch), timeout).output);
}

int nvcc_version(struct survey *survey, const struct toolkit *toolkit)
{
    struct toolkit_cache *answers = toolkit->cache;
    if (toolkit->nvcc && !answers->version)
        answers->version = survey_run(survey, toolkit->nvcc, LIST("--version"));
    return version_in(answers->version);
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
    return starts_with(only, "/") ? real_path(only) : NULL;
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

const char *nvcc_behind(struct survey *survey, const char *program)
{
    const char *real = real_path(program);
    if (!real || is_genuine(real))
        return or_else(real, program);
    const char *named = nvcc_named_in(real);
    return is_genuine(named) ? named : or_else(nvcc_by_asking(survey, program), real);
}

struct list nvcc_missing_tools(const struct toolkit *toolkit)
{
    /* Distributions move them, and say where in a profile of their own. */
    const char *bin = path_parent(or_else(real_path(toolkit->nvcc), toolkit->nvcc));
    if (toolkit->layout == LAYOUT_DISTRIBUTION || !is_genuine(path_join(bin, "nvcc")))
        return (struct list){0};
    struct list missing = {0};
    if (!file_exists(path_join(path_parent(bin), program_file("nvvm/bin/cicc"))) &&
        !file_exists(path_join(bin, program_file("cicc"))))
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
              split(read_text(path_join(path_parent(toolkit->nvcc), "nvcc.profile")), "\r\n")) {
        const char *value = unquote(after(line, "="));
        if (equal(before(line, " \t="), name) && path_is_absolute(value))
            return system_path(value);
    }
    return NULL;
}
