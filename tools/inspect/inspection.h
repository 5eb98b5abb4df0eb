/* Whether compiled files would load and run. Nothing of them is executed. */
#pragma once

#include "doctor/verdicts.h"
#include "inspect/file_set.h"

struct inspection {
    struct list files; /* of struct inspected_file, in the order given */
    struct list findings;
    struct verdicts verdicts;
    const char *against; /* the GPUs, in words */
};

/* `paths` must exist. `progress` is told each file's turn. */
struct inspection inspect(struct plan *plan, struct list paths, void (*progress)(const char *path));
