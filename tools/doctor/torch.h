/* Findings on PyTorch and its Triton. */
#pragma once

#include "choose/plan.h"

/* PyTorch against the machine and the toolkit, and its own libraries. */
void check_torch(struct plan *plan, struct list *findings);
/* The ptxas that Triton brings with it, against the GPUs. */
void check_triton(struct plan *plan, struct list *findings);
