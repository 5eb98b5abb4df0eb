/* What the compilers of this shell really do, found by trying them. */
#pragma once

#include "choose/plan.h"
#include "survey/attempt.h"

/* Whether this machine's compilers may be tried, and build for the target. */
bool may_try_compilers(const struct survey *survey);

/* The trial compile: whether this shell's compiler makes an object file of a few lines of CUDA */

struct trial {
    struct attempt result;
    const char *compiler; /* as it was called: nvcc, or the clang that CUDACXX names */
    const char *launcher; /* such as sccache, or NULL. A trial that fails without it too has none */
    const char *variable; /* the one that names the launcher or clang, or NULL */
    const char
        *error_in_shell; /* of the nvcc on PATH, where only the assembled one passed; or NULL */
};

/* Starts it early, so that the driver can be asked meanwhile. survey_trial() must follow. */
void start_trial(struct plan *plan, const struct toolkit *toolkit);
/* NULL where there is no compiler, or none may be tried. */
const struct trial *survey_trial(struct plan *plan, const struct toolkit *toolkit);
/* The same kernel through the nvcc that a description would name, with these flags, whatever
 * --probe says. Its answer is not remembered. */
const struct trial *try_nvcc(struct plan *plan, const struct toolkit *toolkit, struct list flags);
/* Its path in this shell. A name that leads nowhere stays, and then fails as it would in a build.
 */
const char *program_called(struct survey *survey, const char *name);
/* The word of CUDACXX that is clang, or NULL. */
const char *named_clang(const struct survey *survey);
