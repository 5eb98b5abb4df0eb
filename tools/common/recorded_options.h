/* The options that `env` and `run` record with their settings. */
#pragma once

#include "cli/options.h"

/* After `env`, the commands that judge this shell take the toolkit that its settings name. `own`
 * are the options as they were typed. */
void follow_env(struct options *options, const struct options *own,
                const struct settings_record *record);
/* The options for the record. `nodes_file` stands for every --for, as a pipe can be read only once.
 */
struct list options_to_record(const struct options *options, const char *nodes_file);
/* Those of the later of the two commands. */
struct list options_in_force(const struct settings_record *record);
