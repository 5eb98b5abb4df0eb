/* Findings on the GPUs: whether the driver starts and shows one. */
#pragma once

#include "choose/plan.h"

void check_start(struct plan *plan, struct list *findings);

/* " Take no branch after 580, the last that supports the Tesla V100.", to end a fix; or empty. */
const char *limit_on_driver(struct list gpus);
