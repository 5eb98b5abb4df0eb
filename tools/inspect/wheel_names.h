/* Whether the names of a wheel and of its modules fit the code in them.
 *
 * A module's PyInit_ function must have the name of its file. A file with a tag such as cpython-311
 * must be for the wheel's Python, and a wheel for many Pythons needs builds for at least two.
 *
 * Where a wheel opens libraries by their paths, only the modules that a package always imports are
 * judged. A file that has no PyInit_ function, and that no code imports, is taken to be opened by
 * its path, as PyTorch's operators are. */
#pragma once

#include "inspect/file_set.h"

/* For a module that Python would not find, or could not start, under its file's name. */
void check_module_names(struct file_set *set);

/* For code that is for another processor than the wheel's name says. */
void check_platform_tag(struct file_set *set);
