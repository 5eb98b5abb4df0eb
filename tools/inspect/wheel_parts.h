/* Which of a wheel's files must load for it to pass --strict. Every module and program must, and so
 * must a library that has kernels or that the Python code names. There are two exceptions:
 *
 * - Of libraries whose paths differ only in numbers, as for two releases of CUDA, one is enough.
 * - A file may be for an extra, which makes the verdict Unknown. Another module must then load, no
 *   package may always import this file, and the wheel's code must look for the library that the
 *   file lacks. That library must come with an extra, or be no part of the toolkit, as NCCL is not.
 *   A module that lacks the CUDA runtime is never taken to be for an extra. */
#pragma once

#include "inspect/wheel_rules.h"

/* Whether the file loads, or for a wheel's whether it would once that is installed. */
bool is_sound(const struct file_set *set, const struct loading *loading);
/* Sets the importance of each struct loading, which are all those of the wheel. */
void weigh_parts_of_wheel(const struct file_set *set, struct list loadings);
