#include "run/build.h"

#include "base/paths.h"
#include "formats/file_tree.h"
#include "os/files.h"

/* What the command, and the folder that it starts in, say of it */

#define WORD_ENDS WHITE_SPACE ";&|()\"'"

/* Its words without their folders, also those inside the text of `sh -c`. */
static struct list names_in(struct list words)
{
    struct list names = {0};
    FOR_EACH (const char, word, words)
        FOR_EACH (const char, piece, split(word, WORD_ENDS))
            list_add(&names, program_name(piece));
    return names;
}

static bool has_name(struct list names, const char *pattern)
{
    FOR_EACH (const char, name, names)
        if (matches(name, pattern))
            return true;
    return false;
}

/* Whether the program is named, and that verb somewhere after it. */
static bool calls(struct list names, const char *program, const char *verb)
{
    for (size_t i = 0; i < names.count; i++)
        if (matches(names.items[i], program) && has_name(list_from(names, i + 1), verb))
            return true;
    return false;
}

static bool starts_build_module(struct list names)
{
    return contains(format("%s ", join(names, " ")), " -m build ");
}

static bool builds_python_package(struct list names)
{
    static const struct call {
        const char *program, *verb;
    } builds[] = {
        {"pip*", "install"}, {"pip*", "wheel"},     {"uv", "sync"},    {"uv", "add"},
        {"uv", "build"},     {"poetry", "install"}, {"poetry", "add"}, {"poetry", "build"},
        {"pdm", "install"},  {"pdm", "build"},      {"setup.py", "*"},
    };
    FOR_ROWS (const struct call, row, builds)
        if (calls(names, row->program, row->verb))
            return true;
    return starts_build_module(names);
}

static bool is_python_project(const char *folder)
{
    return equal(folder, ".") || is_file(path_join(folder, "pyproject.toml")) ||
           is_file(path_join(folder, "setup.py"));
}

/* `pip wheel` also builds other people's packages, from an index or an archive, for use here. */
static bool builds_own_wheel(struct list words, struct list names)
{
    if (calls(names, "pip*", "wheel"))
        FOR_EACH (const char, word, split(join(words, " "), WORD_ENDS))
            if (is_python_project(word))
                return true;
    FOR_EACH (const char, program, LIST("uv", "poetry", "pdm"))
        if (calls(names, program, "build"))
            return true;
    return calls(names, "setup.py", "bdist_wheel") || starts_build_module(names);
}

/* A project that has default flags for its links would lose them to any LDFLAGS of ours. A file
 * that cannot be read may have some. */
static bool may_have_default(const char *file, struct list signs)
{
    const char *text = read_start(file, HEADER_LIMIT).data;
    FOR_EACH (const char, sign, signs)
        if (contains(text, sign))
            return true;
    return !text;
}

static bool configure_takes_flags(const char *script)
{
    return !may_have_default(script, LIST("{LDFLAGS:", "{LDFLAGS=", "{LDFLAGS-", "{LDFLAGS+x",
                                          "-z \"$LDFLAGS\"", "x$LDFLAGS"));
}

static bool meson_takes_flags(struct list words)
{
    const char *project = "meson.build";
    FOR_EACH (const char, word, words)
        if (is_file(path_join(word, "meson.build")))
            project = path_join(word, "meson.build");
    return !may_have_default(project, LIST("_link_args=", "_link_args'"));
}

static enum setup_tool setup_tool_of(struct list words)
{
    const char *program = program_name(words.items[0]);
    if (matches(program, "cmake*")) {
        FOR_EACH (const char, mode, LIST("--build", "--install", "--workflow", "-E", "-P"))
            if (list_has(words, mode))
                return SETUP_NONE;
        return SETUP_CMAKE;
    }
    if (matches(program, "meson*") && equal(list_at(words, 1), "setup") && meson_takes_flags(words))
        return SETUP_MESON;
    if (equal(program, "configure") && configure_takes_flags(words.items[0]))
        return SETUP_CONFIGURE;
    return SETUP_NONE;
}

/* In the text of `sh -c`, only commands that prepare the folder may come before the tool. Any other
 * would get the flags too. */
static enum setup_tool only_setup_tool(struct list words)
{
    if (!words.count)
        return SETUP_NONE;
    if (words.count != 3 || !equal(words.items[1], "-c"))
        return setup_tool_of(words);
    enum setup_tool tool = SETUP_NONE;
    FOR_EACH (const char, command, split(words.items[2], ";&|\n")) {
        struct list parts = split(command, WHITE_SPACE);
        if (!parts.count || list_has(LIST("cd", "mkdir", "rm"), parts.items[0]))
            continue;
        tool = setup_tool_of(parts);
        if (tool == SETUP_NONE)
            break;
    }
    return tool;
}

struct build_command survey_build_command(struct list words)
{
    struct list names = names_in(words);
    struct build_command command = {.words = words,
                                    .sets_up = only_setup_tool(words),
                                    .builds_python_package = builds_python_package(names),
                                    .builds_own_wheel = builds_own_wheel(words, names)};
    command.starts_python =
        has_name(names, "python*") || has_name(names, "pytest") || has_name(names, "torchrun");
    command.uses[ANY_TOOL] = true;
    /* Makefiles give Meson's variable a default of their own, so a meson.build alone is no sign. */
    command.uses[TOOL_MESON] =
        has_name(names, "meson*") || (command.builds_python_package && is_file("meson.build"));
    command.uses[TOOL_CARGO] = has_name(names, "*cargo*") || is_file("Cargo.toml");
    return command;
}

/* What an earlier configure has left in a build folder */

/* The first prefix of a cached description that the text names, from the "=" or quote before it; or
 * NULL. */
static const char *cached_prefix_in(const char *text)
{
    const char *hash = after(text, "/" OWN_FOLDER "/prefix-");
    if (!hash)
        return NULL;
    const char *start = hash;
    while (start > text && !strchr("=\"", start[-1]))
        start--;
    return copy(start, (size_t)(hash - start) + strspn(hash, DIGITS "abcdef"));
}

static const char *read_whole(const char *folder, const char *name)
{
    return read_start(path_join(folder, name), HEADER_LIMIT).data;
}

static struct build_tree cmake_tree_in(const char *folder)
{
    const char *cache = read_whole(folder, "CMakeCache.txt");
    if (!cache)
        return (struct build_tree){0};
    struct build_tree tree = {.folder = folder, .anew = "--fresh"};
    FOR_EACH (const char, line, split(cache, "\r\n")) {
        if (starts_with(line, "CMAKE_CUDA_COMPILER:") ||
            (!tree.nvcc && starts_with(line, "CUDAToolkit_NVCC_EXECUTABLE:")))
            tree.nvcc = after(line, "=");
        else if (!tree.description &&
                 contains(line, "_PREFIX:INTERNAL=")) /* of pkg_check_modules */
            tree.description = cached_prefix_in(line);
    }
    /* A compiler that the project itself has set is not in the cache. */
    FOR_EACH (const char, file, expand_pattern(folder, "CMakeFiles/#*/CMakeCUDACompiler.cmake"))
        if (!tree.nvcc)
            tree.nvcc = before(after(read_text(file), "set(CMAKE_CUDA_COMPILER \""), "\"");
    return tree;
}

static struct build_tree meson_tree_in(const char *folder)
{
    const char *options = read_whole(folder, "meson-info/intro-buildoptions.json");
    if (!options)
        return (struct build_tree){0};
    return (struct build_tree){.folder = folder,
                               .description = cached_prefix_in(options),
                               .anew = "--wipe (Meson's --fresh)"};
}

/* The folder that -C or the like names in a call of make or ninja; else the current one. */
static const char *command_folder(struct list words)
{
    for (size_t i = 1; i < words.count; i++) {
        const char *word = words.items[i];
        if (equal(word, "-C") && i + 1 < words.count)
            return absolute_path(words.items[i + 1]);
        if (starts_with(word, "-C") && word[2])
            return absolute_path(word + 2);
    }
    return absolute_path(".");
}

/* The folders that a call of cmake or of `meson setup` may configure again. */
static struct list configured_folders(struct list command)
{
    static const char *const no_configure[] = {"--install",
                                               "-E",
                                               "-P",
                                               "--fresh",
                                               "--wipe",
                                               "-U*",
                                               "--version",
                                               "--help*",
                                               "--preset*",
                                               "-DCMAKE_CUDA_COMPILER*",
                                               "-DCUDAToolkit_ROOT*",
                                               NULL};
    struct list folders = {0};
    const char *named = NULL;
    for (size_t i = 1; i < command.count; i++) {
        const char *word = command.items[i];
        if (matches_any(word, no_configure))
            return (struct list){0};
        if (starts_with(word, "-B"))
            named = word[2] ? word + 2 : list_at(command, i + 1);
        if (*word != '-')
            list_add(&folders, word);
    }
    list_add(&folders, ".");
    return named ? LIST(named) : folders;
}

struct build_tree survey_build_tree(struct list command)
{
    const char *program = program_name(list_at(command, 0));
    bool cmake = matches(program, "cmake*");
    if (cmake && equal(list_at(command, 1), "--build") && command.count > 2)
        return cmake_tree_in(absolute_path(command.items[2]));
    if (equal(program, "ninja") || equal(program, "make"))
        return cmake_tree_in(command_folder(command));
    if (!cmake && !(matches(program, "meson*") && equal(list_at(command, 1), "setup")))
        return (struct build_tree){0};

    FOR_EACH (const char, folder, configured_folders(command)) {
        struct build_tree tree =
            cmake ? cmake_tree_in(absolute_path(folder)) : meson_tree_in(absolute_path(folder));
        tree.is_configured_again = true;
        if (tree.folder)
            return tree;
    }
    return (struct build_tree){0};
}
