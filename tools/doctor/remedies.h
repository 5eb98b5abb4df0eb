/* The exact fix for each remedy that the generator's checks name. */
#pragma once

#include "check/tools.h"

void add_exact_fix(struct plan *plan, struct remedy remedy, struct finding *finding);

/* Puts first a cuda-compat that runs this release; NULL where none is installed. */
const struct fix *fix_by_compat(struct plan *plan, int release);
