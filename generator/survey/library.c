#include "survey/library.h"

#include "base/version.h"
#include "formats/elf.h"
#include "os/files.h"

static const struct library absent;

bool is_driver(const struct library *library)
{
    return library && (library->kind == LIBRARY_DRIVER || library->kind == LIBRARY_COMPAT);
}

bool same_library(const struct library *a, const struct library *b)
{
    return a && b && equal(a->identity, b->identity);
}

const char *library_kind_name(enum library_kind kind)
{
    static const char *const names[] = {
        [LIBRARY_DRIVER] = "driver",   [LIBRARY_COMPAT] = "compat", [LIBRARY_STUB] = "stub",
        [LIBRARY_FOREIGN] = "foreign", [LIBRARY_BROKEN] = "broken",
    };
    return names[kind];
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
static const char *version_of_twin(const char *file, struct file_status status)
{
    struct list twins = {0};
    FOR_EACH (const char, path, list_folder(path_parent(file), LINK_NAME ".###*")) {
        struct file_status other = file_status(path);
        if (equal(other.identity, status.identity))
            return version_in_name(path);
        if (other.size == status.size)
            list_add(&twins, path);
    }
    if (twins.count != 1)
        return NULL;
    struct bytes ours = map_file(file), theirs = map_file(twins.items[0]);
    /* The start holds the symbol table and the build id. */
    size_t size = ours.size < SMALL_FILE_LIMIT ? ours.size : SMALL_FILE_LIMIT;
    bool same = size && ours.size == theirs.size && memcmp(ours.data, theirs.data, size) == 0;
    os_unmap(ours);
    os_unmap(theirs);
    return same ? version_in_name(twins.items[0]) : NULL;
}

static bool is_compat_folder(const char *folder)
{
    const char *name = path_name(folder);
    if (starts_with(name, "lib")) /* compat/lib.real in NVIDIA's containers */
        name = path_name(path_parent(folder));
    return equal(name, "compat") || starts_with(name, "cuda-compat");
}

/* {"format":1,"CUDA version":"13.2","driver":[535,570,580,590,595],"device":[1,2,7]} */
static void read_note(struct library *library, const char *note)
{
    library->cuda = release_parse(after(after(note, "\"CUDA version\""), "\""));
    library->kernel_branches = split(before(after(after(note, "\"driver\""), "["), "]"), ", ");
}

static const char *find_defect(struct file_status status, struct elf elf, struct bytes content)
{
    if (status.size == 0)
        return "empty";
    if (elf.state == ELF_CUT_OFF)
        return "cut off";
    if (elf.state == ELF_INVALID || !elf.shared)
        return "no shared library";
    /* The loader does not compare the soname with the name that it looked for. */
    return equal(elf.soname, SONAME) || bytes_find(content, "cuInit")
               ? NULL
               : "another library under the driver's name";
}

static void examine(const struct survey *survey, struct library *library, struct file_status status)
{
    library->file = real_path(library->path);
    if (status.kind != FILE_REGULAR || !library->file) {
        library->defect = "no regular file";
        return;
    }
    struct bytes content = map_file(library->file);
    struct elf elf = elf_parse(content);
    const char *defect = find_defect(status, elf, content);
    os_unmap(content);
    if (elf.state == ELF_INVALID && !is_readable(library->file)) {
        library->forbidden = true;
        library->defect = "not readable by you";
        return;
    }
    if (elf.state == ELF_OTHER_CLASS ||
        (elf.state == ELF_WHOLE && elf.machine != survey->scope.target->binary.elf_machine)) {
        const struct processor *other = processor_of_elf(elf.machine);
        library->kind = LIBRARY_FOREIGN;
        library->defect = elf.state == ELF_OTHER_CLASS
                              ? "32-bit"
                              : format("for %s", other ? other->name : "another processor");
        return;
    }
    if ((library->defect = defect))
        return;

    const char *folder = path_parent(library->file), *version = version_in_name(library->file);
    /* Every driver needs libc. A stub that does too is still known by its folder, or by a probe. */
    if (!elf.needs_libraries || (!version && equal(path_name(folder), "stubs"))) {
        library->kind = LIBRARY_STUB;
        return;
    }
    library->kind = is_compat_folder(folder) ? LIBRARY_COMPAT : LIBRARY_DRIVER;
    library->version = version ? version : version_of_twin(library->file, status);
    read_note(library, elf.nvidia_note);
}

static const struct library *look_at(struct survey *survey, const char *path)
{
    if (!name_exists(path))
        return &absent;
    /* All the names that lead to one place share what was read there. */
    const char *place =
        or_else(real_path(path), path_join(real_path(path_parent(path)), path_name(path)));
    const char *key = format("content %s", place);
    struct library *content = table_get(&survey->library, key);
    if (!content) {
        struct file_status status = file_status(path);
        content = KEEP(struct library, path, .identity = or_else(status.identity, place),
                       .kind = LIBRARY_BROKEN, .own = status.own);
        if (status.kind == FILE_ABSENT)
            content->defect = "a link that leads nowhere";
        else
            examine(survey, content, status);
        table_add(&survey->library, key, content);
    }
    struct library *named = keep(content, sizeof *content);
    named->path = path;
    return named;
}

const struct library *library_at(struct survey *survey, const char *path)
{
    if (!table_get(&survey->library, path))
        table_add(&survey->library, path, look_at(survey, path));
    const struct library *library = table_get(&survey->library, path);
    return library == &absent ? NULL : library;
}
