/* Runs pip, uv or conda for --install, so that they only add, and leave nothing half done that
 * would count as a toolkit. */
#pragma once

#include "doctor/install_plans.h"

enum install_end {
    INSTALL_DONE,
    INSTALL_FAILED,    /* all is as it was, so another plan may be tried */
    INSTALL_OVERTAKEN, /* another call has been at work there, so the machine needs a new look */
};

/* It exits where it was interrupted, or has left the user's environment unfinished. */
enum install_end carry_out(struct survey *survey, const struct install_plan *install,
                           enum shell shell);
