/* Whether this build of PyTorch serves the drivers and GPUs, and which would; and whether it gets
 * its own libraries. */
#pragma once

#include "choose/plan.h"
#include "common/load_graph.h"
#include "formats/snapshots.h"
#include "survey/torch.h"
#include "tables/releases.h"

struct torch_fit {
    enum { TORCH_FITS, TORCH_WITHOUT_CUDA, TORCH_LACKS_GPU, TORCH_NEEDS_NEWER_DRIVER } kind;
    const struct gpu *gpu; /* the one that it has no code for */
};

/* It fits where there is nothing to tell against it. */
struct torch_fit torch_fit(struct plan *plan);
/* The best build that serves every GPU and driver, or NULL. */
const struct torch_build *torch_build_to_install(struct plan *plan);
/* Whether, with the newest driver, some build of the installed version would serve every GPU. */
bool newer_driver_helps_torch(struct plan *plan);
/* Whether that build was no longer made for the version of PyTorch that is installed. */
bool torch_build_is_older(const struct torch_build *build, struct torch installed);

/* What the loader would bring in for it in this shell; with no root where it has no library for
 * CUDA. */
struct load_graph torch_graph(struct plan *plan, struct load_context *context);
/* The folders of its own libraries that LD_LIBRARY_PATH hides behind copies that will not do. */
struct list torch_shadowed_folders(struct plan *plan);

/* Of struct arch: the code that it has; none where its files do not say. */
struct list torch_architectures(struct survey *survey, struct torch torch);

#define TORCH_LIBRARY "torch/lib/libtorch_cuda.so"
