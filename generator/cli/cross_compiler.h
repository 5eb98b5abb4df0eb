/* A CC that builds for another processor says which system is to be described. */
#pragma once

#include "cli/options.h"

/* Adds the --target and --root that it stands for, unless the options name a system themselves.
 * It exits where CUDA does not run on that processor. */
void follow_cross_compiler(struct options *options);
