/* Which toolkit to compile with. One ranking chooses among those that are installed, and picks the
 * release that a fix installs, so that no advice undoes another. */
#pragma once

#include "choose/plan.h"
#include "survey/toolkit.h"

/* The ranking */

/* What can stand against a toolkit. Each outweighs all before it together, so of two sets of these
 * bits the smaller number is the better toolkit. */
enum drawback {
    OTHER_TORCH_MINOR = 1 << 0, /* without --match-torch, it weighs only on advice */
    LACKS_GPU_FEATURES = 1 << 1,
    PTX_UNUSABLE = 1 << 2,
    UNMATCHED_TORCH_MINOR = 1 << 3, /* under --match-torch */
    OTHER_TORCH_MAJOR = 1 << 4,     /* likewise */
    GPU_UNSERVED = 1 << 5,
    NEEDS_NEWER_DRIVER = 1 << 6,
    DROPS_GPU = 1 << 7,
    CANNOT_BUILD_EXTENSIONS = 1 << 8, /* under --match-torch */
    /* The rest fail a requirement of the user's. */
    LACKS_HEADER = 1 << 9,
    LACKS_NVCC = 1 << 10,
    LACKS_ARCHITECTURE = 1 << 11,
    UNMATCHED_TORCH_MAJOR = 1 << 12,
    WRONG_VERSION = 1 << 13,
};

enum {
    UNMET_REQUIREMENTS =
        LACKS_HEADER | LACKS_NVCC | LACKS_ARCHITECTURE | UNMATCHED_TORCH_MAJOR | WRONG_VERSION,
    CANNOT_RUN = GPU_UNSERVED | NEEDS_NEWER_DRIVER | DROPS_GPU,
    ALL_DRAWBACKS = 2 * WRONG_VERSION - 1,
};

/* Those among `asked` that the toolkit has. The others are not looked into, and so cost nothing. */
unsigned toolkit_drawbacks(struct plan *plan, const struct toolkit *toolkit, unsigned asked);

/* Those that follow from its release alone. */
unsigned version_drawbacks(struct plan *plan, const struct toolkit *toolkit, unsigned asked);
/* 0 where there is none. */
unsigned worst_drawback(unsigned drawbacks);

/* The choice among those that are installed */

/* NULL where there is none, or none meets the requirements. */
const struct toolkit *plan_toolkit(struct plan *plan);

/* The one that --toolkit names, or else all. NULL after the last. */
const struct toolkit *candidate_toolkit(struct plan *plan, size_t index);

/* Those by which the choice is made. Only what the user's options ask about can pass over a toolkit
 * that was found earlier. Any other drawback becomes a finding, so that we go on naming the toolkit
 * that their builds use. */
unsigned deciding_drawbacks(struct plan *plan, const struct toolkit *toolkit);

/* Takes the toolkit of a written description for the chosen one. NULL is none. */
void adopt_toolkit(struct plan *plan, const char *root, struct list parts);

/* The release of the NVRTC that builds get with it from a wheel, or 0. It may differ from the
 * toolkit's, since NVIDIA's wheels do not pin each other. */
int nvrtc_from_wheels(struct plan *plan, const struct toolkit *toolkit);
