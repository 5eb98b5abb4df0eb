/* What `doctor` puts into a report: all findings, the verdicts, and each candidate that was seen.
 */
#pragma once

#include "describe/report.h"

/* The list of toolkits ends at the chosen one. */
void examine_plan(struct plan *plan, struct report *report);
/* Goes on with the search for toolkits, in order to list all. */
void list_all_toolkits(struct plan *plan, struct report *report);

/* Adds findings that only the command could make. */
void add_findings(struct report *report, struct list findings);
