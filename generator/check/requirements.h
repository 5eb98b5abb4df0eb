/* Findings that stop a description from being written or used. */
#pragma once

#include "check/findings.h"

extern const char *const need_names[NEED_COUNT];

/* A stated requirement that cannot be met, or NULL. This looks only at what was asked for. */
const struct finding *unmet_requirement(struct plan *plan);
/* One of those that no toolkit would meet, or NULL. */
const struct finding *unmet_by_machine(struct plan *plan);
/* The same as the first, or the lack of anything to link. */
const struct finding *plan_refusal(struct plan *plan);
/* Why that is absent, or NULL where it is present. */
const struct finding *missing_need(struct plan *plan, enum need need);

/* Findings on a written description. `changes` are those of describe/changes.h, and with none each
 * gives NULL. `invocation` is the call that wrote it. */

const struct finding *stale_description(const struct invocation *invocation, const char *prefix,
                                        struct list changes);
/* `reason` is a sentence, or NULL. */
const struct finding *unmet_by_description(const char *reason);
