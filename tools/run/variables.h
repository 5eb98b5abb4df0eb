/* The environment variables that lead builds to CUDA, though they know nothing of this program. */
#pragma once

#include "formats/settings_record.h"
#include "run/setup.h"

struct settings {
    struct list variables; /* of struct variable */
    struct settings_record record;
    struct list notices; /* sentences for the user */
};

/* By the rows of common/builds.h. Any earlier settings must have been undone. */
struct settings make_settings(struct plan *plan, const struct description *description,
                              const struct build_setup *setup);

/* Adds the record. Of the `earlier` variables, those that these settings leave alone go back to
 * what the user had. */
void finish_settings(struct settings *settings, struct list earlier);

const char *settings_as_script(struct settings settings, enum shell shell);
