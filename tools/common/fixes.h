/* Fixes that only the tools give: those of several steps, and those that call `env` or `run`. */
#pragma once

#include "check/fix.h"

/* One and then the other. The first may be NULL, and advice stands alone. */
const struct fix *fix_then(const struct fix *first, const struct fix *second);
/* Applies the settings of `env` to the shell, with the options of this call. */
const struct fix *fix_by_settings(const struct invocation *invocation);
/* `run` with the options of this call, before these words. */
const struct fix *fix_under_run(const struct invocation *invocation, struct list command);
/* The same call with this option too. */
const struct invocation *with_option(const struct invocation *invocation, const char *name);
/* The same call with --match-torch. */
const struct invocation *matching_torch(const struct invocation *invocation);
/* pip's install under `run --match-torch`, which ends in these words. */
const struct fix *fix_by_building_extension(const struct invocation *invocation, struct list words);
/* Whether it changes this shell's variables. */
bool lasts_for_one_shell(const struct fix *fix);

/* A value of LD_LIBRARY_PATH without the entries that name this folder. */
const char *without_folder(const char *search_path, const char *folder);
