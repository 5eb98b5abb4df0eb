#include "survey/compilers.h"

#include "base/paths.h"
#include "base/version.h"
#include "os/files.h"
#include "survey/installed.h"
#include "survey/nvcc.h"
#include "tables/platforms.h"
#include "tables/releases.h"

/* Visual Studio */

#define TOOLSETS "/VC/Tools/MSVC/"

/* Toolset 14.38.33130 has _MSC_VER 1938. Elsewhere cl says "Version 19.38.33130 for x64", in any
 * language. */
static const struct compiler *msvc_at(const struct survey *survey, const char *path,
                                      const char *variable)
{
    struct compiler *compiler =
        KEEP(struct compiler, .path = path, .variable = variable, .msvc = true);
    const char *version = after(path, TOOLSETS "14.");
    if (!version)
        version = after(survey_run(survey, path, (struct list){0}), " 19.");
    int minor = leading_number(version);
    compiler->major = minor < 0 ? 0 : 1900 + minor;
    return compiler;
}

/* The cl.exe on PATH, or that of -ccbin. */
static const struct compiler *msvc_called(struct survey *survey, const char *name,
                                          const char *variable)
{
    if (is_folder(name))
        name = path_join(name, "cl");
    const char *path = name ? survey_program(survey, name) : find_program(shell_path(survey), "cl");
    return path ? msvc_at(survey, path, variable)
                : KEEP(struct compiler, .path = or_else(name, "cl.exe on PATH"),
                       .variable = variable, .absent = true, .msvc = true);
}

/* Each cl.exe for x86-64 of each Visual Studio that vswhere knows. */
static struct list msvc_installed(struct survey *survey)
{
    struct list compilers = {0};
    const char *vswhere = list_at(
        survey_place(survey, "$ProgramFiles(x86)/Microsoft Visual Studio/Installer/vswhere.exe"),
        0);
    vswhere = vswhere && is_program(vswhere) ? vswhere : survey_program(survey, "vswhere");
    const char *said = vswhere ? survey_run(survey, vswhere,
                                            LIST("-products", "*", "-prerelease", "-property",
                                                 "installationPath", "-utf8"))
                               : NULL;
    FOR_EACH (const char, folder, split(said, "\r\n"))
        if (path_is_absolute(folder))
            FOR_EACH (const char, path,
                      expand_pattern(absolute_path(folder), TOOLSETS "14.*/bin/Hostx64/x64/cl.exe"))
                if (is_program(path))
                    list_add(&compilers, msvc_at(survey, path, NULL));
    return compilers;
}

/* gcc and clang */

/* g++ (Ubuntu 11.4.0-1ubuntu1~22.04) 11.4.0        Debian clang version 14.0.6 */
static void ask_version(const struct survey *survey, struct compiler *compiler)
{
    const char *said = survey_run(survey, compiler->path, LIST("--version"));
    const char *line = before(said, "\n");
    compiler->clang = contains(line, "clang version");
    const char *marker = compiler->clang ? "clang version" : ")";
    FOR_EACH (const char, word, split(after(line, marker), " ")) {
        if (release_parse(word)) {
            compiler->major = leading_number(word);
            return;
        }
    }
}

/* gcc prints the bare name of a program that it cannot find. */
static bool lacks_cxx(const struct survey *survey, const struct compiler *compiler,
                      const char *real)
{
    const char *usual = format("%s/lib/gcc/%s/%d/cc1plus", path_parent(path_parent(real)),
                               survey->options.target->multiarch, compiler->major);
    return !compiler->clang && !file_exists(usual) &&
           equal(trim(survey_run(survey, compiler->path, LIST("-print-prog-name=cc1plus")),
                      WHITE_SPACE),
                 "cc1plus");
}

static const struct compiler *compiler_at(const struct survey *survey, const char *path,
                                          const char *variable)
{
    struct compiler *compiler = KEEP(struct compiler, .path = path, .variable = variable);
    /* Debian's g++ leads to x86_64-linux-gnu-g++-12, which saves starting it. */
    const char *real = or_else(real_path(path), path), *name = path_name(real);
    int major = leading_number(or_else(after(name, "g++-"), after(name, "gcc-")));
    compiler->clang = contains(name, "clang");
    if (major > 0)
        compiler->major = major;
    else
        ask_version(survey, compiler);
    compiler->lacks_cxx = lacks_cxx(survey, compiler, real);
    return compiler;
}

static const struct compiler *compiler_called(const struct survey *survey, const char *name,
                                              const char *variable, struct list folders)
{
    if (contains(name, "/") && is_folder(typed_path(name))) /* as -ccbin allows */
        name = path_join(typed_path(name), "gcc");
    const char *path = NULL;
    if (!contains(name, "/"))
        path = find_program(folders, name);
    else if (is_program(typed_path(name)))
        path = typed_path(name);
    return path ? compiler_at(survey, path, variable)
                : KEEP(struct compiler, .path = name, .variable = variable, .absent = true);
}

/* Which of them builds use */

const char *flags_without_ccbin(const char *flags, const char **compiler)
{
    struct list words = split(flags, WHITE_SPACE), kept = {0};
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i], *option = before(word, "=");
        if (!equal(option, "-ccbin") && !equal(option, "--compiler-bindir"))
            list_add(&kept, word);
        else if (contains(word, "="))
            *compiler = unquote(after(word, "="));
        else
            *compiler = unquote(list_at(words, ++i));
    }
    return join(kept, " ");
}

const struct compiler *survey_nvcc_compiler(struct survey *survey, const struct toolkit *toolkit)
{
    const struct processor *target = survey->options.target;
    const char *name = toolkit->version >= NVCC_CCBIN_SINCE
                           ? unquote(shell_variable(survey->environment, "NVCC_CCBIN"))
                           : NULL;
    const char *variable = name ? "NVCC_CCBIN" : NULL;
    FOR_EACH (const char, flags, LIST("NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS")) {
        const char *named = NULL;
        flags_without_ccbin(shell_variable(survey->environment, flags), &named);
        if (named) {
            variable = flags;
            name = named;
        }
    }
    if (survey->options.platform->compilers == COMPILERS_MSVC)
        return msvc_called(survey, name, variable);
    /* nvcc puts its own folder first on PATH. Debian's keeps a suitable compiler there. */
    struct list folders = {0};
    if (equal(toolkit->nvcc, system_path("/usr/bin/nvcc")))
        list_add(&folders, system_path("/usr/lib/nvidia-cuda-toolkit/bin"));
    list_add(&folders, path_parent(toolkit->nvcc));
    list_extend(&folders, shell_path(survey));
    if (!name && toolkit->parts.count) /* Nix names one in the profile */
        name = nvcc_profile_folder(toolkit, "compiler-bindir");
    if (!name)
        name = target == this_processor() ? "gcc" : format("%s-gcc", target->multiarch);
    return compiler_called(survey, name, variable, folders);
}

const struct compiler *survey_named_compiler(struct survey *survey, const char *variable)
{
    const char *value = unquote(shell_variable(survey->environment, variable));
    if (!value || !*value || survey->options.platform->compilers == COMPILERS_MSVC)
        return NULL;
    /* It may be a command, such as "ccache gcc -m64". */
    if (!file_exists(value))
        FOR_EACH (const char, word, split(value, " "))
            if (*word != '-' && !ends_with(word, "cache"))
                return compiler_called(survey, word, variable, shell_path(survey));
    return compiler_called(survey, value, variable, shell_path(survey));
}

struct list survey_torch_compilers(struct survey *survey, bool with_default)
{
    const struct compiler *cxx = survey_named_compiler(survey, "CXX");
    const char *usual = !cxx && with_default ? find_program(shell_path(survey), "c++") : NULL;
    if (usual)
        cxx = compiler_at(survey, usual, NULL);
    struct list compilers = {0};
    FOR_EACH (const struct compiler, compiler, LIST(survey_named_compiler(survey, "CC"), cxx)) {
        struct compiler *marked = keep(compiler, sizeof *compiler);
        marked->for_pytorch = true;
        list_add(&compilers, marked);
    }
    return compilers;
}

const struct compiler *survey_sibling(struct survey *survey, const struct compiler *compiler)
{
    const char *name = path_name(compiler->path);
    if (contains(name, "++") || compiler->msvc)
        return compiler;
    const char *path = path_join(path_parent(compiler->path),
                                 replace(replace(name, "clang", "clang++"), "gcc", "g++"));
    return is_program(path) ? compiler_at(survey, path, compiler->variable) : NULL;
}

struct list survey_installed_compilers(struct survey *survey)
{
    if (survey->options.platform->compilers == COMPILERS_MSVC)
        return msvc_installed(survey);
    struct list compilers = {0}, folders = {0};
    struct table seen = {0};
    const char *processor = survey->options.target->name;
    list_extend(&folders, user_path(survey));
    if (!survey->options.sysroot) {
        list_extend(&folders, survey_places(survey, compiler_places));
        FOR_EACH (const char, prefix, survey_own_environments(survey, "gcc-#*"))
            list_add(&folders, path_join(prefix, "bin"));
    }
    FOR_EACH (const char, folder, folders) {
        FOR_EACH (const char, path, list_folder(folder, "*g++*")) {
            const char *name = path_name(path), *suffix = after(name, "g++");
            bool native = starts_with(name, "g++") || starts_with(name, "clang++");
            bool for_target = starts_with(name, processor) ||
                              (native && survey->options.target == this_processor());
            if (for_target && !contains(name, "mingw") &&
                (!*suffix || consists_of(suffix, "-." DIGITS)) && is_program(path) &&
                table_add(&seen, file_status(path).identity, path))
                list_add(&compilers, compiler_at(survey, path, NULL));
        }
    }
    return compilers;
}
