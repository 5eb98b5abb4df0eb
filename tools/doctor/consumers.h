/* How each common kind of build searches for CUDA by itself, and what it prints when it finds
 * nothing. */
#pragma once

#include "survey/toolkit.h"

enum consumer_id {
    CONSUMER_PYTORCH,
    CONSUMER_CMAKE,
    CONSUMER_NVCC,
    CONSUMER_CC,
    CONSUMER_CUDARC,
    CONSUMER_BINDGEN_CUDA,
    CONSUMER_TRITON,
    CONSUMER_COUNT
};

/* What it takes from the place where its search ends. */
enum consumer_takes {
    TAKES_NVCC,         /* which then finds the rest */
    TAKES_ROOT,         /* bin/nvcc, include and lib64, from the first place that is named at all */
    TAKES_FIRST_HEADER, /* include/cuda.h, from the first place that has one */
    TAKES_COMPILERS_HEADER, /* the cuda.h that the C compiler finds, which is asked */
    TAKES_DRIVER,           /* from the loader's cache. It brings its own toolkit */
};

/* A place is "$VARIABLE", an absolute folder, or this, for the first nvcc on PATH. */
#define NVCC_ON_PATH "nvcc"

struct consumer {
    const char *name;
    enum consumer_takes takes;
    const char *places[8]; /* in order, and ending in NULL */
    const char *failure;
    const char *other_failure; /* what it prints on some machines instead, or NULL */
    const char *program;       /* without this on PATH, the user makes no such builds; or NULL */
};

extern const struct consumer consumers[CONSUMER_COUNT];

/* Where one would find CUDA in this shell */

struct consumer_search {
    const char *place;             /* an nvcc or a root; NULL where it finds nothing */
    const struct toolkit *toolkit; /* NULL where that place leads to none */
    bool is_assembled;             /* it is reached through a folder that we assembled */
};

struct consumer_search survey_consumer(struct survey *survey, const struct consumer *consumer);
