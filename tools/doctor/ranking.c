#include "doctor/ranking.h"

#include "choose/hardware.h"
#include "choose/toolkit.h"
#include "choose/torch.h"
#include "doctor/torch_fit.h"

#include <limits.h>
#include <stdlib.h>

static unsigned torch_drawbacks(struct plan *plan, int release)
{
    if (plan->request.match_torch)
        return 0;
    int torch = plan_torch(plan).cuda;
    /* If this PyTorch must be replaced, match the toolkit to its replacement. */
    if (torch_fit(plan).kind != TORCH_FITS) {
        const struct torch_build *replacement = torch_build_to_install(plan);
        torch = replacement ? replacement->cuda : 0;
    }
    if (!torch || torch == release)
        return 0;
    return release_major(torch) == release_major(release) ? OTHER_TORCH_MINOR : OTHER_TORCH_MAJOR;
}

unsigned all_drawbacks(struct plan *plan, const struct toolkit *toolkit)
{
    return toolkit_drawbacks(plan, toolkit, ALL_DRAWBACKS) |
           torch_drawbacks(plan, toolkit->version);
}

unsigned release_drawbacks(struct plan *plan, int release)
{
    return version_drawbacks(plan, &(struct toolkit){.version = release}, ALL_DRAWBACKS) |
           torch_drawbacks(plan, release);
}

struct best {
    int release;
    unsigned drawbacks;
    int lowest, near; /* as for best_release() */
};

static void weigh(struct plan *plan, struct best *best, int release)
{
    if (release < best->lowest || !release_at_most(release))
        return;
    unsigned drawbacks = release_drawbacks(plan, release);
    bool is_nearer = abs(release - best->near) < abs(best->release - best->near);
    if (drawbacks < best->drawbacks || (drawbacks == best->drawbacks && is_nearer)) {
        best->release = release;
        best->drawbacks = drawbacks;
    }
}

int best_release(struct plan *plan, int lowest, int near)
{
    struct best best = {.drawbacks = UINT_MAX, .lowest = lowest, .near = near};
    for (const struct release *row = release_at_most(INT_MAX); row;
         row = release_at_most(row->cuda - 1))
        weigh(plan, &best, row->cuda);

    weigh(plan, &best, plan_torch(plan).cuda);
    if (plan_toolkit(plan))
        weigh(plan, &best, plan_toolkit(plan)->version);
    for (size_t i = 0; !plan_toolkit(plan) && candidate_toolkit(plan, i); i++)
        weigh(plan, &best, candidate_toolkit(plan, i)->version);
    /* Between two rows, a driver names a release that had no toolkit, such as 12.7. */
    const struct node *node = oldest_driver_node(plan);
    if (node && node->driver_cuda > release_at_most(INT_MAX)->cuda)
        weigh(plan, &best, node->driver_cuda);
    /* So may the start of a range, as in ">12.6". It counts only where nothing else is within. */
    if (best.drawbacks & WRONG_VERSION)
        weigh(plan, &best, plan->request.cuda.low);
    return best.release;
}
