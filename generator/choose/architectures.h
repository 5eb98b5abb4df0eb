/* What to build for. */
#pragma once

#include "choose/plan.h"
#include "survey/toolkit.h"

enum arch_source {
    SOURCE_NONE,
    SOURCE_OPTION,
    SOURCE_SNAPSHOTS,
    SOURCE_ENVIRONMENT,
    SOURCE_GPUS,
    SOURCE_TOOLKIT,
    SOURCE_COUNT
};

struct architectures {
    struct list list; /* of struct arch */
    enum arch_source source;
    const char *variable; /* where the source is the environment */
    bool refused;         /* nvcc would stop at one of them, which a variable has asked for */
};

const struct architectures *plan_architectures(struct plan *plan);

/* None where they are only the toolkit's default, or would stop nvcc: builds keep their own. */
struct list architectures_to_hand_on(struct architectures chosen);

/* Of struct arch: what is built for where nothing says otherwise. */
struct list lowest_of_each_major(struct survey *survey, const struct toolkit *toolkit);

/* The variables by which a user states architectures. The first that is set counts. */
extern const char *const architecture_variable_names[];
/* The value of one of them, or NULL. */
const char *stated_architectures(const char *name);
/* Of struct arch; none where it is unset, or holds no list of architectures. */
struct list architectures_in_variable(struct plan *plan, const char *name);
