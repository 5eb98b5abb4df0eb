/* How the builds under `env` and `run` reach the script in front of the linker. */
#pragma once

#include "run/offer.h"

/* It adds nothing where links need no help. The rest of the offer must have been made. */
void offer_linker_wrapper(struct plan *plan, const struct description *description,
                          struct offer *offer);
