/* Help, made from the table of options. */
#pragma once

#include "cli/option_table.h"

/* For one command, or with COMMAND_COUNT for all. */
const char *help_text(enum command command, int width);
