#include <devices.h>
#include <stdio.h>

int main(void)
{
    printf("Compiled with cuda.h %d, and the library with %d\n", CUDA_VERSION,
           devices_cuda_version());
    CUdevice device;
    char name[256];
    CUresult result = devices_first(&device);
    if (result == CUDA_SUCCESS)
        result = cuDeviceGetName(name, sizeof name, device);
    if (result == CUDA_SUCCESS)
        printf("The first device is %s\n", name);
    else
        printf("No CUDA device (error %d)\n", (int)result);
    return 0;
}
