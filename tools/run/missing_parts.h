/* What --install finds missing: a whole toolkit, some of its libraries, or a host compiler. */
#pragma once

#include "choose/plan.h"
#include "survey/toolkit.h"

struct missing_parts {
    const struct toolkit *toolkit; /* the one to build with; NULL where none here will do */
    struct list headers;           /* that builds commonly use, and it has not got */
    struct list broken;            /* of struct toolkit: those that are neither used nor added to */
};

/* A toolkit that the user has named is taken even if it is among the broken ones. */
struct missing_parts find_missing_parts(struct plan *plan, struct list broken);
/* Of struct install_plan: those that --install tries for them, in this order. */
struct list plans_for_missing_parts(struct plan *plan, struct missing_parts missing);
/* Whether the chosen nvcc accepts no C++ compiler that is here. */
bool lacks_host_compiler(struct plan *plan);
