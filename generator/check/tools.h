/* The one seam between the generator and the tools that stand on it. The generator finds what is
 * wrong, and says what kind of thing would end it. Only the tools know the command for that. */
#pragma once

#include "check/findings.h"
#include "choose/toolkit.h"

enum remedy_kind {
    GET_ANY_CUDA,
    GET_TOOLKIT,    /* one that meets the requirements, and has the files in `names` */
    ADD_FILES,      /* those in `names`, to `toolkit` */
    ALIGN_PACKAGES, /* those in `names`, with the chosen toolkit's release */
    CHANGE_TOOLKIT, /* to one without `drawback` */
    CHANGE_DRIVER,  /* for one that runs `release`; or the toolkit, for one without `drawback` */
    CHANGE_NVRTC,   /* from `release`, for one that the driver of `node` supports */
    MATCH_KERNEL_MODULE,
    CHANGE_COMPILER,
    GET_PYTORCH,
};

struct remedy {
    enum remedy_kind kind;
    const struct toolkit *toolkit;
    struct list names;
    enum drawback drawback;
    int release;
    const struct node *node;         /* the one with the oldest driver */
    const struct compiler *compiler; /* that nvcc refuses */
};

struct report;
struct options;

struct tools {
    /* Gives the finding its fix, and may add to its message. */
    void (*add_fix)(struct plan *plan, struct remedy remedy, struct finding *finding);
    /* Puts all that `doctor` finds into a report. */
    void (*examine)(struct plan *plan, struct report *report);
    /* May say more on standard error, before the program ends. */
    void (*after_refusal)(const struct options *options, struct plan *plan);
};

/* NULL in the generator alone. The whole program sets it before all else. */
extern const struct tools *tool_hooks;

/* As new_finding(), with the tools' fix for that remedy, or else a sentence of advice. */
PRINTF_LIKE(4)
const struct finding *finding_with_remedy(struct plan *plan, struct remedy remedy,
                                          const struct finding_kind *kind, const char *pattern,
                                          ...);
