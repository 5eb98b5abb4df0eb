/* What the compilers of this shell really do, found by trying them. */
#pragma once

#include "survey/attempt.h"

/* Whether this machine's compilers may be tried, and build for the target. */
bool may_try_compilers(const struct survey *survey);

/* The trial compile: whether this shell's compiler makes an object file of a few lines of CUDA */

struct trial {
    struct attempt result;
    const char *compiler; /* as it was called: nvcc, or the clang that CUDACXX names */
    const char *launcher; /* such as sccache, or NULL. A trial that fails without it too has none */
    const char *variable; /* the one that names the launcher or clang, or NULL */
};

/* Starts it early, so that the driver can be asked meanwhile. survey_trial() must follow. */
void start_trial(struct survey *survey, const struct toolkit *toolkit);
/* NULL where there is no compiler, or none may be tried. */
const struct trial *survey_trial(struct survey *survey, const struct toolkit *toolkit);
/* The same kernel through the toolkit's own nvcc, with these flags, whatever --probe says.
 * Its answer is not remembered. */
const struct trial *try_nvcc(const struct survey *survey, const struct toolkit *toolkit,
                             struct list flags);
/* The word of CUDACXX that is clang, or NULL. */
const char *named_clang(const struct survey *survey);

/* What the user's own C compiler does with the driver API */

struct c_compiler {
    const char *path;          /* NULL where there is none */
    const char *problem;       /* completes "cc ...", where it links no program at all; or NULL */
    struct attempt plain_link; /* with -lcuda alone */
    const char *header;        /* the cuda.h that it finds with no flag, or NULL */
    int header_version;
};

/* NULL where it may not be tried. */
const struct c_compiler *survey_c_compiler(struct survey *survey);
/* Links a call of the driver with -lcuda from this folder. The compiler must have no problem. */
struct attempt survey_link(struct survey *survey, const char *folder);
