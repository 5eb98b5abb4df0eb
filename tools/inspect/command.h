/* The command inspect. It returns the exit status. */
#pragma once

#include "cli/options.h"

int command_inspect(const struct options *options);
