/* Whether the files of a set would load.
 *
 * - A module is loaded as its own environment's Python would load it. Libraries such as libtorch.so
 *   are taken to be loaded already.
 * - An environment holds optional parts. So a library that is missing there is only a note, unless
 *   it is CUDA's and a module or a program needs it. doubt_about_use() then tells an error from a
 *   warning.
 * - A program that lacks only a lazily bound function starts, so its answer is Unknown.
 * - The answer is also Unknown for a program that names another loader than the system's. */
#pragma once

#include "inspect/file_set.h"

/* Also adds the libraries that they need to the set. */
void check_files_load(struct file_set *set);
