/* The files of a toolkit, wherever its packages have put them. */
#pragma once

#include "choose/plan.h"
#include "survey/toolkit.h"

/* Of struct named_file: all that is in a folder, but for what an assembled toolkit makes itself. */
struct list folder_contents(struct survey *survey, const char *folder);
/* Adds those of a folder's contents that are CUDA's. */
void add_cuda_files(struct survey *survey, const struct toolkit *toolkit, const char *folder,
                    struct list *files);
/* A conda environment or a distribution keeps all its packages in one bin/, include/ and lib/. */
bool is_shared_folder(const struct toolkit *toolkit, const char *folder);
/* Of struct named_file: its own libraries and those that the wheels add, with no libcuda. Of two
 * with one name, the first counts. */
struct list toolkit_libraries(struct plan *plan, const struct toolkit *toolkit);
