#include <cuda.h>
#include <stdio.h>

int main(void)
{
    int version = 0;
    cuDriverGetVersion(&version);
    printf("Built with CUDA %d, and the driver supports %d\n", CUDA_VERSION, version);
    return 0;
}
