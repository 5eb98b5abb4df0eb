/* Whether Triton can compile for the GPUs, and with which ptxas it could. */
#pragma once

#include "choose/plan.h"
#include "formats/snapshots.h"

/* The ptxas with which the active Python's Triton would compile. */
struct triton_ptxas {
    const char *path;     /* NULL where there is no Triton, or no such program */
    const char *variable; /* the one that names another */
    int release;          /* 0 where it does not say */
    bool accepts_cuda_13; /* older versions of Triton stop at the version of such a ptxas */
};

struct triton_fit {
    const struct gpu *gpu; /* one that its ptxas does not know; NULL where all is well */
    struct triton_ptxas own;
    const char *replacement; /* the toolkit's ptxas, where that would do; or NULL */
};

struct triton_fit triton_fit(struct plan *plan);
