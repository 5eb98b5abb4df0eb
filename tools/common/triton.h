/* Whether Triton can compile for the GPUs, and with which ptxas it could. */
#pragma once

#include "choose/plan.h"
#include "formats/snapshots.h"
#include "survey/torch.h"

struct triton_fit {
    const struct gpu *gpu; /* one that its ptxas does not know; NULL where all is well */
    struct triton_ptxas own;
    const char *replacement; /* the toolkit's ptxas, where that would do; or NULL */
};

struct triton_fit triton_fit(struct plan *plan);
