/* What the kernel module says of each card in its file "information". Reading that file wakes the
 * card, and waits for a lock that no signal interrupts. So it is read in a child process, and only
 * where an answer depends on it. */
#pragma once

#include "formats/snapshots.h"
#include "survey/survey.h"

/* Each string is NULL where the module does not say, or the time ran out. */
struct gpu_details {
    const char *model;
    const char *uuid;   /* GPU-8932f937-... */
    const char *device; /* the path of its node, which need not exist */
    bool excluded;      /* by the module's option NVreg_ExcludedGpus */
};

struct gpu_details survey_gpu_details(struct survey *survey, const struct gpu *gpu);
/* survey_gpus(), each with its model for a name where that is known. */
struct list survey_named_gpus(struct survey *survey);

/* The child is this program again, started with this word and the paths of the files. */
#define DETAILS_COMMAND "--ask-module"
void details_answer(struct list paths);
