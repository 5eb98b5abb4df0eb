/* What -lcuda is to find. */
#pragma once

#include "choose/plan.h"

struct link {
    enum link_kind kind; /* LINK_ANY where nothing can be linked */
    const char *library; /* NULL for a stub that is yet to be made */
};

const struct link *plan_link(struct plan *plan);
/* The API that is compiled against: cuda.h's, or the driver's where there is no toolkit. */
int plan_version(struct plan *plan);
