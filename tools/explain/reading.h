/* The error that ended a log, and what it is about where no known message says. */
#pragma once

#include "explain/cause.h"

/* The error that most likely ended it, or NULL. */
const struct passage *final_error(const struct log *log);
/* With only what the log shows. NULL where that error is about nothing of CUDA's. */
struct cause *read_final_error(const struct log *log);

/* For a compiler's error: the path of its file, or NULL. */
const char *file_of_error(const struct passage *error);
