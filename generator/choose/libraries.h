/* The rest of a toolkit: which rows of tables/libraries.h builds can use, and where. */
#pragma once

#include "choose/plan.h"
#include "survey/toolkit.h"
#include "tables/libraries.h"

struct toolkit_library {
    const struct library_row *row;
    const char *lack;    /* why it is absent, or NULL. For one that is absent, no path is set */
    const char *fix;     /* which package brings it */
    const char *refusal; /* what the description then tells a project that asks for it */
    const char *header_folder;
    const char *file;    /* NULL for one that is linked as the driver is */
    bool is_assembled;   /* an assembled toolkit would hold it */
    const char *runpath; /* the folder that a program must be led to, or NULL */
};

/* Of struct toolkit_library, one for each row. The toolkit may be NULL. */
struct list find_libraries(struct plan *plan, const struct toolkit *toolkit, struct list rows);
/* The first of those that the request requires which the toolkit lacks, or NULL. */
const struct toolkit_library *first_absent_library(struct plan *plan,
                                                   const struct toolkit *toolkit);

/* Why a packaged description has no such component. */
const char *lack_of_package(const char *component);
