/* Works out the whole setup, step by step. */
#pragma once

#include "run/setup.h"

/* The caller has filled in the command, `keeps_flags`, the place and the prefix for scripts. */
void set_up_all(struct plan *plan, const struct description *description,
                struct build_setup *setup);
