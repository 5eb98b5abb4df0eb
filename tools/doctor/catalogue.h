/* The kinds of finding that `doctor` adds to the generator's. */
#pragma once

#include "check/findings.h"

#define FINDING DECLARE_KIND
#include "doctor/catalogue.def"
#undef FINDING

/* Whether it keeps the driver from loading or starting. A snapshot calls that its node's fault. */
bool stops_driver(const struct finding_kind *kind);
/* Whether some builds fail until the shell has the settings of `env`. */
bool fails_builds_in_this_shell(const struct finding *finding);
