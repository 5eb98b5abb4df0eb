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

/* NULL where PyTorch is of the chosen toolkit's release, or either is absent. */
const struct finding *torch_mismatch(struct plan *plan);
