#include "choose/torch.h"

struct torch plan_torch(struct plan *plan)
{
    if (!plan->torch) {
        plan->torch = NEW(struct torch);
        *plan->torch = survey_torch(plan->survey);
    }
    return *plan->torch;
}
