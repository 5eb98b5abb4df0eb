/* What -lcuda is to find. */
#pragma once

#include "choose/plan.h"

struct link {
    enum link_kind kind; /* LINK_ANY where nothing can be linked */
    const char *library; /* NULL for a file that is yet to be made */
};

const struct link *plan_link(struct plan *plan);
/* The driver's own NVML, where -lnvidia-ml is to find that and no stub; or NULL. */
const char *plan_real_nvml(struct plan *plan);
/* The API that is compiled against: cuda.h's, or the driver's where there is no toolkit. */
int plan_version(struct plan *plan);
