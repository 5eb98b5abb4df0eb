/* Findings on their way to the terminal and the exit status. */
#pragma once

#include "check/findings.h"
#include "cli/options.h"
#include "emit/style.h"
#include "os/os.h"

struct style style_for(const struct options *options, enum os_stream stream);
/* To standard error. */
void warn_of(const struct options *options, struct list findings);
/* The same, and exit 1; nothing for NULL. */
void stop_at(const struct options *options, const struct finding *refusal);
