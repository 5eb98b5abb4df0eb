#include "survey/loader.h"

#include "base/paths.h"
#include "formats/ld_cache.h"
#include "os/files.h"
#include "survey/binary.h"
#include "survey/survey.h"

/* Debian can have musl beside glibc, so the shell's own loader decides. */
static bool uses_musl(const struct processor *target)
{
    if (!file_exists(system_path(format("/lib/ld-musl-%s.so.1", target->musl))))
        return false;
    const char *interpreter = elf_of_file(system_path("/bin/sh")).interpreter;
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
    const struct processor *target = survey->options.target;
    loader->musl = uses_musl(target);
    const char *folders = loader->musl ? musl_folders(target) : glibc_folders(target);
    FOR_EACH (const char, folder, search_folders(folders, ":\n"))
        list_add(&loader->folders, system_path(folder));
    if (!loader->musl)
        loader->cache = map_file(system_path("/etc/ld.so.cache"));
    loader->lib = starts_with(folders, "/lib/") ? before(folders + 1, ":") : "lib64";
    return loader;
}

struct list loader_cached(struct survey *survey, const char *prefix)
{
    struct bytes cache = survey_loader(survey)->cache;
    if (!table_get(&survey->loader->cached, prefix)) {
        struct list entries = ld_cache_parse(cache, prefix);
        table_add(&survey->loader->cached, prefix, keep(&entries, sizeof entries));
    }
    return *(const struct list *)table_get(&survey->loader->cached, prefix);
}

static const char *substitute(const char *text, const char *name, const char *value)
{
    return replace(replace(text, format("${%s}", name), value), format("$%s", name), value);
}

/* A program's $ORIGIN is where its file really is, and a library's is where it was found. */
static const char *origin_of(const struct load *load)
{
    const char *path = load->binary->elf.program ? load->binary->file : load->path;
    return path_parent(path);
}

static const char *separators(const struct loader *loader, bool inside)
{
    if (loader->musl)
        return ":\n";
    return inside ? ":" : ":;";
}

enum path_kind {
    IN_FILE,         /* a path of the described system */
    FOR_FILE,        /* a variable, as it serves a file that is started from the current folder */
    FOR_ANY_PROGRAM, /* the same without its relative entries, which change with each cd */
};

static struct list expand(struct survey *survey, const char *list, const struct load *owner,
                          enum path_kind kind)
{
    struct loader *loader = survey->loader;
    if (!unless_empty(list))
        return (struct list){0};
    const char *key = format("%d%s\n%s", kind, owner ? owner->path : "", list);
    struct list *folders = table_get(&loader->expanded, key);
    if (folders)
        return *folders;
    folders = NEW(struct list);
    table_add(&loader->expanded, key, folders);
    FOR_EACH (const char, entry, split_keeping_empty(list, separators(loader, kind == IN_FILE))) {
        const char *folder = kind == IN_FILE && *entry == '/' ? system_path(entry) : entry;
        if (owner && (kind == IN_FILE || !loader->musl))
            folder = substitute(folder, "ORIGIN", origin_of(owner));
        if (!loader->musl)
            folder = substitute(substitute(folder, "LIB", loader->lib), "PLATFORM",
                                survey->options.target->name);
        bool may_be_relative =
            kind != FOR_ANY_PROGRAM && !survey->options.sysroot && (*folder || !loader->musl);
        if (path_is_absolute(folder) || may_be_relative)
            list_add_once(folders, absolute_path(folder));
    }
    return *folders;
}

/* glibc's order is DT_RPATH, LD_LIBRARY_PATH, DT_RUNPATH. musl has no step before the variable. */
static void own_folders(struct survey *survey, const struct load *requester,
                        struct list *before_variable, struct list *after_variable)
{
    bool musl = survey_loader(survey)->musl;
    for (const struct load *each = requester; each; each = each->requester) {
        const struct elf *elf = &each->binary->elf;
        if (musl || (each == requester && elf->runpath))
            list_extend(after_variable,
                        expand(survey, or_else(elf->runpath, elf->rpath), each, IN_FILE));
        else if (!elf->runpath && !requester->binary->elf.runpath)
            list_extend(before_variable, expand(survey, elf->rpath, each, IN_FILE));
    }
}

static struct list variable_folders(struct survey *survey, const struct load *requester,
                                    const char *library_path)
{
    enum path_kind kind = requester ? FOR_FILE : FOR_ANY_PROGRAM;
    while (requester && requester->requester)
        requester = requester->requester;
    /* Without $ORIGIN, all programs share one answer. */
    if (!contains(library_path, "ORIGIN"))
        requester = NULL;
    return expand(survey, library_path, requester, kind);
}

struct list loader_folders(struct survey *survey, const struct load *requester,
                           const char *library_path)
{
    struct list folders = {0}, later = {0};
    own_folders(survey, requester, &folders, &later);
    list_extend(&folders, variable_folders(survey, requester, library_path));
    list_extend(&folders, later);
    return folders;
}

/* glibc passes over a file for another processor, and gives up at a damaged one.
 * musl stops at any file that exists, and at a link loop. */
static bool stops_at(struct survey *survey, const char *path, struct load *load)
{
    const struct binary *binary = binary_at(survey, path);
    bool stops = binary && !binary->forbidden &&
                 (survey->loader->musl || !binary_is_foreign(survey, binary));
    if (!stops && !(survey->loader->musl && is_link_loop(path)))
        return false;
    load->binary = binary;
    load->path = path;
    return true;
}

/* From glibc 2.33 these come before each folder, the best that the processor can run first. */
static struct list capability_folders(struct survey *survey)
{
    struct list names = {0};
    bool native = !survey->loader->musl && survey->options.target == this_processor();
    for (int level = native ? os_processor_level() : 0; level >= 2; level--)
        list_add(&names, format("glibc-hwcaps/x86-64-v%d", level));
    return names;
}

/* A link loop, unlike a dangling link, makes the loader drop the rest of the list. */
static bool try_folders(struct survey *survey, struct list folders, const char *name,
                        enum load_step step, struct load *load)
{
    load->step = step;
    FOR_EACH (const char, folder, folders) {
        if (is_folder(path_join(folder, "glibc-hwcaps")))
            FOR_EACH (const char, inner, capability_folders(survey))
                if (stops_at(survey, format("%s/%s/%s", folder, inner, name), load))
                    return true;
        if (stops_at(survey, path_join(folder, name), load))
            return true;
        if (is_link_loop(path_join(folder, name)))
            break;
    }
    return false;
}

/* Only one entry is tried, even if its file has gone. */
static bool try_cache(struct survey *survey, const char *name, struct load *load)
{
    struct list entries = {0};
    FOR_EACH (const struct cache_entry, entry, loader_cached(survey, name))
        if (equal(entry->name, name) && entry->flags == survey->options.target->cache_flags)
            list_add(&entries, entry);
    load->step = BY_CACHE;
    FOR_EACH (const char, folder, capability_folders(survey))
        FOR_EACH (const struct cache_entry, entry, entries)
            if (contains(entry->path, folder))
                return stops_at(survey, system_path(entry->path), load);
    FOR_EACH (const struct cache_entry, entry, entries)
        if (!contains(entry->path, "/glibc-hwcaps/"))
            return stops_at(survey, system_path(entry->path), load);
    return false;
}

/* -z nodefaultlib rules out the system's folders, also where the cache names them. */
static void try_system(struct survey *survey, const char *name, struct load *load)
{
    bool is_ruled_out = load->requester && load->requester->binary->elf.no_default_folders;
    if (!try_cache(survey, name, load))
        try_folders(survey, survey->loader->folders, name, BY_SYSTEM_FOLDER, load);
    FOR_EACH (const char, folder, survey->loader->folders)
        if (is_ruled_out && path_is_within(load->path, folder))
            *load = (struct load){.requester = load->requester, .step = BY_SYSTEM_FOLDER};
}

struct load loader_search(struct survey *survey, const char *name, const struct load *requester,
                          const char *library_path)
{
    struct load load = {.requester = requester, .step = BY_OWN_PATH};
    struct list first = {0}, later = {0};
    own_folders(survey, requester, &first, &later);
    if (contains(name, "/")) {
        FOR_EACH (const char, path, expand(survey, name, requester, IN_FILE))
            stops_at(survey, path, &load);
        return load;
    }
    if (!try_folders(survey, first, name, BY_OWN_PATH, &load) &&
        !try_folders(survey, variable_folders(survey, requester, library_path), name,
                     BY_LIBRARY_PATH, &load) &&
        !try_folders(survey, later, name, BY_OWN_PATH, &load))
        try_system(survey, name, &load);
    return load;
}

struct list loader_preloads(struct survey *survey, const struct load *program,
                            const char *library_path)
{
    struct list loads = {0};
    survey_loader(survey);
    FOR_EACH (const char, name, split(shell_variable(survey->environment, "LD_PRELOAD"), " :")) {
        struct load load = {.requester = program};
        if (contains(name, "/"))
            stops_at(survey,
                     or_else(list_at(expand(survey, name, program, FOR_ANY_PROGRAM), 0), ""),
                     &load);
        else
            load = loader_search(survey, name, program, library_path);
        load.step = BY_PRELOAD;
        if (load.binary &&
            load.binary->elf.state == ELF_WHOLE) /* the loader only warns of any other */
            list_add(&loads, keep(&load, sizeof load));
    }
    return loads;
}
