/* The verdicts and findings of a report, in words. */
#pragma once

#include "describe/report.h"
#include "emit/style.h"

/* Errors and warnings, a line each, for scripts. */
const char *findings_as_lines(struct list findings, enum shell shell);

/* The parts of a report, in their order. `questions` is indexed by enum question. */
void add_verdicts(struct text *text, const struct verdicts *verdicts, const char *const questions[],
                  struct style style);
/* The finding that a reader who stops here must have seen, or nothing. It follows the verdicts. */
void add_lead(struct text *text, struct list findings, const struct verdicts *verdicts,
              struct style style);
void add_other_findings(struct text *text, struct list findings, const struct verdicts *verdicts,
                        struct style style);
/* The one thing to do, or the word that there is none. Each No has a finding with a fix. */
void add_last_line(struct text *text, struct list findings, const struct verdicts *verdicts,
                   struct style style);
