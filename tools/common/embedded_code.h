/* The GPU code and the CUDA runtime that a compiled file holds. */
#pragma once

#include "common/fatbin.h"
#include "survey/binary.h"

/* Of an ELF file, an archive, a cubin or a bare fat binary. `whole` is cleared where an archive is
 * cut off. */
struct gpu_code binary_gpu_code(const struct binary *binary, bool *whole);
bool is_cubin(const struct binary *binary);
/* The major version of a CUDA runtime that is linked into it, from 11 on; or 0. This is slow. */
int static_runtime_major(const struct binary *binary);
