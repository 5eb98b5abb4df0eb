/* Which of pip's packages bring which of NVIDIA's shared libraries, and into which folder. */
#pragma once

#include "common/wheel_metadata.h"

struct supplier {
    const char *package;
    const char *folder; /* below site-packages; NULL where it is not known */
    const char *path;   /* of the library, where that package is installed */
};

/* Each takes a library's name as a file asks for it, such as "libcudart.so.13". */

/* Whether the table knows the library. If so, no other package is taken to bring it. */
bool is_in_nvidia_wheels(const char *library);
/* For one that the table knows: whether that major version of CUDA has it under this name. */
bool is_of_cuda(const char *library, int cuda);
/* The wheel to require for it. Its package is NULL where none has that version. */
struct supplier wheel_with(const char *library);
/* Where installing the requirement puts it. The package is NULL where it does not. */
struct supplier supplied_by(const struct requirement *requirement, const char *library);
/* Whether some build of a PyTorch that the requirement allows brings it, and so loads it too. */
bool comes_with_torch(const struct requirement *requirement, const char *library);
/* Whether the requirement may bring it though the table does not say so, as through requirements of
 * its own. A library of NULL stands for one that is not NVIDIA's, and whose name is not known. */
bool may_bring_unlisted(const struct requirement *requirement, const char *library);
