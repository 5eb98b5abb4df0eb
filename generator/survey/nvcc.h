/* What nvcc says of itself, and which toolkit a program of that name belongs to. */
#pragma once

#include "survey/survey.h"
#include "survey/toolkit.h"

/* 0 where there is no nvcc, or it does not say. */
int nvcc_version(struct survey *survey, const struct toolkit *toolkit);
/* The same for a program alone. */
int version_of_nvcc(const char *nvcc, double timeout);
/* Its "compute_86" words; empty where it cannot say. */
struct list nvcc_architectures(struct survey *survey, const struct toolkit *toolkit);

/* Whether it is a link to ccache or the like, which calls the next nvcc on PATH. */
bool is_compiler_cache(const char *program);
/* The toolkit's own nvcc behind a link or a script; the program itself where that is not known. */
const char *nvcc_behind(struct survey *survey, const char *program);
/* The folder of its real nvcc, or where that would be. Debian's /usr/bin/nvcc only calls that one.
 */
const char *compiler_folder(const struct toolkit *toolkit);
/* The folder with the compiler proper, or NULL. */
const char *nvvm_folder(const struct toolkit *toolkit);
/* For a cross build: the nvcc that CUDACXX names, or else one of this release that runs here; or
 * NULL. */
const char *host_nvcc(struct survey *survey, int release);
/* The names of the programs that nvcc calls, and that are not where it looks. */
struct list nvcc_missing_tools(const struct toolkit *toolkit);

/* The absolute folder that a line of its nvcc.profile gives this name, or NULL. */
const char *nvcc_profile_folder(const struct toolkit *toolkit, const char *name);
