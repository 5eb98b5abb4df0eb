/* Works out the whole setup: the toolkit, the architectures, linking and loading. */
#pragma once

#include "run/setup.h"

/* Further files are to go to that place, and scripts under that prefix. */
struct build_setup make_setup(struct plan *plan, const struct description *description,
                              struct build_command command, struct place place,
                              const char *script_prefix);
