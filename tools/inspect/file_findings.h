/* The findings of many files, grouped so that each cause is reported once, with its packages. */
#pragma once

#include "check/findings.h"
#include "inspect/inspected_file.h"

struct file_findings {
    struct list all;
    struct table by_key;
};

/* `words` follow the first file's name. Findings with the same kind and key are one. */
void add_file_finding(struct file_findings *findings, const struct finding_kind *kind,
                      const char *key, const struct inspected_file *file, const char *words,
                      const struct fix *fix);
/* For a wheel or a folder that cannot be opened. */
void add_unopened(struct file_findings *findings, const char *path,
                  const struct obstacle *obstacle);
/* Of struct finding. */
struct list grouped_findings(const struct file_findings *findings);
