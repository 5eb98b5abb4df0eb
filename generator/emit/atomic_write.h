/* Writing files and links under a prefix. Each appears whole or not at all, and in one of our
 * folders only what its manifest lists is ever replaced or removed. */
#pragma once

#include "base/list.h"
#include "base/memory.h"

/* NULL where the folder has none. */
const char *read_manifest(const char *folder);

/* Returns how many files and links went. A link is removed as a name, and never followed. */
size_t remove_own_member(const char *folder, const char *line);

/* Writes the entries in order, leaving alone those that are right. Returns NULL, or why it failed.
 */
const char *tree_try_write(const char *prefix, struct list wanted);
/* The same, but it exits 1 on failure. */
void tree_write(const char *prefix, struct list entries);

/* With its parents. False, with os_error() set, unless it then exists. */
bool make_folders(const char *path);
