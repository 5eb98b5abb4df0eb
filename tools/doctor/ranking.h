/* The ranking of choose/toolkit.h as a fix uses it: with PyTorch's release counted even where no
 * option asks for it, and for releases that are not installed. */
#pragma once

#include "choose/plan.h"
#include "survey/toolkit.h"

/* All that stands against an installed toolkit. */
unsigned all_drawbacks(struct plan *plan, const struct toolkit *toolkit);
/* All that would stand against a whole toolkit of this release. */
unsigned release_drawbacks(struct plan *plan, int release);
/* The best release from `lowest` up, of those in the table and those that PyTorch, a toolkit, the
 * driver or --cuda names. Of equals, it is the nearest to `near`. */
int best_release(struct plan *plan, int lowest, int near);
