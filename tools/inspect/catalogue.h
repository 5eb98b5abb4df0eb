/* The kinds of finding that `inspect` adds to the generator's. */
#pragma once

#include "check/findings.h"

#define FINDING DECLARE_KIND
#include "inspect/catalogue.def"
#undef FINDING
