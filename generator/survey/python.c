#include "survey/python.h"

#include "base/version.h"
#include "formats/arch_list.h"
#include "os/files.h"

/* "python3.12", or a pattern for any. Knowing it saves listing a large lib/, and leaves out the
 * packages of another Python in the same prefix. */
static const char *library_folder_name(const char *prefix)
{
    const char *name = path_name(or_else(real_path(path_join(prefix, "bin/python3")), ""));
    return starts_with(name, "python3.") && is_dotted_version(after(name, "python")) ? name
                                                                                     : "python3*";
}

static void add_sites(struct list *sites, const char *prefix, const char *name)
{
    static const struct {
        const char *above, *below;
    } rows[] = {{"lib", "site-packages"},
                {"lib64", "site-packages"},
                {"local/lib", "dist-packages"},
                {"lib", "dist-packages"}};
    for (size_t i = 0; i < COUNT(rows); i++) {
        const char *pattern = format("%s/%s/%s", rows[i].above, name, rows[i].below);
        FOR_EACH (const char, site, expand_pattern(prefix, pattern))
            if (is_folder(site))
                list_add(sites, site);
    }
}

static const char *setting(const char *configuration, const char *key)
{
    FOR_EACH (const char, line, split(configuration, "\n"))
        if (equal(trim(before(line, "="), WHITE_SPACE), key))
            return trim(after(line, "="), WHITE_SPACE);
    return NULL;
}

static struct list sites_of(const struct survey *survey, const char *prefix, bool with_user_site)
{
    struct list sites = {0};
    const char *name = library_folder_name(prefix), *home = survey_folder(survey, "HOME");
    if (with_user_site && home && !contains(name, "*"))
        add_sites(&sites, path_join(home, ".local"), name);
    add_sites(&sites, prefix, name);
    const char *venv = read_text(path_join(prefix, "pyvenv.cfg"));
    if (equal(setting(venv, "include-system-site-packages"), "true") && setting(venv, "home"))
        add_sites(&sites, path_parent(setting(venv, "home")), name);
    return sites;
}

const struct python *survey_python(struct survey *survey)
{
    if (survey->python)
        return survey->python;
    struct python *python = survey->python = NEW(struct python);
    python->prefix = survey->scope.conda_build ? survey_folder(survey, "PREFIX")
                                               : or_else(survey_folder(survey, "VIRTUAL_ENV"),
                                                         survey_folder(survey, "CONDA_PREFIX"));
    bool activated = python->prefix || survey->scope.conda_build;
    python->isolated = activated;
    const char *program = activated ? NULL : find_program(survey_path(survey), "python3");
    if (program)
        python->prefix = path_parent(or_else(real_path(path_parent(program)), "/"));
    if (python->prefix) {
        bool user_site = program && !is_file(path_join(python->prefix, "pyvenv.cfg"));
        python->sites = sites_of(survey, python->prefix, user_site);
    }
    return python;
}

/* cuda = '11.8'      cuda: Optional[str] = '12.1'      cuda = None */
static int torch_cuda(const char *text)
{
    FOR_EACH (const char, line, split(text, "\n"))
        if (equal(before(line, " :="), "cuda"))
            return release_parse(unquote(after(line, "=")));
    return 0;
}

struct torch survey_torch(struct survey *survey, const char *prefix)
{
    struct list sites = prefix ? sites_of(survey, prefix, false) : survey_python(survey)->sites;
    list_add(&sites, prefix);
    FOR_EACH (const char, site, sites) {
        const char *file = path_join(site, "torch/version.py"), *text = read_text(file);
        if (text)
            return (struct torch){file, site, torch_cuda(text)};
    }
    return (struct torch){0};
}

/* #define NVCC_FLAGS_EXTRA "-gencode;arch=compute_75,code=sm_75;-gencode;..." */
struct list torch_architectures(struct torch torch)
{
    const char *header = read_text(path_join(torch.site, "torch/include/ATen/cuda/CUDAConfig.h"));
    struct list codes = {0};
    FOR_EACH (const char, word,
              split(before(after(header, "define NVCC_FLAGS_EXTRA"), "\n"), " ;,\"\r"))
        list_add(&codes, starts_with(word, "code=") ? after(word, "=") : NULL);
    const struct arch_wish *wish = arch_parse(join(codes, " "));
    return wish ? wish->exact : (struct list){0};
}

bool python_has(struct survey *survey, const char *pattern)
{
    FOR_EACH (const char, site, survey_python(survey)->sites)
        FOR_EACH (const char, path, expand_pattern(site, pattern))
            if (file_exists(path))
                return true;
    return false;
}
