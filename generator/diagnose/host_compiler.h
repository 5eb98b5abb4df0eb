/* Findings on a host compiler that nvcc will not work with, and their fixes. */
#pragma once

#include "check/findings.h"
#include "survey/compilers.h"

/* Names a host compiler that nvcc accepts, installing one if need be. */
const struct fix *fix_by_other_compiler(struct plan *plan);

/* `quotation` is what nvcc said, or empty. */
const struct finding *refused_compiler(struct plan *plan, const struct compiler *refused,
                                       const char *quotation);

/* Whether it has the build rules of the chosen toolkit. */
void check_visual_studio(struct plan *plan, struct list *findings);
