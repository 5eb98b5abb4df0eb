/* The GPU code of compiled files, against the GPUs and drivers that are to run it.
 *
 * - A file passes if the GPU can run any of its machine code or PTX, because libraries choose their
 *   kernels by GPU. A note says where only some of the file's kernels have such code.
 * - A package fails if the GPU can run the code of none of its libraries.
 * - In a wheel, each module that has kernels needs code for every GPU, and so does each library
 *   that the Python code names. Of builds for different releases of CUDA, such as ops_cu12 and
 *   ops_cu13, one is enough.
 * - A linked file's relocatable code is used only if each of its source files has code for the GPU.
 * - GPU code with no kernel in it is ignored. cuFFT has only such code, and makes its kernels at
 *   run time. */
#pragma once

#include "inspect/file_set.h"

/* Of struct gpu: one of each capability among them. */
struct list gpus_to_serve(struct plan *plan);

/* Adds a finding for each file whose code or runtime does not suit them. */
void check_gpu_code(struct file_set *set);
