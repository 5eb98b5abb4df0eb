/* Findings on the toolkit itself: whether it is whole, of one release, and compiles. */
#pragma once

#include "choose/plan.h"
#include "doctor/trial.h"

/* By the trial compile where there is one, and else by files. */
void check_compiling(struct plan *plan, struct list *findings);
/* Why the chosen toolkit failed a trial, for a caller that has made its own. */
void judge_failure(struct plan *plan, const struct trial *trial, struct list *findings);
/* Whether it failed for lack of a part or by mixing releases, so that a whole one would pass. */
bool is_toolkits_fault(struct plan *plan, const struct trial *trial);

/* The parts that it lacks, or that there is no toolkit. */
void check_toolkit(struct plan *plan, struct list *findings);
