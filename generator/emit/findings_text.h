/* Findings in words, wrapped for a person. */
#pragma once

#include "check/findings.h"
#include "emit/style.h"

const char *findings_report(struct list findings, struct style style);

/* The two parts of one. `message` is the finding's own, or the start of it. */
void add_message(struct text *text, const struct finding *finding, const char *message,
                 struct style style);
/* A command is never wrapped. */
void add_fix(struct text *text, const struct fix *fix, struct style style);
