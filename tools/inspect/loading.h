/* Whether the files of a set would load. */
#pragma once

#include "inspect/file_set.h"

/* Also adds the libraries that they need to the set. */
void check_files_load(struct file_set *set);
