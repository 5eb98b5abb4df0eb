/* The commands. Each returns the exit status. */
#pragma once

#include "cli/options.h"

/* describing.c */
int command_generate(const struct options *options);
int command_get(const struct options *options);
int command_snapshot(const struct options *options);
/* examining.c */
int command_json(const struct options *options);
int command_check(const struct options *options);
int command_doctor(const struct options *options);
/* building.c */
int command_env(const struct options *options);
int command_run(const struct options *options);
/* inspecting.c */
int command_inspect(const struct options *options);
/* cleaning.c */
int command_clean(const struct options *options);
