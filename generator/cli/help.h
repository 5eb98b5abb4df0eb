/* What --help prints. */
#pragma once

#include "cli/option_table.h"

/* Of one command, or for COMMAND_COUNT of the program. */
const char *help_text(enum command command, int width);
