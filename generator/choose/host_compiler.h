/* A C++ compiler that the chosen nvcc accepts. */
#pragma once

#include "choose/plan.h"
#include "formats/headers.h"
#include "survey/compilers.h"

struct host_compiler {
    const struct compiler *accepted; /* NULL where none is known to be */
    const struct compiler *refused;  /* a default compiler that nvcc refuses */
    struct compiler_limits limits;
};

const struct host_compiler *plan_host_compiler(struct plan *plan);
/* Of struct variable: what makes builds use this C++ compiler for CUDA. */
struct list compiler_settings(struct plan *plan, const char *path);
