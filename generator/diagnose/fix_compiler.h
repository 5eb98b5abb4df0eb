#pragma once

#include "diagnose/fix.h"

/* Names a host compiler that nvcc accepts, installing one if need be. */
const struct fix *fix_by_other_compiler(struct plan *plan);
