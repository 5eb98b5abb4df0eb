/* The commands doctor, check and json. Each returns the exit status. */
#pragma once

#include "cli/options.h"

int command_doctor(const struct options *options);
int command_check(const struct options *options);
int command_json(const struct options *options);
