/* A folder of links to the toolkit's headers and libraries, which `env` and `run` lead plain
 * compilers to. With the toolkit's own folders in those variables, CMake would take them for built
 * in. It would leave them off the command line and out of the RUNPATH, and the build would fail
 * outside `run`. */
#pragma once

#include "describe/description.h"

/* For survey_places(): gcc's own library folders, which come before LIBRARY_PATH. */
extern const char *const compiler_library_places[];

/* That folder, with its members in lib/ and then in include/, relative to the prefix. NULL where
 * compilers need none. `key` is that of the place. */
const struct entry *compiler_links(struct plan *plan, const struct description *description,
                                   const char *key);
/* Whether headers or libraries have come or gone since the links to them were written. */
bool lacks_toolkit_links(struct plan *plan, const struct description *description);

/* Whether a search path leads to another cuda.h than the description's. */
bool leads_to_other_header(const char *search_path, const struct description *description);
/* The same for libcudart.so. */
bool leads_to_other_runtime(const char *search_path, const struct description *description);
