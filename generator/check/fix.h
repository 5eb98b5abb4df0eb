/* What to do about a finding: steps for a shell, or advice that needs a person. NULL is nothing. */
#pragma once

#include "choose/plan.h"
#include "formats/script.h"

struct fix {
    const char *advice;   /* sentences */
    struct list steps;    /* of struct step */
    const char *verbatim; /* one or the other, as a stored description has it */
};

PRINTF_LIKE(1) const struct fix *fix_by_advice(const char *pattern, ...);
const struct fix *fix_by_running(struct list words);
/* Under sudo, unless the user is root or may write to `path`, which can be NULL. */
const struct fix *fix_as_root(const char *path, struct list words);
/* NULL unsets. */
const struct fix *fix_by_setting(const char *name, const char *value);
const struct fix *fix_by_putting_first(const char *name, const char *entry);
/* Sets a search path to `value` without that folder. */
const struct fix *fix_by_dropping(const char *name, const char *value, const char *folder);
/* One and then the other. The first may be NULL, and advice stands alone. */
const struct fix *fix_then(const struct fix *first, const struct fix *second);
/* Applies the settings of `env` to the shell, with the options of this call. */
const struct fix *fix_by_settings(const struct invocation *invocation);
const struct fix *fix_by_generating(const struct invocation *invocation, const char *prefix);

/* `run` with the options of this call, before these words. */
const struct fix *fix_under_run(const struct invocation *invocation, struct list command);
/* The same call with --match-torch. */
const struct invocation *matching_torch(const struct invocation *invocation);
/* The same call with --install. */
const struct invocation *installing(const struct invocation *invocation);

/* pip's install under `run --match-torch`, which ends in these words. */
const struct fix *fix_by_building_extension(const struct invocation *invocation, struct list words);

bool is_advice(const struct fix *fix);
/* Whether it changes this shell's variables. */
bool lasts_for_one_shell(const struct fix *fix);
const char *fix_text(const struct fix *fix, enum shell shell);
