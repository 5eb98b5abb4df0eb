/* Fixes that complete, select or install a toolkit, fitted to how this machine got its CUDA.
 * `files` are headers and programs, as tables/components.h knows them. */
#pragma once

#include "check/fix.h"
#include "survey/toolkit.h"

/* At the toolkit's own release, unless other fixes move it to a better one. */
const struct fix *fix_by_adding(struct plan *plan, const struct toolkit *toolkit,
                                struct list files);
/* Brings these packages of the chosen conda toolkit to its release, or all to a better one. */
const struct fix *fix_by_aligning(struct plan *plan, struct list packages);
/* Brings NVRTC's wheel to the chosen toolkit's release; NULL where PyTorch needs it as it is. */
const struct fix *fix_by_aligning_nvrtc(struct plan *plan);
/* Gets a toolkit that meets the requirements and has these files, where none is chosen. */
const struct fix *fix_by_getting(struct plan *plan, struct list files);
/* Changes to a toolkit without these drawbacks; NULL where each would be worse in another way. */
const struct fix *fix_by_other_toolkit(struct plan *plan, unsigned unwanted);
const struct fix *fix_by_using(struct plan *plan, const struct toolkit *toolkit);

/* Makes its nvcc the first on PATH. */
const struct fix *fix_by_nvcc_on_path(struct plan *plan, const struct toolkit *toolkit);
/* Another that is installed, is no worse, and passes the trial compile; or NULL. */
const struct toolkit *toolkit_that_compiles(struct plan *plan);

/* The decisions behind those fixes, which --install shares */

/* The best one for the request, though it may not meet the requirements. */
int release_to_get(struct plan *plan);
/* One that has an nvcc among its wheels, and is no worse than that one; or 0. */
int release_for_pip(struct plan *plan, int release);
/* The prefix of the active environment, where this release may go into it; or NULL. */
const char *virtualenv_for(struct plan *plan, int release);
const char *conda_environment_for(struct plan *plan, int release);
/* Those of the files that it has not got, and any that an installer has left unfinished. */
struct list files_lacking(struct plan *plan, const struct toolkit *toolkit, struct list files);
/* By the package manager that installed it. NULL where that is not known, or has not got them. */
const struct fix *fix_in_place(struct survey *survey, const struct toolkit *toolkit,
                               struct list files);
