#include "survey/loader.h"

#include "formats/elf.h"
#include "formats/ld_cache.h"
#include "os/files.h"
#include "survey/environment.h"

enum { INCLUDE_DEPTH_LIMIT = 2 };

/* Debian can have musl beside glibc, so the shell's own loader decides. */
static bool uses_musl(const struct processor *target)
{
    if (!file_exists(system_path(format("/lib/ld-musl-%s.so.1", target->musl))))
        return false;
    struct bytes shell = map_file(system_path("/bin/sh"));
    const char *interpreter = elf_parse(shell).interpreter;
    os_unmap(shell);
    return !interpreter || contains(interpreter, "ld-musl");
}

static const char *musl_folders(const struct processor *target)
{
    const char *listed = read_text(system_path(format("/etc/ld-musl-%s.path", target->musl)));
    return or_else(listed, "/lib:/usr/local/lib:/usr/lib");
}

/* These are compiled into the loader. Debian's does not search /usr/lib64, nor RHEL's /usr/lib. */
static const char *glibc_folders(const struct processor *target)
{
    if (file_exists(system_path("/usr/lib64/libc.so.6")))
        return "/usr/lib64:/lib64";
    if (is_folder(system_path(path_join("/usr/lib", target->multiarch))) ||
        is_folder(system_path(path_join("/lib", target->multiarch))))
        return format("/lib/%s:/usr/lib/%s:/lib:/usr/lib", target->multiarch, target->multiarch);
    return "/usr/lib64:/lib64:/usr/lib:/lib";
}

const struct loader *survey_loader(struct survey *survey)
{
    if (survey->loader)
        return survey->loader;
    struct loader *loader = survey->loader = NEW(struct loader);
    const struct processor *target = survey->scope.target;
    loader->musl = uses_musl(target);
    const char *folders = loader->musl ? musl_folders(target) : glibc_folders(target);
    FOR_EACH (const char, folder, search_folders(folders, ":\n"))
        list_add(&loader->folders, system_path(folder));
    if (!loader->musl) {
        struct bytes cache = map_file(system_path("/etc/ld.so.cache"));
        loader->has_cache = cache.size > 0;
        loader->cached = ld_cache_parse(cache, LINK_NAME);
        os_unmap(cache);
    }
    return loader;
}

struct list loader_path_folders(struct survey *survey, const char *library_path)
{
    return search_folders(library_path, survey_loader(survey)->musl ? ":\n" : ":;");
}

/* glibc passes over a file for another processor, and gives up at a damaged one.
 * musl stops at any file that exists, and at a link loop. */
static struct load try_path(struct survey *survey, const char *path, enum load_step step)
{
    const struct library *library = library_at(survey, path);
    bool opens = library && library->file && !library->forbidden;
    bool stops = survey->loader->musl ? opens || is_link_loop(path)
                                      : opens && library->kind != LIBRARY_FOREIGN;
    return stops ? (struct load){library, path, step} : (struct load){0};
}

/* A link loop, unlike a dangling link, makes the loader drop the rest of the list. */
static struct load try_folders(struct survey *survey, struct list folders, const char *name,
                               enum load_step step)
{
    struct load load = {0};
    FOR_EACH (const char, folder, folders)
        if ((load = try_path(survey, path_join(folder, name), step)).library ||
            is_link_loop(path_join(folder, name)))
            break;
    return load;
}

/* Only the first entry is tried, even if its file has gone. */
static struct load try_cache(struct survey *survey, const char *name)
{
    FOR_EACH (const struct cache_entry, entry, survey->loader->cached)
        if (equal(entry->name, name) && entry->flags == survey->scope.target->cache_flags)
            return try_path(survey, system_path(entry->path), BY_CACHE);
    return (struct load){0};
}

struct load loader_find(struct survey *survey, const char *name, const char *library_path)
{
    struct list first = loader_path_folders(survey, library_path);
    struct load load = try_folders(survey, first, name, BY_LIBRARY_PATH);
    if (!load.library)
        load = try_cache(survey, name);
    if (!load.library)
        load = try_folders(survey, survey->loader->folders, name, BY_SYSTEM_FOLDER);
    return load;
}

static void read_configuration(struct list *folders, const char *file, int depth)
{
    FOR_EACH (const char, whole_line, split(read_text(file), "\n")) {
        const char *line = trim(before(whole_line, "#"), WHITE_SPACE);
        if (*line == '/') {
            struct registered_folder *found = NEW(struct registered_folder);
            *found = (struct registered_folder){system_path(absolute_path(line)), file};
            list_add(folders, found);
        } else if (starts_with(line, "include") && depth < INCLUDE_DEPTH_LIMIT) {
            const char *pattern = trim(after(line, "include"), WHITE_SPACE);
            const char *start = *pattern == '/' ? system_path("/") : path_parent(file);
            FOR_EACH (const char, included, expand_pattern(start, pattern))
                read_configuration(folders, included, depth + 1);
        }
    }
}

struct list registered_folders(void)
{
    struct list folders = {0};
    read_configuration(&folders, system_path("/etc/ld.so.conf"), 0);
    return folders;
}
