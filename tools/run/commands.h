/* The commands run and env. Each returns the exit status. */
#pragma once

#include "cli/options.h"

int command_run(const struct options *options);
int command_env(const struct options *options);
