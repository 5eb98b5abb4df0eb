/* The part of the setup that leads builds to the chosen toolkit. The plan must have one. */
#pragma once

#include "run/setup.h"

/* For builds that look for CUDA: its root, its nvcc and a host compiler. */
void set_up_toolkit(struct plan *plan, const struct description *description,
                    struct build_setup *setup);
/* For plain compilers: its headers and libraries. */
void set_up_compilers(struct plan *plan, const struct description *description,
                      struct build_setup *setup);
