/* Which of NVIDIA's libraries a requirement would install, judged by its name and its versions. For
 * libcudart.so.13, the answers are:
 *
 *   yes      nvidia-cuda-runtime, cuda-toolkit[cudart]==13.*
 *   assumed  torch>=2.6, since a version that it allows has a build for CUDA 13
 *   no       nvidia-cuda-runtime-cu12, cuda-toolkit, torch==2.8.0
 *   unknown  torchvision, since it may require a package that has the library
 *
 * The answer is also unknown for a later CUDA than common/library_wheels.c lists. */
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
