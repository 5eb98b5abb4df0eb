/* Whether the files of a batch would load. */
#pragma once

#include "inspect/batch.h"

/* Also adds the libraries that they need to the batch. */
void check_files_load(struct batch *batch);
