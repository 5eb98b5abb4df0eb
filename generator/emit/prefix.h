/* The description as files under a prefix. */
#pragma once

#include "describe/description.h"

#define PC_FILE "lib/pkgconfig/cuda-driver.pc"
#define CMAKE_FOLDER "lib/cmake/CUDADriver"
#define FIND_MODULE CMAKE_FOLDER "/FindCUDADriver.cmake"

/* The entries for tree_write(), to follow link_entries(). A path that pkg-config cannot hold is
 * fatal, or with `pc_optional` leaves out the .pc file. */
struct list description_tree(struct description *description, const char *prefix, bool pc_optional);
/* Whether flags can name files under this prefix. */
bool is_usable_prefix(const char *prefix);
