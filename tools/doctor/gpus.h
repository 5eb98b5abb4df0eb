/* Findings on the GPUs: whether the driver starts and shows one. */
#pragma once

#include "choose/plan.h"

void check_start(struct plan *plan, struct list *findings);
