/* The rest of the chosen toolkit: which rows of tables/libraries.h builds can use, and where. */
#pragma once

#include "choose/plan.h"
#include "tables/libraries.h"

struct toolkit_library {
    const struct library_row *row;
    const char *lack; /* why it is absent, and which package has it; or NULL. Then no path is set */
    const char *header_folder;
    const char *file;    /* NULL for one that is linked as the driver is */
    bool is_assembled;   /* an assembled toolkit would hold it */
    const char *runpath; /* the folder that a program must be led to, or NULL */
};

/* One for each row. */
struct list plan_libraries(struct plan *plan);

/* Why a packaged description has no such component. */
const char *lack_of_package(const char *component);
