/* Paths as text. */
#pragma once

#include "base/text.h"

const char *path_join(const char *folder, const char *name);
const char *path_parent(const char *path);
const char *path_name(const char *path);
/* Whether `path` is `folder` or lies below it. */
bool path_is_within(const char *path, const char *folder);
bool path_is_absolute(const char *path);

/* A file, and the name that it goes by or is to be given. */
struct named_file {
    const char *name, *path;
};
