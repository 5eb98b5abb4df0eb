#include "os/files.h"

#include "base/paths.h"
#include "os/console.h"

enum { LINK_LIMIT = 40 }; /* as in Linux */

static const char *root;

void files_use_root(const char *folder)
{
    root = equal(folder, "/") ? NULL : folder;
}

const char *system_path(const char *absolute)
{
    return root && absolute ? format("%s%s", root, strchr(absolute, '/')) : absolute;
}

/* The same folders are walked again and again, and on a cluster each question is slow. */
static const struct file_name *step_at(const char *path)
{
    static struct table steps;
    struct file_name *step = table_get(&steps, path);
    if (!step) {
        step = NEW(struct file_name);
        *step = os_name(path);
        table_add(&steps, path, step);
    }
    return step;
}

/* Follows every link. A loop gives NULL, and so does a missing part if it `must_exist`. */
static const char *walk(const char *path, bool must_exist)
{
    const char *top = path_is_within(path, root) ? root : "/";
    const char *done = top, *rest = path + strlen(top);
    int links = 0;
    while (rest[strspn(rest, "/")]) {
        rest += strspn(rest, "/");
        const char *name = before(rest, "/");
        rest += strlen(name);
        if (equal(name, "..") && !equal(done, top))
            done = path_parent(done);
        if (equal(name, ".") || equal(name, ".."))
            continue;
        const char *next = path_join(done, name);
        const struct file_name *step = step_at(next);
        if ((must_exist && !step->exists) || (step->target && ++links > LINK_LIMIT))
            return NULL;
        if (!step->target) {
            done = next;
            continue;
        }
        if (*step->target == '/')
            done = top;
        /* Our own links hold the name from outside. A root that has that name inside wins. */
        bool from_outside = top == root && path_is_within(step->target, root) &&
                            !step_at(system_path(root))->exists;
        const char *target = from_outside ? step->target + strlen(root) : step->target;
        rest = path_join(target, rest);
    }
    return done;
}

/* The name to hand the system. It is "", which no call finds, for a link loop. */
static const char *kernel_path(const char *path)
{
    return !path_syntax.has_drives && path_is_within(path, root) ? or_else(walk(path, false), "")
                                                                 : path;
}

const char *usable_path(const char *path)
{
    if (path_syntax.has_drives || !path_is_within(path, root) ||
        equal(os_real_path(path), kernel_path(path)))
        return path;
    return kernel_path(path);
}

const char *absolute_path(const char *path)
{
    if (path_syntax.has_drives)
        path = replace(replace(replace(path, "\\", "/"), "//?/UNC/", "//"), "//?/", "");
    size_t top = path_root_length(path);
    const char *result = top ? copy(path, top) : os_current_folder();
    if (!result)
        fail(EXIT_UNMET, "cannot find the current folder, for %s: %s", path, os_error());
    if (!top && *path == '/') /* on Windows, from the top of the current drive */
        result = copy(result, path_root_length(result));
    FOR_EACH (const char, name, split(path + top, "/")) {
        if (equal(name, ".."))
            result = path_parent(or_else(real_path(result), result));
        else if (!equal(name, "."))
            result = path_join(result, name);
    }
    return result;
}

const char *home_folder(void)
{
    const char *home = os_variable(path_syntax.home_variable);
    return path_is_absolute(home) ? absolute_path(home) : NULL;
}

const char *typed_path(const char *typed)
{
    const char *path = unquote(typed);
    /* A name may really end in a quote or a space. */
    if (!equal(path, typed) && file_exists(typed))
        return absolute_path(typed);
    if ((equal(path, "~") || starts_with(path, "~/") || starts_with(path, native_path("~/"))) &&
        home_folder())
        path = path_join(home_folder(), path + 1);
    return absolute_path(path);
}

struct file_status file_status(const char *path)
{
    if (!path)
        return (struct file_status){.kind = FILE_ABSENT};
    return os_status(kernel_path(path), true);
}

bool file_exists(const char *path)
{
    return file_status(path).kind != FILE_ABSENT;
}

bool is_file(const char *path)
{
    return file_status(path).kind == FILE_REGULAR;
}

bool is_folder(const char *path)
{
    return file_status(path).kind == FILE_FOLDER;
}

bool is_program(const char *path)
{
    return os_allows(kernel_path(path), MAY_RUN) && is_file(path);
}

bool is_readable(const char *path)
{
    return os_allows(kernel_path(path), MAY_READ);
}

bool is_writable(const char *path)
{
    return path && os_allows(kernel_path(path), MAY_WRITE);
}

bool is_barred_device(const char *path)
{
    return path && os_bars_device(kernel_path(path));
}

const char *lasting_identity(const char *path)
{
    return path ? os_lasting_identity(kernel_path(path)) : NULL;
}

bool same_file(const char *a, const char *b)
{
    return a && b && equal(file_status(a).identity, file_status(b).identity);
}

const char *real_path(const char *path)
{
    if (!path || !*path)
        return NULL;
    if (path_syntax.has_drives)
        return os_real_path(absolute_path(path));
    if (!path_is_absolute(path))
        path = absolute_path(path);
    return walk(path, true);
}

bool is_link_loop(const char *path)
{
    return !path_syntax.has_drives && name_exists(path) && !walk(path, false);
}

bool name_exists(const char *path)
{
    const char *folder = real_path(path_parent(path));
    return folder && step_at(path_join(folder, path_name(path)))->exists;
}

const char *link_target(const char *path)
{
    if (path_is_within(path_parent(path), root))
        path = path_join(kernel_path(path_parent(path)), path_name(path));
    return os_name(path).target;
}

const char *find_program(struct list folders, const char *name)
{
    FOR_EACH (const char, folder, folders)
        if (is_program(path_join(folder, program_file(name))))
            return path_join(folder, program_file(name));
    return NULL;
}

struct bytes read_start(const char *path, size_t limit)
{
    return os_read(kernel_path(path), limit);
}

const char *read_text_within(const char *path, double seconds)
{
    return os_read_within(kernel_path(path), SMALL_FILE_LIMIT, seconds).data;
}

const char *read_text(const char *path)
{
    return path ? read_start(path, SMALL_FILE_LIMIT).data : NULL;
}

struct bytes map_file(const char *path)
{
    return os_map(kernel_path(path));
}

struct list list_folder(const char *folder, const char *pattern)
{
    struct list paths = {0};
    FOR_EACH (const struct folder_entry, entry, os_list(kernel_path(folder), pattern))
        if (*entry->name != '.')
            list_add(&paths, path_join(folder, entry->name));
    list_sort_strings(&paths);
    return paths;
}

struct list expand_pattern(const char *folder, const char *pattern)
{
    struct list paths = LIST(folder);
    FOR_EACH (const char, part, split(pattern, "/")) {
        struct list deeper = {0};
        FOR_EACH (const char, path, paths) {
            if (strpbrk(part, "*#"))
                list_extend(&deeper, list_folder(path, part));
            else
                list_add(&deeper, path_join(path, part));
        }
        paths = deeper;
    }
    return paths;
}

struct bytes read_input(const char *path, const char **problem)
{
    bool too_large = path && os_status(path, true).size > INPUT_LIMIT;
    struct bytes content = {0};
    if (!too_large)
        content = os_read_input(path, (size_t)INPUT_LIMIT + 1);
    if (too_large || content.size > INPUT_LIMIT) {
        *problem = format("it is larger than the limit of %d MiB", INPUT_LIMIT >> 20);
        return (struct bytes){0};
    }
    *problem = content.data ? NULL : os_error();
    return content;
}

/* A temporary folder that goes again, even at Ctrl-C */

const char *temporary_folder(void)
{
    const char *named = os_variable(path_syntax.temporary_variable);
    return named && *named ? absolute_path(named) : "/tmp";
}

static int folders_in_use;

const char *scratch_make(void)
{
    const char *folder =
        path_join(temporary_folder(), format(PROGRAM "-scratch-%s", os_unique_word()));
    if (os_make_folder(folder, true) != OS_DONE)
        return NULL;
    if (folders_in_use++ == 0)
        os_hold_interrupts();
    return folder;
}

void remove_tree(const char *folder)
{
    FOR_EACH (const struct folder_entry, entry, os_list(folder, "*")) {
        if (entry->kind == FILE_FOLDER)
            remove_tree(path_join(folder, entry->name));
        else
            os_remove(path_join(folder, entry->name));
    }
    os_remove(folder);
}

void scratch_remove(const char *folder)
{
    remove_tree(folder);
    if (--folders_in_use == 0)
        os_release_interrupts();
}
