/* What the user's own C compiler does with the driver API, found by trying it. */
#pragma once

#include "describe/description.h"
#include "survey/attempt.h"

struct c_compiler {
    struct list command;       /* with the flags that CC holds */
    const char *path;          /* NULL where there is none */
    const char *problem;       /* completes "cc ...", where it links no program at all; or NULL */
    struct attempt plain_link; /* with -lcuda alone */
    const char *header;        /* the cuda.h that it finds with no flag, or NULL */
    int header_version;
};

/* NULL where it may not be tried. */
const struct c_compiler *survey_c_compiler(struct survey *survey);
/* Builds a program with cuda.h and the flags of a description, whose folders must be written. The
 * compiler must have no problem. */
struct attempt survey_link(struct survey *survey, const struct description *description);
