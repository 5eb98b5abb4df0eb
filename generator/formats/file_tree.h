/* Files and links that are to be written, as a list of struct entry. */
#pragma once

#include "base/list.h"

/* Outside our own folder, only a file that starts with this is ours to replace. */
#define WRITTEN_BY "# Written by cuda-driver-config"
#define OWN_FOLDER "lib/cuda-driver"

struct entry {
    const char *path; /* relative to the prefix */
    struct bytes content;
    const char *target; /* makes it a link */
    bool executable;
    bool keeps_existing; /* whoever writes it first has the last word */
    bool gives_way;      /* to a file of that name which is not ours */
    /* For a file that is slow to make: `content` then only stands for it, and `make` is called with
     * `recipe` where the file is not there yet. It gives no data where it fails. */
    struct bytes (*make)(const void *recipe);
    const void *recipe;
    /* Makes it a folder that is kept up to date in place, with these entries relative to it. Its
     * `content` is then a mark that changes when the members that matter do. */
    struct list members;
};

struct entry *tree_add_file(struct list *entries, const char *path, const char *content);
void tree_add_link(struct list *entries, const char *path, const char *target);
/* Links in a folder, one for each struct named_file. Of two with one name, the first counts. */
void tree_add_links(struct list *entries, const char *folder, struct list files);

/* The mark is that of all the members, until the caller sets another. */
struct entry *tree_add_folder(struct list *entries, const char *path, struct list members);
/* A name that depends on nothing but the entries. */
const char *tree_hash(struct list entries);

/* The manifest lists what we have put in one of our folders. Nothing else there is ever replaced or
 * removed. Its first line starts with "# Written by cuda-driver-config", and a line "# Mark HASH"
 * shows that the folder is complete. Every other line is a relative path. A link's path is followed
 * by a tab and a hash of its target. Later versions must go on reading it. */

#define MANIFEST "links.txt"
enum { MANIFEST_LIMIT = 16 * 1024 * 1024 };

/* A member's line, without its end. A link's line also stands for its target. */
const char *manifest_line(const char *path, const char *target);
/* Of a folder that is whole, for an entry with members. */
const char *manifest_format(const struct entry *folder);
/* Of a folder that is being changed: it has the lines of both, and no mark. `old` may be NULL. */
const char *manifest_union(const char *old, const char *wanted);

/* The next three accept NULL. */
struct list manifest_lines(const char *manifest);
bool manifest_has_mark(const char *manifest, const struct entry *folder);
/* The path in a line; NULL for one that would lead out of the folder. */
const char *manifest_path(const char *line);
