/* Findings on a host compiler that nvcc will not work with, and their fixes. */
#pragma once

#include "check/fix.h"
#include "survey/compilers.h"

/* Names a host compiler that nvcc accepts, installing one if need be. */
const struct fix *fix_by_other_compiler(struct plan *plan);

/* A sentence to end the message on a compiler that nvcc refuses, or nothing. */
const char *compiler_alternatives(struct plan *plan, const struct compiler *refused);

/* Whether it has the build rules of the chosen toolkit. */
void check_visual_studio(struct plan *plan, struct list *findings);
