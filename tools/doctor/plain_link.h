/* What becomes of a build that says only -lcuda. */
#pragma once

#include "choose/plan.h"
#include "survey/driver.h"

/* The file that a bare -lcuda would find, or NULL. */
const struct library *linker_find(struct survey *survey);
/* Whether a build that says only -lcuda fails here, though one with our flags would not. */
bool plain_link_fails(struct plan *plan);
