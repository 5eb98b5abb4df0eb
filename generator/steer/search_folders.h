/* The folders that the search paths of `env` and `run` point into. */
#pragma once

#include "steer/steering.h"

/* gcc puts an entry of LIBRARY_PATH before the system's folders only if it has this name. */
#define SEARCH_LIB "lib"
#define SEARCH_TRITON "triton"
/* Links to each header. With the toolkit's own folder in a variable, CMake would take it for built
 * in and leave it off the command line, and the build would then fail outside `run`. */
#define SEARCH_INCLUDE "include"
#define SEARCH_BIN "bin"
#define SEARCH_LOAD "load"

/* Where they are. Build trees name the first, so it changes only with what is linked. */
struct search_folders {
    const char *linking; /* holds SEARCH_LIB and SEARCH_TRITON */
    const char *others;
};

/* Adds their entries, for writing below `home`. */
struct search_folders add_search_folders(struct list *entries,
                                         const struct description *description,
                                         const struct steering *steering, const char *home);
