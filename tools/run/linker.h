/* How the builds under `env` and `run` reach the script in front of the linker. */
#pragma once

#include "run/setup.h"

/* It adds nothing where links need no help. The rest of the setup must have been made. */
void set_up_linker_wrapper(struct plan *plan, const struct description *description,
                           struct build_setup *setup);
