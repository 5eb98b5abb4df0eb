/* What `doctor` prints. */
#pragma once

#include "describe/choice.h"
#include "describe/report.h"
#include "emit/style.h"

const char *doctor_report(const struct choice *choice, const struct report *report,
                          struct style style);
