#include "survey/compilers.h"

#include "base/version.h"
#include "os/files.h"
#include "tables/places.h"

/* g++ (Ubuntu 11.4.0-1ubuntu1~22.04) 11.4.0        Debian clang version 14.0.6 */
static void ask_version(const struct survey *survey, struct compiler *compiler)
{
    const char *said = survey_run(survey, compiler->path, LIST("--version"));
    const char *line = before(said, "\n");
    compiler->clang = contains(line, "clang version");
    FOR_EACH (const char, word, split(after(line, compiler->clang ? "clang version" : ")"), " ")) {
        if (release_parse(word)) {
            compiler->major = leading_number(word);
            return;
        }
    }
}

static const struct compiler *compiler_at(const struct survey *survey, const char *path,
                                          const char *variable)
{
    if (!path)
        return NULL;
    struct compiler *compiler = NEW(struct compiler);
    *compiler = (struct compiler){.path = path, .variable = variable};
    /* Debian's g++ leads to x86_64-linux-gnu-g++-12, which saves starting it. */
    const char *name = path_name(or_else(real_path(path), path));
    int major = leading_number(or_else(after(name, "g++-"), after(name, "gcc-")));
    compiler->clang = contains(name, "clang");
    if (major > 0)
        compiler->major = major;
    else
        ask_version(survey, compiler);
    return compiler;
}

static const char *usual_name(const struct survey *survey)
{
    const struct processor *target = survey->scope.target;
    return target == this_processor() ? "g++" : format("%s-g++", target->multiarch);
}

/* conda's activation sets NVCC_PREPEND_FLAGS="-ccbin=$CXX". */
static const char *named_compiler(const struct survey *survey, const char *variable)
{
    const char *value = survey_variable(survey, variable);
    if (!ends_with(variable, "_FLAGS"))
        return value;
    return list_at(split(after(value, "-ccbin"), "= "), 0);
}

struct list survey_default_compilers(struct survey *survey, const char *nvcc)
{
    static const char *const variables[] = {"NVCC_CCBIN", "CUDAHOSTCXX", "NVCC_PREPEND_FLAGS"};
    struct list compilers = {0};
    for (size_t i = 0; i < COUNT(variables); i++) {
        const char *name = named_compiler(survey, variables[i]);
        if (name && contains(name, "/") && is_folder(typed_path(name))) /* as -ccbin allows */
            name = path_join(typed_path(name), "g++");
        if (name)
            list_add(&compilers, compiler_at(survey, survey_program(survey, name), variables[i]));
    }
    if (compilers.count || survey->scope.sysroot)
        return compilers;

    /* nvcc puts its own folder first on PATH. Debian's keeps a suitable compiler there. */
    struct list folders = {0};
    if (equal(nvcc, system_path("/usr/bin/nvcc")))
        list_add(&folders, system_path("/usr/lib/nvidia-cuda-toolkit/bin"));
    list_add(&folders, path_parent(nvcc));
    list_extend(&folders, survey_path(survey));
    list_add(&compilers, compiler_at(survey, find_program(folders, usual_name(survey)), NULL));
    return compilers;
}

struct list survey_installed_compilers(struct survey *survey)
{
    struct list compilers = {0}, folders = {0};
    struct table seen = {0};
    const char *processor = survey->scope.target->name;
    list_extend(&folders, survey_path(survey));
    if (!survey->scope.sysroot)
        list_extend(&folders, survey_places(survey, compiler_places));
    FOR_EACH (const char, folder, folders) {
        FOR_EACH (const char, path, list_folder(folder, "*g++*")) {
            const char *name = path_name(path), *suffix = after(name, "g++");
            bool native = starts_with(name, "g++") || starts_with(name, "clang++");
            bool for_target = starts_with(name, processor) ||
                              (native && survey->scope.target == this_processor());
            if (for_target && !contains(name, "mingw") &&
                (!*suffix || consists_of(suffix, "-." DIGITS)) && is_program(path) &&
                table_add(&seen, file_status(path).identity, path))
                list_add(&compilers, compiler_at(survey, path, NULL));
        }
    }
    return compilers;
}
