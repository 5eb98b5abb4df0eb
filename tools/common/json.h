/* What `json` prints, and the parts that other tools' JSON has in common with it. */
#pragma once

#include "describe/report.h"

enum { JSON_SCHEMA = 1 };

const char *as_json(const char *const values[], struct list nodes, const struct report *report,
                    enum shell shell);

/* NULL is an empty string. */
const char *json_string(const char *value);
/* An item to a line, between "[]" or "{}". */
const char *json_block(const char *brackets, struct list items);
const char *json_verdicts(const struct verdicts *verdicts);
const char *json_findings(struct list findings, enum shell shell);
