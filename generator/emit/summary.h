/* What was chosen, as `generate` prints it. */
#pragma once

#include "describe/choice.h"
#include "describe/report.h"
#include "emit/style.h"

/* A row each for the toolkit, the driver, the GPUs, any stub and the architectures. */
void add_choices(struct text *text, const struct choice *choice, const struct report *report,
                 struct style style);
/* Those rows, and how to use the files under the prefix. */
const char *generate_report(const struct choice *choice, const struct report *report,
                            const char *prefix, struct style style);
