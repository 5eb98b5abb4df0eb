/* The version checks. Those of the toolkit against drivers and GPUs are in check/compatibility.h.
 */
#pragma once

#include "check/findings.h"
#include "survey/compilers.h"

/* All of them, errors first. */
struct list version_findings(struct plan *plan);

/* Some of them, for `doctor` to put among its own. A `quotation` is what nvcc said, or empty. */

/* NULL where the parts of the chosen toolkit are of one release. */
const struct finding *mixed_toolkit(struct plan *plan, const struct finding_kind *kind,
                                    const char *quotation);
const struct finding *refused_compiler(struct plan *plan, const struct compiler *refused,
                                       const char *quotation);
/* PyTorch against the drivers, the GPUs and the toolkit. */
void check_torch_versions(struct plan *plan, struct list *findings);

/* "cu126" */
const char *torch_build_name(int release);
