/* From options to what the commands work on: a plan, or a written description. */
#pragma once

#include "cli/options.h"
#include "describe/description.h"

/* NULL, with the reason in `problem`, where the prefix has none that can be read. */
struct description *read_description(const char *prefix, const char **problem);
/* The description that --from names, or NULL without that option. */
struct description *read_written(const struct options *options);
/* With `written`, it follows the options that the description records. */
struct plan *start_plan(const struct options *options, const struct description *written,
                        enum probe_mode usual);
bool in_conda_build(void);
