/* Gathers the faults of many files, so that each cause is reported once, by package. */
#pragma once

#include "diagnose/subject.h"
#include "diagnose/verdicts.h"

struct causes {
    struct list all;
    struct table by_key;
};

/* `words` follow the first file's name. Faults with the same id and key are one. */
void add_cause(struct causes *causes, enum finding_id id, const char *key,
               const struct subject *subject, const char *words, const struct fix *fix);
struct list causes_as_findings(const struct causes *causes);
