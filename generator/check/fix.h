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
const struct fix *fix_by_step(struct step step);
const struct fix *fix_by_running(struct list words);
/* Under sudo, unless the user is root or may write to `path`, which can be NULL. */
const struct fix *fix_as_root(const char *path, struct list words);
/* NULL unsets. */
const struct fix *fix_by_setting(const char *name, const char *value);
const struct fix *fix_by_putting_first(const char *name, const char *entry);
const struct fix *fix_by_generating(const struct invocation *invocation, const char *prefix);

bool is_advice(const struct fix *fix);
const char *fix_text(const struct fix *fix, enum shell shell);
