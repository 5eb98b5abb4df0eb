#include "inspect/file_set.h"

#include "base/paths.h"
#include "common/elf_symbols.h"
#include "common/embedded_code.h"
#include "inspect/archive.h"
#include "inspect/catalogue.h"
#include "os/files.h"
#include "survey/binary.h"
#include "survey/driver.h"
#include "survey/lazy_loader.h"

const char *as_shown(const struct file_set *set, const char *text)
{
    if (!text || !set->wheel)
        return text;
    return as_in_wheel(set->wheel, text);
}

/* Its first folder below site-packages or the folder given. NVIDIA's wheels share one, so two
 * there. */
static const char *package_of(const struct file_set *set, const char *path, const char *folder)
{
    if (set->wheel && folder)
        return path_name(set->wheel->path);
    const char *inner = after(path, "-packages/");
    if (!inner)
        inner = folder ? path + strlen(folder) + 1 : path_name(path);
    if (starts_with(inner, "nvidia/"))
        return format("nvidia/%s", before(after(inner, "/"), "/"));
    return before(inner, "/");
}

/* Builds name a library so too where ctypes or PyTorch is to open it. */
static bool is_named_like_module(const char *path)
{
    static const char *const names[] = {"*.cpython-3*.so", "*.abi3*.so", NULL};
    return matches_any(path_name(path), names);
}

static void read_archive(struct inspected_file *file)
{
    bool whole = true;
    struct source archive = open_source(file->binary->file);
    FOR_EACH (const struct source, member, archive_members(archive, &whole))
        if (elf_parse(*member).state == ELF_WHOLE)
            object_read(*member, false, &file->code);
    close_source(archive);
    file->is_cut_off = !whole;
}

static bool holds_lazy_loader(const struct binary *binary)
{
    if (!is_linked(binary))
        return false;
    struct source file = open_source(binary->file);
    bool holds = elf_sections(file, LAZY_LOADER_SECTION).count;
    close_source(file);
    return holds;
}

static struct inspected_file *new_file(struct file_set *set, const struct binary *binary,
                                       const char *path, const char *folder)
{
    struct inspected_file *file =
        KEEP(struct inspected_file, .path = as_shown(set, path),
             .package = package_of(set, path, folder), .found_at = path, .binary = binary,
             .is_cut_off = binary->elf.state == ELF_CUT_OFF, .in_wheel = set->wheel && folder);
    if (is_archive(binary->start))
        read_archive(file);
    else
        file->code = binary_gpu_code(binary);
    file->is_lazy = holds_lazy_loader(binary);
    if (file->is_lazy) { /* a runtime beside the loader would open the driver in its own way */
        file->runtime_is_known = true;
        file->runtime = static_runtime_of(binary);
    }
    table_add(&set->by_identity, binary->identity, file);
    list_add(&set->all, file);
    return file;
}

struct inspected_file *file_for_load(struct file_set *set, const struct load *load)
{
    struct inspected_file *file = table_get(&set->by_identity, load->binary->identity);
    return file ? file : new_file(set, load->binary, load->path, NULL);
}

static bool is_for_windows(const struct binary *binary)
{
    return starts_with(binary->start.data, "MZ");
}

/* NULL where it can be judged, if only for its GPU code. */
static const char *why_unread(const struct inspected_file *file)
{
    const struct binary *binary = file->binary;
    if (file->is_cut_off)
        return "is cut off, or has zeros in place of its end.";
    if (binary->forbidden)
        return "is not readable by you.";
    if (!binary->regular)
        return "is not a regular file.";
    if (!binary->size)
        return "is empty.";
    if (starts_with(binary->start.data, "version https://git-lfs"))
        return "is a pointer of Git LFS, and not the file itself.";
    if (is_for_windows(binary))
        return "is a Windows binary, and inspect does not read those.";
    if (binary->elf.state == ELF_INVALID && !is_archive(binary->start) && !is_fatbin(binary->start))
        return "is no program, library, object file, archive or wheel.";
    if (file->is_module && binary->elf.state != ELF_OTHER_CLASS &&
        (!binary->elf.shared || binary->elf.is_pie))
        return "is named like a Python module, and is no shared library.";
    return NULL;
}

/* Folders hold second names, linker scripts, and helpers for other systems and processors. */
static bool is_passed_over(const struct file_set *set, const struct binary *binary,
                           const char *path)
{
    if (table_get(&set->by_identity, binary->identity))
        return true;
    if (set->wheel && is_named_like_module(path))
        return false;
    if (is_cubin(binary))
        return !set->wheel;
    if (is_for_windows(binary))
        return set->wheel && !contains(path_name(set->wheel->path), "-win");
    if (binary->elf.state == ELF_INVALID)
        return library_named_by_script(path);
    return binary_is_foreign(set->survey, binary) && !processor_of_elf(binary->elf.machine);
}

/* One cause is enough for all the like files of a folder. */
static const char *key_for(const struct inspected_file *file, const char *cause)
{
    return file->named ? file->path : cause;
}

static void add_unread(struct file_set *set, const struct inspected_file *file, const char *why)
{
    bool should_be_compiled = file->is_cut_off || is_named_like_binary(file->path) ||
                              is_for_windows(file->binary) || file->binary->forbidden;
    const struct finding_kind *kind = F_FILE_UNREAD;
    if (should_be_compiled && (file->named || file->in_wheel))
        kind = F_FILE_DAMAGED;
    const char *advice = "Leave it out.";
    if (should_be_compiled && !is_for_windows(file->binary))
        advice = "Copy, download or build it again.";
    add_file_finding(set->findings, kind, key_for(file, why), file, why,
                     fix_by_advice("%s", advice));
}

/* Returns whether there is a finding. */
static bool judge_readable(struct file_set *set, const struct inspected_file *file)
{
    const struct binary *binary = file->binary;
    const char *why = why_unread(file);
    if (why) {
        add_unread(set, file, why);
        return true;
    }
    const char *foreign = is_cubin(binary) ? NULL : binary_is_foreign(set->survey, binary);
    if (foreign)
        add_file_finding(
            set->findings, F_FILE_UNREAD, key_for(file, foreign), file,
            format("is %s, so its libraries were not looked for.", foreign),
            fix_by_advice("Inspect it on such a machine, or with --root and an image of one."));
    return foreign;
}

static void add_file(struct file_set *set, const char *path, const char *folder)
{
    set->progress(path);
    const struct binary *binary = binary_at(set->survey, path);
    if (!binary || (folder && is_passed_over(set, binary, path)))
        return;
    struct inspected_file *file = new_file(set, binary, path, folder);
    file->operand = set->wheel ? set->wheel->path : or_else(folder, path);
    file->named = !folder;
    file->required = !folder;
    file->is_module = has_entry_function(file) || is_named_like_module(file->path);
    list_add(&set->given, file);
    file->resolved = judge_readable(set, file) || !(binary->elf.shared || binary->elf.program) ||
                     is_cubin(binary);
}

struct list add_path(struct file_set *set, const char *path)
{
    struct list wheels = {0};
    if (!is_folder(path)) {
        add_file(set, path, NULL);
        return wheels;
    }
    struct list paths = {0};
    const char *problem = find_binaries(path, &paths);
    if (problem) {
        add_unopened(set->findings, set->wheel ? set->wheel->path : path,
                     &(struct obstacle){problem, "Name its parts one by one."});
        return wheels;
    }
    index_libraries(&set->nearby, paths);
    FOR_EACH (const char, each, paths) {
        if (!is_named_like_wheel(each))
            add_file(set, each, path);
        else if (!set->wheel && !contains(each, "-packages/")) /* there they are a package's data */
            list_add(&wheels, each);
    }
    return wheels;
}

static struct python_code *code_around(struct file_set *set, const char *site, const char *package)
{
    if (set->wheel)
        return set->wheel->code;
    const char *folder = path_join(site, package);
    table_add(&set->code_by_folder, folder, python_code_in(folder, site));
    return table_get(&set->code_by_folder, folder);
}

static bool has_other_sound_module(const struct file_set *set, const struct inspected_file *file)
{
    FOR_EACH (const struct inspected_file, other, set->sound_modules)
        if (other != file && equal(other->package, file->package))
            return true;
    return false;
}

static const char *doubt_about_module(struct file_set *set, const struct inspected_file *file,
                                      const char *site)
{
    /* Users themselves import a module with a public name that is in no package. */
    if (equal(path_parent(file->found_at), site) && !starts_with(module_name(file), "_"))
        return NULL;
    struct python_code *code = code_around(set, site, file->package);
    enum import_kind kind = import_of(code, file->found_at);
    if (kind == IMPORT_ALWAYS)
        return NULL;
    if (kind != IMPORT_UNSEEN)
        return "That matters only if this module is imported, which its package does not always "
               "do.";
    /* Users import it where the code cannot, and the package has no other module that loads. */
    if (!imports_by_name(code) && !has_other_sound_module(set, file))
        return NULL;
    return "That matters only if this module is imported, and no Python code is seen to do so.";
}

const char *doubt_about_use(struct file_set *set, const struct inspected_file *file)
{
    const char *inner = after(file->found_at, "-packages/");
    if (file->named || !(inner || set->wheel))
        return NULL;
    const char *site =
        set->wheel ? set->wheel->site : copy(file->found_at, (size_t)(inner - file->found_at) - 1);
    if (file->is_module)
        return doubt_about_module(set, file, site);
    bool is_program = file->binary->elf.program;
    if (is_program && !path_is_within(file->found_at, site)) /* a command, in bin/ */
        return NULL;
    if (has_other_sound_module(set, file))
        return "A module of its package loads, so that matters only if this file is used.";
    const struct wheel *wheel = set->wheel;
    if (wheel && !is_program && opens_libraries(wheel->code) && !is_opened_by_name(wheel, file))
        return "That matters only if this library is opened, and no Python code names it.";
    return NULL;
}

/* Whether it has been written to since it was first looked at. */
static bool binary_has_changed(const struct binary *binary)
{
    struct file_status now = file_status(binary->file);
    return binary->regular && (now.size != binary->size || now.modified != binary->modified ||
                               !equal(now.identity, binary->identity));
}

void check_unchanged(struct file_set *set)
{
    FOR_EACH (const struct inspected_file, file, set->all)
        if (binary_has_changed(file->binary))
            add_file_finding(set->findings, F_FILE_DAMAGED, file->path, file,
                             "changed while it was read, so nothing that is said of it holds.",
                             fix_by_advice("Inspect it again once nothing writes to it."));
}
