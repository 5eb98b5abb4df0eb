#include "common/inventory.h"

#include "base/paths.h"
#include "common/fatbin.h"
#include "os/files.h"
#include "survey/python.h"

/* An environment has some 30,000 files, and opening each would take longer than all the rest. */
const char *const data_endings[] = {
    ".py",  ".pyc",  ".pyi",         ".h",    ".hpp", ".cuh",   ".inl", ".c",    ".cpp",
    ".cu",  ".txt",  ".json",        ".md",   ".rst", ".cmake", ".pxd", ".yaml", ".jinja",
    ".csv", ".html", ".js",          ".xml",  ".png", ".jpg",   ".npy", ".npz",  ".pt",
    ".pth", ".onnx", ".safetensors", ".gguf", ".gz",  ".zip",   ".ptx", ".bc",   NULL};

bool may_be_compiled(const char *name)
{
    const char *ending = strrchr(name, '.');
    for (const char *const *data = data_endings; ending && *data; data++)
        if (equal(ending, *data))
            return false;
    return true;
}

bool is_named_like_binary(const char *path)
{
    static const char *const names[] = {"*.so",     "*.a",   "*.o",   "*.cubin",
                                        "*.fatbin", "*.pyd", "*.dll", NULL};
    return matches_any(path_name(path), names) ||
           consists_of(after(path_name(path), ".so."), DIGITS ".");
}

bool is_named_like_wheel(const char *path)
{
    return ends_with(lower_case(path_name(path)), ".whl");
}

static bool starts_like_binary(const char *path)
{
    struct bytes start = read_start(path, 8);
    return starts_with(start.data, "\177ELF") || starts_with(start.data, "!<arch>\n") ||
           is_fatbin(start) ||
           (starts_with(start.data, "MZ") &&
            !ends_with(path, ".exe")); /* pip carries launchers for Windows */
}

/* One that is named like a shared library and is none is wanted too, since it must be reported. */
static bool is_wanted(const char *path)
{
    return (contains(path_name(path), ".so") && is_named_like_binary(path)) ||
           is_named_like_wheel(path) || starts_like_binary(path);
}

static const char *walk(const char *folder, int depth, struct list *paths)
{
    static const char *const skipped[] = {"__pycache__", "*.dist-info", ".git", NULL};
    if (depth > FOLDER_DEPTH_LIMIT)
        return format("it is more than %d folders deep", FOLDER_DEPTH_LIMIT);
    FOR_EACH (const struct folder_entry, entry, os_list(folder, "*")) {
        const char *problem = NULL;
        if (entry->kind == FILE_FOLDER && !matches_any(entry->name, skipped))
            problem = walk(path_join(folder, entry->name), depth + 1, paths);
        else if (entry->kind != FILE_FOLDER && may_be_compiled(entry->name) &&
                 is_wanted(path_join(folder, entry->name)))
            list_add(paths, path_join(folder, entry->name));
        if (problem || paths->count > BINARIES_LIMIT)
            return or_else(problem, format("it holds more than %d compiled files", BINARIES_LIMIT));
    }
    return NULL;
}

const char *find_binaries(const char *folder, struct list *paths)
{
    struct list found = {0};
    const char *problem = walk(usable_path(folder), 0, &found);
    list_sort_strings(&found);
    list_extend(paths, found);
    return problem;
}

void index_libraries(struct library_index *index, struct list paths)
{
    FOR_EACH (const char, path, paths)
        if (!equal(path_name(path_parent(path)), "stubs"))
            table_add(&index->paths, path_name(path), path);
}

const struct binary *library_defining(struct survey *survey, struct library_index *index,
                                      const struct symbol *symbol)
{
    if (!index->symbols) {
        index->symbols = NEW(struct table);
        struct list paths = table_values(&index->paths);
        list_sort_strings(&paths);
        FOR_EACH (const char, path, paths) {
            const struct binary *binary =
                starts_with(path_name(path), "lib") ? binary_at(survey, path) : NULL;
            if (binary)
                FOR_EACH (const char, name, elf_exports(&binary->elf))
                    table_add(index->symbols, name, binary);
        }
    }
    const struct binary *binary = table_get(index->symbols, symbol->name);
    return binary && elf_defines(&binary->elf, symbol) ? binary : NULL;
}

struct library_index *environment_libraries(struct survey *survey)
{
    static const struct survey *indexed;
    static struct library_index *index;
    if (survey == indexed)
        return index;
    indexed = survey;
    index = NEW(struct library_index);
    FOR_EACH (const char, site, survey_python(survey)->sites) {
        struct list paths = {0};
        find_binaries(site, &paths);
        index_libraries(index, paths);
    }
    return index;
}
