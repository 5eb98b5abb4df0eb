/* The PyTorch that a toolkit may have to match. */
#pragma once

#include "choose/plan.h"
#include "survey/torch.h"

struct torch plan_torch(struct plan *plan);
