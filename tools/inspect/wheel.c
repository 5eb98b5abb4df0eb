#include "inspect/wheel.h"

#include "base/paths.h"
#include "common/inventory.h"
#include "inspect/zip.h"
#include "os/files.h"

static const struct obstacle *obstacle(const char *problem, const char *advice)
{
    return KEEP(struct obstacle, .problem = problem, .advice = advice);
}

/* Unpacking its compiled files and Python code */

enum { UNPACKED_LIMIT_GIB = 16, UNPACK_SECONDS = 600 };
enum { UNZIP_WARNS = 1, UNZIP_FOUND_NOTHING = 11 };
enum { SOURCE_SIZE_LIMIT = 4 * 1024 * 1024 }; /* a larger one is data, as PyTorch's .pth are */

/* NULL where it can be unpacked. `left_out` gets the endings of the names to leave out. */
static const struct obstacle *obstacle_in_directory(const char *path, struct list *left_out)
{
    if (!is_file(path))
        return obstacle("it is not a regular file", "Name the wheel's own file.");
    struct source file = open_source(path);
    if (!file.file)
        return obstacle("it is not readable by you", "Have its owner make it readable.");
    struct list members = {0};
    bool is_zip = zip_members(file, &members);
    close_source(file);
    if (!is_zip && starts_with(read_text(path), "version https://git-lfs"))
        return obstacle("it is a pointer of Git LFS, and not the wheel itself",
                        "Run `git lfs pull`.");
    if (!is_zip)
        return obstacle("it is cut off, or is not a zip file", "Download or build it again.");

    FOR_EACH (const char, ending, list_until_null(data_endings))
        if (!is_source(ending))
            list_add(left_out, ending);
    unsigned long long room = (unsigned long long)UNPACKED_LIMIT_GIB << 30;
    FOR_EACH (const struct zip_member, member, members) {
        if (is_source(member->name) && member->size > SOURCE_SIZE_LIMIT) {
            list_add(left_out, member->name);
            continue;
        }
        if (!is_source(member->name) && !may_be_compiled(member->name))
            continue;
        if (member->size > room)
            return obstacle(
                format("it would unpack to more than the limit of %d GiB", UNPACKED_LIMIT_GIB),
                "Unpack it yourself, and name the folder.");
        room -= member->size;
    }
    return NULL;
}

static struct child unpack_by_python(const char *python, const struct wheel *wheel,
                                     struct list left_out)
{
    const char *code = "import sys, zipfile\n"
                       "with zipfile.ZipFile(sys.argv[1]) as wheel:\n"
                       "    names = [name for name in wheel.namelist() if not "
                       "name.endswith(tuple(sys.argv[3:]))]\n"
                       "    wheel.extractall(sys.argv[2], names)\n";
    struct list arguments = LIST("-I", "-c", code, wheel->path, wheel->site);
    list_extend(&arguments, left_out);
    return os_finish(os_start((struct launch){.program = python, .arguments = arguments}),
                     UNPACK_SECONDS);
}

static struct child unpack_by_unzip(const char *unzip, const struct wheel *wheel,
                                    struct list left_out)
{
    /* unzip takes the wheel's name for a pattern. */
    const char *name = replace(replace(replace(wheel->path, "[", "[[]"), "*", "[*]"), "?", "[?]");
    struct list arguments = LIST("-qqo", name, "-d", wheel->site, "-x");
    FOR_EACH (const char, ending, left_out)
        list_add(&arguments, format("*%s", ending));
    struct child child = os_finish(
        os_start((struct launch){.program = unzip, .arguments = arguments}), UNPACK_SECONDS);
    if (child.status == UNZIP_WARNS || child.status == UNZIP_FOUND_NOTHING)
        child.status = 0;
    return child;
}

/* Python comes first: pip unpacks with it, and it writes no more than the directory declares. */
static const struct obstacle *unpack(struct survey *survey, const struct wheel *wheel,
                                     struct list left_out)
{
    const char *python = survey_program(survey, "python3");
    const char *unzip = survey_program(survey, "unzip");
    if (!python && !unzip)
        return obstacle("there is neither python3 nor unzip to unpack it with",
                        "Install one of the two.");
    struct child child = {.status = 1, .output = ""};
    if (python)
        child = unpack_by_python(python, wheel, left_out);
    if (unzip && child.end == CHILD_EXITED && child.status && !contains(child.output, "Traceback"))
        child = unpack_by_unzip(unzip, wheel, left_out);

    if (child.end != CHILD_EXITED)
        return obstacle("unpacking it did not finish", "Unpack it yourself, and name the folder.");
    if (!child.status)
        return NULL;
    if (contains(child.output, "No space") || contains(child.output, "disk full") ||
        contains(child.output, "quota"))
        return obstacle(format("there is no room to unpack it in %s", temporary_folder()),
                        "Set TMPDIR to a folder with more room.");
    return obstacle(format("unpacking it failed with: %.200s",
                           or_else(list_last(split(child.output, "\r\n")), "no message")),
                    "Download or build it again.");
}

/* unzip makes the links that a wheel holds, and they may lead out of it. */
static bool is_real_folder(const char *path)
{
    return os_status(path, false).kind == FILE_FOLDER;
}

/* Two folders are merged. */
static void move(const char *from, const char *to)
{
    if (os_rename(from, to) || !is_real_folder(from) || !is_real_folder(to))
        return;
    FOR_EACH (const struct folder_entry, entry, os_list(from, "*"))
        move(path_join(from, entry->name), path_join(to, entry->name));
}

/* `data` is NAME.data. */
static void install_data(const char *data, const struct wheel *wheel)
{
    move(path_join(data, "purelib"), wheel->site);
    move(path_join(data, "platlib"), wheel->site);
    move(path_join(data, "data"), wheel->folder);
    move(path_join(data, "scripts"), path_join(wheel->folder, "bin"));
}

/* Makes lib/python3.11 a name for lib/python3.N, and so for each Python that the wheel is for. A
 * run-time path or the wheel's data may name it. */
static void link_python_folders(const struct wheel *wheel)
{
    const char *shared = path_parent(wheel->site);
    struct list pythons = wheel->pythons;
    if (!pythons.count)
        pythons = wheel_pythons("", "any-1-py3-none-any.whl");
    FOR_EACH (const char, python, pythons) {
        if (!consists_of(python, DIGITS "tm"))
            continue;
        const char *name = format("python3.%s", trim(python + 1, "m"));
        const char *folder = path_join(path_parent(shared), name);
        if (is_real_folder(folder)) {
            move(folder, shared);
            remove_tree(folder);
        }
        os_make_link(folder, path_name(shared));
    }
}

static void install(struct survey *survey, struct wheel *wheel)
{
    FOR_EACH (const char, data, list_folder(wheel->site, "*.data")) {
        wheel->data = path_name(data);
        if (is_real_folder(data))
            install_data(data, wheel);
    }
    const char *info = list_at(list_folder(wheel->site, "*.dist-info"), 0);
    const char *file = info ? path_join(info, "METADATA") : NULL;
    const char *metadata = or_else(file ? read_start(file, HEADER_LIMIT).data : NULL, "");
    const char *name = path_name(wheel->path);
    wheel->is_installed = info && is_installed(survey, path_name(info));
    wheel->requirements = wheel_requirements(metadata, name, survey->options.target->name);
    wheel->suppliers = survey_suppliers(survey, wheel->requirements.always);
    wheel->pythons = wheel_pythons(metadata, name);
    wheel->code = python_code_in(wheel->folder, wheel->site);
    link_python_folders(wheel);
}

static void make_environment(struct wheel *wheel, const char *scratch)
{
    const char *folder = or_else(os_real_path(scratch), scratch);
    FOR_EACH (const char, name, LIST("environment", "lib", "python3.N", "site-packages")) {
        folder = path_join(folder, name);
        os_make_folder(folder, true);
    }
    wheel->site = folder;
    wheel->folder = path_above(folder, 3);
}

struct wheel unpack_wheel(struct survey *survey, const char *path)
{
    struct list left_out = {0};
    struct wheel wheel = {.path = path, .obstacle = obstacle_in_directory(path, &left_out)};
    if (wheel.obstacle)
        return wheel;
    const char *scratch = scratch_make();
    if (!scratch) {
        wheel.obstacle =
            obstacle(format("it cannot be unpacked in %s: %s", temporary_folder(), os_error()),
                     "Set TMPDIR to a folder that you can write to.");
        return wheel;
    }
    make_environment(&wheel, scratch);
    wheel.obstacle = unpack(survey, &wheel, left_out);
    if (wheel.obstacle) {
        scratch_remove(scratch);
        return wheel;
    }
    wheel.scratch = scratch;
    install(survey, &wheel);
    return wheel;
}

const char *as_in_wheel(const struct wheel *wheel, const char *text)
{
    text = replace(text, wheel->site, wheel->path);
    return replace(text, wheel->folder,
                   format("%s/%s/data", wheel->path, or_else(wheel->data, "NAME.data")));
}

/* Where the run-time path of one of its files leads */

/* Both are absolute. The result is "" where they are the same. */
static const char *relative_path(const char *from_folder, const char *to_folder)
{
    struct list from = split(from_folder, "/"), to = split(to_folder, "/");
    size_t shared = 0;
    while (equal(list_at(from, shared), list_at(to, shared)))
        shared++;
    struct list steps = {0};
    for (size_t level = shared; level < from.count; level++)
        list_add(&steps, "..");
    list_extend(&steps, list_from(to, shared));
    return join(steps, "/");
}

/* The folder need not exist, and may be named through a link such as lib/python3.11. */
static const char *from_site(const struct wheel *wheel, const char *folder)
{
    FOR_EACH (const char, site, expand_pattern(wheel->folder, "lib/python3.*/site-packages"))
        if (path_is_within(folder, site) && same_file(site, wheel->site))
            return relative_path(site, folder);
    return relative_path(wheel->site, folder);
}

const char *folder_in_wheel(const struct wheel *wheel, const char *path)
{
    return from_site(wheel, path_parent(path));
}

const char *run_path_entry(const struct wheel *wheel, const char *path, const char *folder)
{
    const char *from = absolute_path(path_join(wheel->site, folder_in_wheel(wheel, path)));
    const char *to = absolute_path(path_join(wheel->site, folder));
    return join(LIST("$ORIGIN", unless_empty(relative_path(from, to))), "/");
}

/* The folders of the environment in which the loader would look. */
static struct list folders_reached(struct survey *survey, const struct wheel *wheel,
                                   const struct load *by)
{
    struct list folders = {0};
    FOR_EACH (const char, folder, loader_folders(survey, by, NULL))
        if (path_is_within(folder, wheel->folder))
            list_add(&folders, from_site(wheel, folder));
    return folders;
}

bool run_path_reaches(struct survey *survey, const struct wheel *wheel,
                      const struct library_need *need, const char *folder)
{
    struct list reached = folders_reached(survey, wheel, need->by);
    if (folder)
        return list_has(reached, folder);
    FOR_EACH (const char, each, reached)
        if (!is_folder(path_join(wheel->site, each)) && is_named_after(each, need->name))
            return true;
    return false;
}
