/* Findings on PyTorch and its Triton. */
#pragma once

#include "check/fix.h"

/* PyTorch against the machine and the toolkit, and its own libraries. */
void check_torch(struct plan *plan, struct list *findings);
/* The ptxas that Triton brings with it, against the GPUs. */
void check_triton(struct plan *plan, struct list *findings);

const struct fix *fix_by_other_torch(struct plan *plan);
/* A sentence on what that fix gives up, to end a message with; or nothing. */
const char *cost_of_other_torch(struct plan *plan);
