#include "doctor/ranking.h"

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

int best_release(struct plan *plan, int lowest, int near)
{
    int best = 0;
    unsigned least = UINT_MAX;
    for (const struct release *row = release_at_most(INT_MAX); row && row->cuda >= lowest;
         row = release_at_most(row->cuda - 1)) {
        unsigned drawbacks = release_drawbacks(plan, row->cuda);
        bool nearer = abs(row->cuda - near) < abs(best - near);
        if (drawbacks < least || (drawbacks == least && nearer)) {
            least = drawbacks;
            best = row->cuda;
        }
    }
    return best;
}
