/* Commands and settings as data, so that each shell can have them in its own words. */
#pragma once

#include "base/text.h"

enum shell { SHELL_SH, SHELL_FISH, SHELL_POWERSHELL, SHELL_CMD };

enum step_kind {
    STEP_RUN,
    STEP_EVALUATE, /* runs the command, and takes what it prints as a script */
    STEP_SET,
    STEP_PUT_FIRST, /* in a search path that is set */
};

struct step {
    enum step_kind kind;
    struct list words;
    const char *input; /* a line for the command to read */
    struct variable variable;
};

/* Steps (of struct step) as one line to paste, which stops at a step that fails. */
const char *script_as_line(struct list steps, enum shell shell);
