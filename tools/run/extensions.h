/* What `run` adds for the build of a PyTorch extension. Such a build takes no flags from outside,
 * so a script in front of its compilers changes them: see run/compiler_wrapper.sh. */
#pragma once

#include "run/setup.h"

/* It adds nothing unless the command may build one, and there is a PyTorch for CUDA. */
void set_up_extensions(struct plan *plan, const struct description *description,
                       struct build_setup *setup);
