/* All that may have changed since a description was written. describe/changes.h has what the
 * generator itself checks. */
#pragma once

#include "describe/written.h"

/* What keeps builds from using the folders that it names. */
struct list folders_gone(const struct written_description *written);
/* All that is wrong with it: what has changed by `now`, or with NULL in its toolkit, and else any
 * damage to its files. */
struct list description_changes(const struct written_description *written, const struct choice *now,
                                double timeout);

/* Whether the folder at this path was last written with the entry's mark. */
bool folder_is_current(const char *path, const struct entry *folder);
