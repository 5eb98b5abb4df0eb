/* The names that CUDA's releases have added, removed or changed since 11.8. api_names.py derives
 * them from NVIDIA's headers. */
#pragma once

#include "base/version.h"

struct api_change {
    enum { ADDED_IN, REMOVED_AFTER, CHANGED_AFTER } kind; /* a function changes its parameters */
    int release;
    const char *names; /* between spaces */
};

/* For a name as cudaMalloc, cudaDeviceProp::clockRate, cub::Sum, texture<>, nvToolsExt.h or
 * libnvToolsExt.so. NULL for one that is in all releases, or in none. */
const struct api_change *api_change_of(const char *name);
/* NULL for a function that has always had the same parameters. */
const struct api_change *parameter_change_of(const char *function);
/* Those in which code that fails on this name would have compiled. */
struct release_range releases_that_suit(const struct api_change *change);
