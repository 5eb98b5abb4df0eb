/* The command explain. It returns the exit status. */
#pragma once

#include "cli/options.h"

int command_explain(const struct options *options);
