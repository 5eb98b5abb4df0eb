#include "survey/driver.h"

#include "base/paths.h"
#include "base/version.h"
#include "formats/ld_cache.h"
#include "formats/pe.h"
#include "formats/stub.h"
#include "os/files.h"
#include "survey/binary.h"
#include "survey/gpus.h"
#include "survey/survey.h"
#include "tables/platforms.h"

/* One file that goes by the name of libcuda, judged by its content */

static const struct library absent;

bool is_driver(const struct library *library)
{
    return library && (library->kind == LIBRARY_DRIVER || library->kind == LIBRARY_COMPAT);
}

struct list library_names_in(const char *folder)
{
    struct list paths = {0}, all = list_folder(folder, LINK_NAME "*");
    if (list_has(all, path_join(folder, SONAME)))
        list_add(&paths, path_join(folder, SONAME));
    FOR_EACH (const char, path, all) {
        const char *suffix = after(path_name(path), LINK_NAME);
        if (!*suffix || consists_of(suffix, DIGITS "."))
            list_add_once(&paths, path);
    }
    return paths;
}

/* WSL and Jetson call theirs libcuda.so.1.1, which is no driver version. */
static const char *version_in_name(const char *path)
{
    const char *version = after(path_name(path), LINK_NAME ".");
    return is_dotted_version(version) && leading_number(version) >= 100 ? version : NULL;
}

/* Apptainer mounts one file under each of its names, where other systems have links. */
static const char *version_of_twin(struct survey *survey, const struct binary *ours)
{
    struct list twins = {0};
    /* The start holds the symbol table and the build id. */
    struct bytes start = read_start(ours->file, SMALL_FILE_LIMIT);
    FOR_EACH (const char, path, list_folder(path_parent(ours->file), LINK_NAME ".###*")) {
        const struct binary *other = binary_at(survey, path);
        if (other && equal(other->identity, ours->identity))
            return version_in_name(path);
        if (!other || other->size != ours->size)
            continue;
        struct bytes theirs = read_start(other->file, SMALL_FILE_LIMIT);
        if (start.data && theirs.size == start.size &&
            memcmp(start.data, theirs.data, start.size) == 0)
            list_add(&twins, path);
    }
    return twins.count == 1 ? version_in_name(twins.items[0]) : NULL;
}

static bool is_compat_folder(const char *folder)
{
    const char *name = path_name(folder);
    if (starts_with(name, "lib")) /* compat/lib.real in NVIDIA's containers */
        name = path_name(path_parent(folder));
    return equal(name, "compat") || equal(name, "compat_orin") || starts_with(name, "cuda-compat");
}

/* {"format":1,"CUDA version":"13.2","driver":[535,570,580,590,595],"device":[1,2,7]} */
static void read_note(struct library *library, const char *note)
{
    library->cuda = release_parse(after(after(note, "\"CUDA version\""), "\""));
    library->kernel_branches = split(before(after(after(note, "\"driver\""), "["), "]"), ", ");
}

static const char *find_problem(const struct binary *binary)
{
    if (!binary->regular || binary->forbidden)
        return binary->forbidden ? "not readable by you" : "not a regular file";
    if (!binary->size)
        return "empty";
    if (binary->elf.state == ELF_CUT_OFF)
        return "cut off";
    if (binary->elf.state == ELF_INVALID || !binary->elf.shared)
        return "not a shared library";
    /* The loader does not compare the soname with the name that it looked for. */
    return equal(binary->elf.soname, SONAME) || elf_has_function(&binary->elf, "cuInit")
               ? NULL
               : "another library under the driver's name";
}

const char *library_named_by_script(const char *path)
{
    enum { SCRIPT_LIMIT = 4096 };
    const char *input = linker_script_input(read_start(path, SCRIPT_LIMIT).data);
    if (!input || path_is_absolute(input))
        return input;
    if (starts_with(input, "-l:"))
        input = after(input, ":");
    return path_join(path_parent(path), input);
}

static const struct library *look_at(struct survey *survey, const char *path)
{
    if (!name_exists(path))
        return &absent;
    const struct binary *binary = binary_at(survey, path);
    if (!binary)
        return KEEP(struct library, .path = path,
                    .identity = path_join(real_path(path_parent(path)), path_name(path)),
                    .kind = LIBRARY_BROKEN, .problem = "a link that leads nowhere");
    struct library *library =
        KEEP(struct library, .path = path, .file = binary->file, .identity = binary->identity,
             .forbidden = binary->forbidden, .own = binary->own);
    const char *foreign = binary_is_foreign(survey, binary);
    const char *folder = path_parent(binary->file);
    const char *version = version_in_name(binary->file);
    library->problem = foreign ? foreign : find_problem(binary);
    if (library->problem && equal(path_name(path), LINK_NAME) &&
        file_exists(library_named_by_script(path)))
        return &absent;
    if (library->problem) {
        library->kind = foreign ? LIBRARY_FOREIGN : LIBRARY_BROKEN;
    } else if (!binary->elf.needed.count || (!version && equal(path_name(folder), "stubs"))) {
        /* Every driver needs libc. A stub that does too is still known by its folder, or by a
         * probe. */
        library->kind = LIBRARY_STUB;
    } else {
        library->kind = is_compat_folder(folder) ? LIBRARY_COMPAT : LIBRARY_DRIVER;
        library->version = version ? version : version_of_twin(survey, binary);
        read_note(library, binary->elf.nvidia_note);
    }
    return library;
}

const struct library *library_at(struct survey *survey, const char *path)
{
    if (!table_get(&survey->library, path))
        table_add(&survey->library, path, look_at(survey, path));
    const struct library *library = table_get(&survey->library, path);
    return library == &absent ? NULL : library;
}

/* Which one the loader gives a program */

/* nvcuda.dll in the system folder, or NULL. */
static const struct library *windows_driver(struct survey *survey)
{
    const char *folder = or_else(os_system_folder(), "/Windows/System32");
    const char *path = system_path(path_join(folder, "nvcuda.dll"));
    struct library *library = table_get(&survey->library, path);
    if (library || !is_file(path))
        return library;
    struct bytes content = map_file(path);
    struct pe pe = pe_parse(content);
    os_unmap(content);
    library =
        KEEP(struct library, .path = path, .file = path, .identity = path,
             .origin = "the system folder", .kind = LIBRARY_DRIVER, .version = pe.driver_version);
    if (!pe.valid || !pe.x86_64) {
        library->kind = LIBRARY_BROKEN;
        library->problem = "damaged, or not for x86-64";
    }
    table_add(&survey->library, path, library);
    return library;
}

static struct load search_with_preloads(struct survey *survey, const char *name,
                                        const char *library_path)
{
    FOR_EACH (const struct load, preload, loader_preloads(survey, NULL, library_path))
        if (equal(preload->binary->elf.soname, name))
            return *preload;
    return loader_search(survey, name, NULL, library_path);
}

struct driver_load loader_find(struct survey *survey, const char *name, const char *library_path)
{
    struct driver_load found = {.step = BY_SYSTEM_FOLDER};
    if (survey->options.platform->loader == LOADER_WINDOWS) {
        found.library = windows_driver(survey);
        if (found.library)
            found.path = found.library->path;
        return found;
    }
    struct load load = search_with_preloads(survey, name, library_path);
    found.path = load.path;
    found.step = load.step;
    if (load.path)
        found.library = library_at(survey, load.path);
    return found;
}

/* What /etc/ld.so.conf and the files that it includes list */

enum { INCLUDE_DEPTH_LIMIT = 2 };

static void read_configuration(struct list *folders, const char *file, int depth)
{
    FOR_EACH (const char, whole_line, split(read_text(file), "\n")) {
        const char *line = trim(before(whole_line, "#"), WHITE_SPACE);
        if (*line == '/') {
            list_add(folders,
                     KEEP(struct registered_folder, .folder = system_path(absolute_path(line)),
                          .as_written = line, .file = file));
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

/* All that are on the machine */

struct search {
    struct survey *survey;
    struct table seen; /* folders by real path, and libraries by identity */
};

static void add_library(struct search *search, const char *path, const char *origin)
{
    const struct library *library = library_at(search->survey, path);
    if (!library)
        return;
    struct library *listed = table_get(&search->seen, format("file %s", library->identity));
    if (!listed) {
        listed = keep(library, sizeof *library);
        listed->origin = origin;
        table_add(&search->seen, format("file %s", library->identity), listed);
        list_add(search->survey->drivers, listed);
    } else if (ends_with(path, SONAME) && !ends_with(listed->path, SONAME)) {
        listed->path = path;
    }
}

static bool may_have_gpu(struct survey *survey)
{
    const struct kernel *kernel = survey_kernel(survey);
    return kernel->driver_kind != DRIVER_LINUX_MODULE || kernel->module_version ||
           survey_gpus(survey).count;
}

/* A library that lies in a system folder under its versioned name alone matters only beside a GPU.
 * Elsewhere it is a leftover, as in an image, and builds are better served by the stub. */
static bool is_worth_listing(struct survey *survey, const char *folder)
{
    return !list_has(survey_loader(survey)->folders, folder) || survey->options.sysroot ||
           name_exists(path_join(folder, SONAME)) || name_exists(path_join(folder, LINK_NAME)) ||
           may_have_gpu(survey);
}

static void add_folders(struct search *search, struct list folders, const char *origin)
{
    FOR_EACH (const char, folder, folders) {
        const char *real = real_path(folder);
        if (!real || !table_add(&search->seen, real, folder) ||
            !is_worth_listing(search->survey, folder))
            continue;
        FOR_EACH (const char, path, library_names_in(folder))
            add_library(search, path, origin);
    }
}

struct list survey_libraries(struct survey *survey)
{
    if (survey->drivers)
        return *survey->drivers;
    survey->drivers = NEW(struct list);
    if (survey->options.platform->loader == LOADER_WINDOWS) {
        list_add(survey->drivers, windows_driver(survey));
        return *survey->drivers;
    }
    struct search search = {.survey = survey};
    const struct loader *loader = survey_loader(survey);
    const char *library_path = user_variable(survey->environment, "LD_LIBRARY_PATH");

    add_folders(&search, loader_folders(survey, NULL, library_path), "LD_LIBRARY_PATH");
    FOR_EACH (const struct cache_entry, entry, loader_cached(survey, LINK_NAME))
        add_folders(&search, LIST(path_parent(system_path(entry->path))), "the loader's cache");
    add_folders(&search, loader->folders, "a system folder");
    for (const struct driver_place *row = driver_places; row->place; row++)
        add_folders(&search, survey_place(survey, row->place), row->origin);

    struct list registered = {0};
    FOR_EACH (const struct registered_folder, entry, registered_folders())
        list_add(&registered, entry->folder);
    add_folders(&search, registered, "ld.so.conf");
    add_folders(&search, search_folders(user_variable(survey->environment, "LIBRARY_PATH"), ":"),
                "LIBRARY_PATH");
    return *survey->drivers;
}

/* What goes with a driver */

const char *driver_lacks(struct survey *survey, const struct library *driver)
{
    /* A desktop's driver needs no others, and so costs no search. */
    static const char *const everywhere[] = {"libc.*",  "libm.*",       "libdl.*",
                                             "librt.*", "libpthread.*", "ld-*",
                                             "ld64.*",  "libgcc_s.*",   NULL};
    if (!is_driver(driver) || survey->options.platform->loader != LOADER_ELF)
        return NULL;
    struct load load = {.binary = binary_at(survey, driver->path), .path = driver->path};
    const char *library_path = shell_variable(survey->environment, "LD_LIBRARY_PATH");
    FOR_EACH (const char, name, load.binary->elf.needed) {
        /* What lies beside the driver comes with it, once its folder is searched. */
        if (matches_any(name, everywhere) ||
            file_exists(path_join(path_parent(driver->file), name)))
            continue;
        if (!loader_search(survey, name, &load, library_path).binary)
            return name;
    }
    return NULL;
}
