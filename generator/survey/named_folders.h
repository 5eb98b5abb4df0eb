/* The folders that options and variables name, among which a toolkit and its parts may be. */
#pragma once

#include "survey/toolkit.h"

/* Those by which a user names a toolkit. The first that is set counts. */
extern const char *const toolkit_variable_names[];
/* Those that list the prefixes of all of a build's packages. */
extern const char *const prefix_variables[];

/* The absolute folders of a list, as a shell or CMake writes one. */
struct list listed_folders(const char *value);
/* Those of a variable. For a sysroot, only those that lead into it count, as an SDK's do. */
struct list folders_in_variable(const struct survey *survey, const char *name);

/* All that are named, with no links in them. */
struct list named_folders(struct survey *survey);
/* Puts these before the others. It must come before the search for toolkits. */
void name_toolkit_folders(struct survey *survey, struct list folders);

/* Where a toolkit's root is named, the other named folders that complete it. The package of the
 * nvcc on PATH may be one of them. */
struct list named_parts(struct survey *survey, const struct toolkit *toolkit);
