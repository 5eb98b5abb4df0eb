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
/* Changes to a toolkit without these drawbacks; NULL where each would be worse in another respect.
 */
const struct fix *fix_by_other_toolkit(struct plan *plan, unsigned unwanted);
/* Leads builds to one that is installed. */
const struct fix *fix_by_using(struct plan *plan, const struct toolkit *toolkit);

/* Makes its nvcc the first on PATH. */
const struct fix *fix_by_nvcc_on_path(struct plan *plan, const struct toolkit *toolkit);
/* Another that is installed, is no worse, and passes the trial compile; or NULL. */
const struct toolkit *toolkit_that_compiles(struct plan *plan);
