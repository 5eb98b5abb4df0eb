#pragma once

#include <cuda.h>

/* The CUDA_VERSION of the cuda.h that the library was compiled with. */
int devices_cuda_version(void);

/* Starts the driver, and gives its first GPU. */
CUresult devices_first(CUdevice *device);
