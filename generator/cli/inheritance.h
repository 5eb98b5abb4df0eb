/* Beneath `run`, its options hold for every command that chooses. A call's own options come first,
 * and FROM_VARIABLE comes last. */
#pragma once

#include "cli/options.h"
#include "formats/settings_record.h"

void inherit_options(struct options *options, const struct settings_record *record);

/* Whether the options as they were typed say otherwise than one that would be inherited. */
bool is_overruled(const struct options *own, enum option inherited);
