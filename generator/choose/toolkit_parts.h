/* Which parts a toolkit has, and where builds get them. */
#pragma once

#include "choose/plan.h"
#include "survey/toolkit.h"

/* The libraries that the active Python's wheels add to it */

struct wheel_libraries {
    struct list headers, libraries; /* of struct named_file */
    struct list packages;           /* the names of the wheels that they come from */
    const char *site;
};

const struct wheel_libraries *wheel_libraries_for(struct plan *plan, const struct toolkit *toolkit);
/* The folder in which builds will find a header: the toolkit's, a wheel's, or for a library such
 * as cuDNN the one that its package manager uses. NULL where there is none. */
const char *header_folder(struct plan *plan, const struct toolkit *toolkit, const char *name);
/* Stands for whichever wheels may add to the toolkit; NULL where none may. */
const char *wheel_environment(struct plan *plan, const struct toolkit *toolkit);

/* The parts that it lacks, as far as its files show */

/* Those of the `wanted` headers that builds would not find. With no toolkit, that is all. */
struct list missing_headers(struct plan *plan, const struct toolkit *toolkit, struct list wanted);
/* "nvcc", "cicc", "ptxas" and "crt/". */
struct list missing_compiler_parts(struct survey *survey, const struct toolkit *toolkit);

/* Whether builds can use it as it lies, and where its libraries are */

/* Whether they need a folder of links to see it as NVIDIA's installer would have laid it out. */
bool needs_assembly(struct plan *plan, const struct toolkit *toolkit);
/* Whether its own nvcc would miss headers or libraries that the one in that folder finds. */
bool needs_assembled_nvcc(struct plan *plan, const struct toolkit *toolkit);

/* The folders of its own libraries. */
struct list library_folders(struct survey *survey, const struct toolkit *toolkit);
/* Those that a program must be led to in order to start. */
struct list folders_unknown_to_loader(struct plan *plan, const struct toolkit *toolkit);
/* Those of them that may be written into a built file as they are. */
struct list runtime_folders(struct plan *plan, const struct toolkit *toolkit);

/* Of its parts, those that only the user's variables or options have shown. */
struct list named_parts_of(const struct toolkit *toolkit);
