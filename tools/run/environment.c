#include "run/environment.h"

#include "base/paths.h"
#include "os/files.h"
#include "survey/installed.h"

#include <stdlib.h>

/* The dist-info folders of all the wheels that an install could bring. */
static struct list nvidia_wheels(const struct survey *survey, const char *prefix)
{
    struct list folders = {0};
    FOR_EACH (const char, site, sites_at(survey, prefix))
        FOR_EACH (const char, pattern, LIST("nvidia_*.dist-info", "cuda_toolkit-*.dist-info"))
            list_extend(&folders, list_folder(site, pattern));
    return folders;
}

const char *mark_for_adding(const struct survey *survey, const char *prefix, struct list files)
{
    struct list names = {0};
    FOR_EACH (const char, folder, nvidia_wheels(survey, prefix))
        list_add_once(&names, path_name(folder));
    return format("%s\n" ALREADY_THERE "%s\n", join(files, "\n"), join(names, "/"));
}

const char *environment_contents(const struct survey *survey, const char *prefix)
{
    struct list paths = {0};
    FOR_EACH (const char, pattern, LIST("conda-meta/*", "bin/*", "targets/*/*/*", "Library/*/*"))
        list_extend(&paths, expand_pattern(prefix, pattern));
    FOR_EACH (const char, site, sites_at(survey, prefix))
        FOR_EACH (const char, pattern, LIST("*", "nvidia/*/*/*"))
            list_extend(&paths, expand_pattern(site, pattern));
    return join(paths, "\n");
}

/* From folders such as torch-2.8.0+cu128.dist-info. */
const char *package_pins(struct list sites)
{
    struct text pins = {0};
    struct table seen = {0};
    FOR_EACH (const char, site, sites) {
        FOR_EACH (const char, folder, list_folder(site, "*-#*.dist-info")) {
            const char *both = before_last(path_name(folder), '.');
            const char *name = before_last(both, '-');
            const char *version = both + strlen(name) + 1;
            /* pip leaves a ~orch-2.8.0.dist-info where it was stopped, and refuses such a name. */
            bool is_plain =
                consists_of(name, ALPHANUMERIC "._-") && consists_of(version, ALPHANUMERIC ".+!");
            if (is_plain && table_add(&seen, lower_case(name), name))
                text_format(&pins, "%s==%s\n", name, version);
        }
    }
    return text_string(pins);
}

/* Each line of a RECORD is "path,hash,size". It lists itself too, with neither. */
static bool has_all_its_files(const char *folder)
{
    const char *record = read_start(path_join(folder, "RECORD"), HEADER_LIMIT).data;
    FOR_EACH (const char, line, split(record, "\r\n")) {
        const char *size = list_at(split(line, ","), 2);
        const char *path = path_join(path_parent(folder), before(line, ","));
        if (size && file_status(path).size != strtoull(size, NULL, 10))
            return false;
    }
    return contains(record, "/RECORD,");
}

/* pip and uv write INSTALLER after the wheel's own files. A wheel that has it was whole once, and
 * whatever it lacks now is the user's doing. */
static bool is_half_installed(const char *folder)
{
    return !file_exists(path_join(folder, "INSTALLER")) && !has_all_its_files(folder);
}

struct list half_installed_wheels(const struct survey *survey, const char *prefix)
{
    struct list folders = {0};
    const char *record = after(read_text(unfinished_mark(prefix)), ALREADY_THERE);
    if (!record) /* any wheel may then be the user's */
        return folders;
    struct list already_there = split(before(record, "\r\n"), "/");
    FOR_EACH (const char, folder, nvidia_wheels(survey, prefix))
        if (!list_has(already_there, path_name(folder)) && is_half_installed(folder))
            list_add(&folders, folder);
    return folders;
}
