/* All the findings on a plan, and the answers that `doctor` opens with: what was tried, made worse
 * by those findings. */
#pragma once

#include "check/findings.h"
#include "describe/report.h"

/* The findings */

/* Every finding, errors first: a requirement that is not met, and those of the next two. */
struct list plan_findings(struct plan *plan);
/* On the drivers and GPUs alone. */
struct list machine_findings(struct plan *plan);
/* The same, where all that uses the driver was linked with --link lazy. */
struct list lazy_machine_findings(struct plan *plan);
/* On the chosen toolkit, and on how it suits them and this shell. */
struct list toolkit_findings(struct plan *plan);

/* The verdicts */

struct verdicts plan_verdicts(struct plan *plan, struct list findings);
/* Whether the drivers are known to start, before any finding. */
struct verdict start_as_tried(struct plan *plan);
/* Makes each answer as bad as the findings that bear on it. */
void apply_findings(struct verdicts *verdicts, struct list findings);
/* The finding behind the first No; else the gravest that calls for action; or NULL. */
const struct finding *leading_finding(struct list findings, const struct verdicts *verdicts);
