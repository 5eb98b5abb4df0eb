/* Findings on PyTorch and its Triton. */
#pragma once

#include "check/fix.h"

/* PyTorch against the machine and the toolkit, and its own libraries. */
void check_torch(struct plan *plan, struct list *findings);
/* The ptxas that Triton brings with it, against the GPUs. */
void check_triton(struct plan *plan, struct list *findings);

/* NULL unless such a GPU is newer than every build in the table. */
const struct fix *fix_by_later_torch(int capability);
