/* The error that ended a log, and what it is about where no known message says. It is read in one
 * of three ways:
 *
 * - By its words, which sentence.c reads. They must be English.
 * - By the name that a compiler misses, if api_names.def has it. Any other name is taken for a
 *   mistake in the source.
 * - By its place. An error of nvcc's inside the host compiler's own headers means that the two
 *   compilers do not fit.
 *
 * A reading that the log or this machine disproves is dropped. For example, a removed name is no
 * cause where the toolkit still has it. */
#pragma once

#include "explain/cause.h"

/* The error that most likely ended it, or NULL. */
const struct passage *final_error(const struct log *log);
/* With only what the log shows. NULL where that error is about nothing of CUDA's. */
struct cause *read_final_error(const struct log *log);

/* For a compiler's error: the path of its file, or NULL. */
const char *file_of_error(const struct passage *error);
