#include "devices.h"

int devices_cuda_version(void)
{
    return CUDA_VERSION;
}

CUresult devices_first(CUdevice *device)
{
    CUresult result = cuInit(0);
    return result == CUDA_SUCCESS ? cuDeviceGet(device, 0) : result;
}
