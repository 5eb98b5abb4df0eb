/* Findings on the driver: whether programs load one that works, and linkers find it. */
#pragma once

#include "check/findings.h"

/* What the loader gives a program that asks for the driver. */
void check_loading(struct plan *plan, struct list *findings);
/* The same for programs that were linked with --link lazy. */
void check_lazy_loading(struct plan *plan, struct list *findings);
/* The driver itself, and other files that bear its name. */
void check_driver(struct plan *plan, struct list *findings);

/* For a real link with the description's flags, and what the linker said. */
const struct finding *failed_link(struct plan *plan, const char *said);
