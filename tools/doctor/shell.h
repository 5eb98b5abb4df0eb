/* Findings on this shell: what its variables say, and whether its builds find the toolkit. */
#pragma once

#include "check/findings.h"

/* Those that name a toolkit or architectures. */
void check_variables(struct plan *plan, struct list *findings);
/* NULL where builds in this shell find the toolkit, or `findings` already say why not. */
const struct finding *needs_settings(struct plan *plan, struct list findings);

/* For the description behind the settings of an earlier `env`. NULL with no changes. */
const struct finding *stale_settings(const struct invocation *invocation, struct list changes);
