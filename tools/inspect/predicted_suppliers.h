/* Which of NVIDIA's libraries a requirement would bring, judged by its name and its versions. */
#pragma once

#include "common/library_wheels.h"
#include "inspect/wheel_metadata.h"

/* Each takes a library's name as a file asks for it, such as "libcudart.so.13". */

/* Where installing the requirement puts it. The package is NULL where it does not. */
struct supplier supplied_by(const struct requirement *requirement, const char *library);
/* Whether some build of a PyTorch that the requirement allows brings it, and so loads it too. */
bool comes_with_torch(const struct requirement *requirement, const char *library);
/* Whether the requirement may bring it though the table does not say so, as through requirements of
 * its own. A library of NULL stands for one that is not NVIDIA's, and whose name is not known. */
bool may_bring_unlisted(const struct requirement *requirement, const char *library);
