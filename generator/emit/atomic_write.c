#include "emit/atomic_write.h"

#include "base/paths.h"
#include "formats/file_tree.h"
#include "os/console.h"
#include "os/files.h"
#include "os/os.h"

const char *read_manifest(const char *folder)
{
    return os_read(path_join(folder, MANIFEST), MANIFEST_LIMIT).data;
}

/* Somebody may have put a link to their own files in the place of one of our folders. */
static bool passes_through_link(const char *folder, const char *path)
{
    for (path = path_parent(path); !equal(path, folder); path = path_parent(path))
        if (os_name(path).target)
            return true;
    return false;
}

static bool is_own_member(const char *folder, const char *line)
{
    const char *name = manifest_path(line);
    if (!name)
        return false;
    const char *path = path_join(folder, name);
    struct file_name there = os_name(path);
    if (!there.exists || passes_through_link(folder, path))
        return false;
    if (!path_syntax.has_links) /* a copy does not say where it came from */
        return true;
    if (!there.target && os_status(path, false).kind != FILE_REGULAR)
        return false;
    return equal(line, manifest_line(name, there.target));
}

/* Where links are copies, one member can be a whole folder. */
static size_t remove_all(const char *path)
{
    if (os_status(path, false).kind != FILE_FOLDER)
        return os_remove(path);
    size_t removed = 0;
    FOR_EACH (const struct folder_entry, entry, os_list(path, "*"))
        removed += remove_all(path_join(path, entry->name));
    os_remove(path);
    return removed;
}

size_t remove_own_member(const char *folder, const char *line)
{
    if (!is_own_member(folder, line))
        return 0;
    return remove_all(path_join(folder, manifest_path(line)));
}

struct writer {
    const char *prefix;
    struct table ready;    /* folders that exist and are safe to write in */
    const char *temporary; /* the name that a file has until it is whole */
    const char *problem;   /* the first failure, after which nothing more is written */
    bool lost_folder;      /* until the lock is held, `clean` may remove those that lead to it */
};

bool make_folders(const char *path)
{
    enum os_outcome outcome = os_make_folder(path, false);
    if (outcome == OS_NO_PARENT && !equal(path_parent(path), path) &&
        make_folders(path_parent(path)))
        outcome = os_make_folder(path, false);
    return outcome == OS_DONE || outcome == OS_EXISTS;
}

static void prepare_folder(struct writer *writer, const char *folder)
{
    if (!table_add(&writer->ready, folder, folder))
        return;
    prepare_folder(writer, path_parent(folder));
    if (writer->problem)
        return;
    enum os_outcome outcome = os_make_folder(folder, false);
    if (outcome == OS_DONE)
        return;
    if (outcome != OS_EXISTS) {
        writer->lost_folder = outcome == OS_NO_PARENT;
        writer->problem = format("cannot make the folder %s: %s", folder, os_error());
        return;
    }
    /* lib -> lib64 is part of a prefix's own layout. No other link is followed. */
    bool own = path_is_within(folder, path_join(writer->prefix, OWN_FOLDER));
    if (link_target(folder) &&
        (own || !path_is_within(real_path(folder), real_path(writer->prefix))))
        writer->problem = format(
            "will not write through the link %s: remove it, or use another --prefix", folder);
}

static void prepare_folders(struct writer *writer, const char *top, struct list entries)
{
    FOR_EACH (const struct entry, entry, entries) {
        const char *path = path_join(top, entry->path);
        prepare_folder(writer, path_parent(path));
        prepare_folders(writer, path, entry->members);
    }
}

/* NULL where there is nothing, or a file of our own. */
static const char *why_not_replace(const char *path)
{
    struct file_status status = os_status(path, false);
    if (status.kind == FILE_ABSENT)
        return NULL;
    if (status.kind == FILE_LINK)
        return format("will not replace the link %s: remove it, or use another --prefix", path);
    /* An empty file, which a power cut can leave, holds nothing to lose. */
    const char *start = os_read(path, sizeof WRITTEN_BY).data;
    if (start && (!status.size || starts_with(start, WRITTEN_BY)))
        return NULL;
    return format("will not replace %s, which " PROGRAM
                  " did not write: move it away, or use another --prefix",
                  path);
}

static bool is_current(const char *path, const struct entry *entry)
{
    const char *target = os_name(path).target;
    if (target || entry->target)
        return equal(target, entry->target);
    if (entry->make || entry->keeps_existing)
        return os_status(path, false).size;
    struct bytes old = os_read(path, entry->content.size + 1);
    return old.data && old.size == entry->content.size &&
           memcmp(old.data, entry->content.data, old.size) == 0;
}

static enum os_outcome create(const char *path, const struct entry *entry)
{
    if (entry->target)
        return os_make_link(path, entry->target);
    return os_make_file(path, entry->content, entry->executable);
}

static void put(struct writer *writer, const char *path, const struct entry *entry)
{
    if (writer->problem || (entry->target && create(path, entry) == OS_DONE))
        return;
    struct entry made = *entry;
    if (entry->make)
        made.content = entry->make(entry->recipe);
    if (!made.content.data) {
        writer->problem = format("cannot make %s", path);
        return;
    }
    entry = &made;
    const char *temporary = path_join(path_parent(path), writer->temporary);
    enum os_outcome outcome = create(temporary, entry);
    if (outcome == OS_EXISTS && os_remove(temporary))
        outcome = create(temporary, entry);
    if (outcome != OS_DONE || !os_rename(temporary, path)) {
        writer->problem = format("cannot write %s: %s", path, os_error());
        os_remove(temporary);
    }
}

static void put_text(struct writer *writer, const char *path, const char *text)
{
    put(writer, path, &(struct entry){.content = {text, strlen(text)}});
}

/* `listed` has the lines of the manifest as it was. Where links are copies, none can be told apart.
 */
static bool is_users_own(const char *path, const struct entry *member, const struct table *listed)
{
    struct file_name there = os_name(path);
    return path_syntax.has_links && there.exists &&
           !table_get(listed, manifest_line(member->path, there.target));
}

/* A build may be using the folder, so each member is added, replaced or removed in one step. The
 * manifest lists a member before it appears and until it has gone, so that a kill loses track of
 * nothing. */
static void update_folder(struct writer *writer, const char *folder, const struct entry *entry)
{
    const char *manifest = path_join(folder, MANIFEST);
    const char *wanted = manifest_format(entry);
    const char *old = read_manifest(folder);
    bool changes = !equal(old, wanted);
    if (changes && old)
        put_text(writer, manifest, manifest_union(old, wanted));

    struct table listed = {0};
    FOR_EACH (const struct entry, member, entry->members) {
        const char *path = path_join(folder, member->path);
        /* What a file that is slow to make was made from shows only in the mark. */
        if (!(changes && member->make) && is_current(path, member))
            continue;
        if (!listed.count)
            listed = table_of(manifest_lines(old));
        if (!old || !is_users_own(path, member, &listed))
            put(writer, path, member);
    }
    if (!changes || writer->problem)
        return;

    struct table kept = {0};
    FOR_EACH (const struct entry, member, entry->members)
        table_add(&kept, member->path, member);
    FOR_EACH (const char, line, manifest_lines(old))
        if (!table_get(&kept, before(line, "\t")))
            remove_own_member(folder, line);
    put_text(writer, manifest, wanted);
}

static void write_entry(struct writer *writer, const struct entry *entry)
{
    const char *path = path_join(writer->prefix, entry->path);
    if (entry->members.count)
        update_folder(writer, path, entry);
    else if (!is_current(path, entry))
        put(writer, path, entry);
}

static struct writer write_once(const char *prefix, struct list entries, bool prefix_exists)
{
    struct writer writer = {.prefix = prefix};
    if (!prefix_exists && !make_folders(prefix)) {
        writer.problem = format("cannot make the folder %s: %s", prefix, os_error());
        writer.lost_folder = true;
        return writer;
    }
    table_add(&writer.ready, prefix, prefix);
    prepare_folder(&writer, path_join(prefix, OWN_FOLDER));

    /* The lock keeps concurrent runs from interleaving. Under it one name will do, and so a run
     * clears what a killed one left. */
    struct os_lock *lock = os_lock(path_join(prefix, OWN_FOLDER));
    writer.temporary =
        lock ? ".cuda-driver-pending" : format(".cuda-driver-pending-%s", os_unique_word());
    prepare_folders(&writer, prefix, entries);
    FOR_EACH (const struct entry, entry, entries)
        write_entry(&writer, entry);
    os_unlock(lock);
    writer.lost_folder |= !lock;
    return writer;
}

const char *tree_try_write(const char *prefix, struct list wanted)
{
    enum { TRIES = 5 };
    bool prefix_exists = os_name(prefix).exists;
    struct list entries = {0};
    FOR_EACH (const struct entry, entry, wanted) {
        bool is_in_shared_folder = prefix_exists && !path_is_within(entry->path, OWN_FOLDER);
        const char *problem =
            is_in_shared_folder ? why_not_replace(path_join(prefix, entry->path)) : NULL;
        if (problem && !entry->gives_way)
            return problem;
        if (!problem)
            list_add(&entries, entry);
    }

    struct writer writer = write_once(prefix, entries, prefix_exists);
    for (int tries = 1; tries < TRIES && writer.problem && writer.lost_folder; tries++)
        writer = write_once(prefix, entries, false);
    return writer.problem;
}

void tree_write(const char *prefix, struct list entries)
{
    const char *problem = tree_try_write(prefix, entries);
    if (problem)
        fail(EXIT_UNMET, "%s", problem);
}
