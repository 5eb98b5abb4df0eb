/* The options of `run` hold for this program's own calls beneath it, unless those say otherwise. */
#pragma once

#include "cli/options.h"

#define INHERITED_OPTIONS "CUDA_DRIVER_CONFIG_OPTIONS"

void inherit_options(struct options *options);
/* The value for INHERITED_OPTIONS, or NULL. `nodes_file` stands for every --for, as a pipe can be
 * read only once. */
const char *options_to_pass_on(const struct options *options, const char *nodes_file);
