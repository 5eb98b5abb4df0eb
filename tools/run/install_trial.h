/* The trial compile of --install. It takes a second or more, so the cache remembers a pass. */
#pragma once

#include "choose/plan.h"
#include "doctor/trial.h"

/* Has the chosen nvcc compile a kernel, with the host compiler that `run` would give it. NULL where
 * it passes, where the plan has no toolkit, and where --install does not apply. */
const struct trial *failed_install_trial(struct plan *plan);
