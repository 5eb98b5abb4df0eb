/* Where to write when there is no --prefix. */
#pragma once

#include "survey/survey.h"

/* For `generate`. */
const char *default_prefix(const struct scope *scope);
/* For `env` and `run`. */
const char *cache_folder(void);
