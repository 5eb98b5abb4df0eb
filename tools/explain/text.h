/* The report of `explain`. */
#pragma once

#include "emit/style.h"
#include "explain/explanation.h"

const char *explanation_report(const struct explanation *explanation, struct style style);

const char *explanation_as_json(const struct explanation *explanation, enum shell shell);
