/* The folders that the settings of `env` and `run` point into. */
#pragma once

#include "steer/steering.h"

/* gcc puts an entry of LIBRARY_PATH before the system's folders only if it has this name. */
#define HELPER_LIB "lib"
/* Links to each header. With the toolkit's own folder in a variable, CMake would take it for built
 * in and leave it off the command line, and the build would then fail outside `run`. */
#define HELPER_INCLUDE "include"
#define HELPER_BIN "bin"
#define HELPER_LOAD "load"
#define HELPER_TRITON "triton"
#define HELPER_TOOLKIT "toolkit"

/* The entries for tree_write(). `folder` is set to where they go, relative to the prefix. */
struct list helper_tree(const struct description *description, const struct steering *steering,
                        const char **folder);
/* conda-forge keeps headers in targets/. CuPy and candle want CUDA_PATH to have include/cuda.h,
 * and Meson wants it to be the prefix, so it gets a folder of links that is both. */
bool needs_toolkit_view(const struct description *description);
/* Whether nvcc's own folder cannot go first on PATH. */
bool needs_nvcc_script(const struct description *description, const struct steering *steering);
