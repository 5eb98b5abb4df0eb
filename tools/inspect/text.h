/* The report of `inspect`. */
#pragma once

#include "emit/style.h"
#include "inspect/inspection.h"

const char *inspection_report(const struct inspection *inspection, struct style style);

const char *inspection_as_json(const struct inspection *inspection, enum shell shell);
