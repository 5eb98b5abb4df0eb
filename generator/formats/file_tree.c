#include "formats/file_tree.h"

#include "base/paths.h"
#include "base/text.h"

struct entry *tree_add_file(struct list *entries, const char *path, const char *content)
{
    struct entry *entry = KEEP(struct entry, .path = path, .content = {content, strlen(content)});
    list_add(entries, entry);
    return entry;
}

void tree_add_link(struct list *entries, const char *path, const char *target)
{
    tree_add_file(entries, path, "")->target = target;
}

void tree_add_links(struct list *entries, const char *folder, struct list files)
{
    struct table seen = {0};
    FOR_EACH (const struct named_file, file, files)
        if (table_add(&seen, file->name, file))
            tree_add_link(entries, path_join(folder, file->name), file->path);
}

struct entry *tree_add_folder(struct list *entries, const char *path, struct list members)
{
    struct entry *folder = tree_add_file(entries, path, tree_hash(members));
    folder->members = members;
    return folder;
}

const char *tree_hash(struct list entries)
{
    uint64_t hash = HASH_START;
    FOR_EACH (const struct entry, entry, entries) {
        const char *target = or_else(entry->target, "");
        hash = hash_bytes(hash, entry->path, strlen(entry->path) + 1);
        hash = hash_bytes(hash, target, strlen(target) + 1);
        hash = hash_bytes(hash, entry->content.data, entry->content.size);
    }
    return format("%016llx", (unsigned long long)hash);
}

/* The manifest */

#define HEADING WRITTEN_BY ". It replaces and removes only what is listed here.\n"
#define MARK "# Mark "

const char *manifest_line(const char *path, const char *target)
{
    if (!target)
        return path;
    return format("%s\t%s", path, hash_text(target));
}

const char *manifest_format(const struct entry *folder)
{
    struct text text = {0};
    text_format(&text, HEADING MARK "%s\n", folder->content.data);
    FOR_EACH (const struct entry, member, folder->members) {
        text_add(&text, manifest_line(member->path, member->target));
        text_add(&text, "\n");
    }
    return text_string(text);
}

struct list manifest_lines(const char *manifest)
{
    struct list lines = {0};
    if (starts_with(manifest, WRITTEN_BY))
        FOR_EACH (const char, line, split(manifest, "\n"))
            if (*line != '#')
                list_add(&lines, line);
    return lines;
}

const char *manifest_union(const char *old, const char *wanted)
{
    struct text text = {0};
    struct table seen = {0};
    text_add(&text, HEADING);
    FOR_EACH (const char, manifest, LIST(old, wanted))
        FOR_EACH (const char, line, manifest_lines(manifest))
            if (table_add(&seen, line, line))
                text_format(&text, "%s\n", line);
    return text_string(text);
}

bool manifest_has_mark(const char *manifest, const struct entry *folder)
{
    return contains(manifest, format("\n" MARK "%s\n", folder->content.data));
}

const char *manifest_path(const char *line)
{
    const char *path = before(line, "\t");
    return path_is_absolute(path) || contains(path, "..") ? NULL : path;
}
