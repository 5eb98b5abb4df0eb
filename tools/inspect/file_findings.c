#include "inspect/file_findings.h"

#include "base/paths.h"
#include "formats/snapshots.h"
#include "inspect/catalogue.h"

struct finding_group {
    const struct finding_kind *kind;
    const char *first, *words;
    const struct fix *fix;
    struct table files, packages_seen;
    struct list packages;
};

void add_file_finding(struct file_findings *findings, const struct finding_kind *kind,
                      const char *key, const struct inspected_file *file, const char *words,
                      const struct fix *fix)
{
    key = format("%p %s", (const void *)kind, key);
    struct finding_group *group = table_get(&findings->by_key, key);
    if (!group) {
        group = KEEP(struct finding_group, .kind = kind, .first = file->path, .words = words,
                     .fix = fix);
        if (!file->named)
            group->first = path_name(file->path);
        table_add(&findings->by_key, key, group);
        list_add(&findings->all, group);
    }
    table_add(&group->files, file->path, file);
    if (table_add(&group->packages_seen, file->package, file))
        list_add(&group->packages, file->package);
}

void add_unopened(struct file_findings *findings, const char *path, const struct obstacle *obstacle)
{
    const struct inspected_file *file =
        KEEP(struct inspected_file, .path = path, .package = path, .named = true);
    add_file_finding(findings, F_FILE_DAMAGED, path, file,
                     format("was not inspected: %s.", obstacle->problem),
                     fix_by_advice("%s", obstacle->advice));
}

/* A sentence to end the message with, or nothing. */
static const char *where(const struct finding_group *group)
{
    size_t more = group->files.count - 1;
    if (more)
        return format(" In %s, with %s.", name_hosts(group->packages), counted(more, "more file"));
    if (equal(path_name(group->packages.items[0]), path_name(group->first)))
        return "";
    return format(" In %s.", name_hosts(group->packages));
}

struct list grouped_findings(const struct file_findings *findings)
{
    struct list grouped = {0};
    FOR_EACH (const struct finding_group, group, findings->all)
        list_add(&grouped, new_finding(group->kind, group->fix, "%s %s%s", group->first,
                                       group->words, where(group)));
    return grouped;
}
