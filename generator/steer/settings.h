/* The environment variables that steer builds which know nothing of this program. */
#pragma once

#include "steer/steering.h"

struct settings {
    struct list variables; /* of struct variable */
    struct list record;    /* words for ENV_RECORD */
};

/* Expects the user's own environment (see env_restore). `described` is the description's prefix,
 * and `helpers` the folder that helper_tree() gave. */
struct settings make_settings(const struct description *description,
                              const struct steering *steering, const char *described,
                              const char *helpers);
/* Adds the variables that an earlier run changed and this one does not, as the user had them. */
void settings_add_restored(struct settings *settings, struct list names);
const char *settings_as_script(struct settings settings, enum shell shell);
