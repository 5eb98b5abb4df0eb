/* A C++ compiler that the chosen nvcc accepts. */
#pragma once

#include "choose/plan.h"
#include "formats/headers.h"
#include "survey/compilers.h"

enum compiler_problem { NO_PROBLEM, IS_ABSENT, LACKS_CXX, IS_TOO_NEW, BREAKS_NVCC, IS_REFUSED };

/* What this toolkit's nvcc has against a compiler. */
enum compiler_problem compiler_problem(struct survey *survey, const struct toolkit *toolkit,
                                       const struct compiler *compiler);
/* The newest version of this compiler's family that is accepted; 0 where that is not known. */
int limit_for(struct compiler_limits limits, const struct compiler *compiler);

struct host_compiler {
    const struct compiler *used;     /* by nvcc itself; NULL where there is no nvcc to run */
    const struct compiler *accepted; /* NULL where none is known to be */
    struct list refused; /* of those that nvcc, CMake and PyTorch would use, in that order */
};

const struct host_compiler *plan_host_compiler(struct plan *plan);
/* Whether `run` may replace the refused ones: another is accepted, and the user has named none of
 * them for CUDA's sake. */
bool compiler_may_be_replaced(const struct host_compiler *choice);
