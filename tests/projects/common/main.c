/* Uses CUDA's runtime, libm, and the project's own library, of which the toolkit has a namesake. */
#include <math.h>
#include <stdio.h>

int cudaRuntimeGetVersion(int *version);
int own_nccl(void);

int main(int count, char **arguments)
{
    (void)arguments;
    int version = 0;
    cudaRuntimeGetVersion(&version);
    printf("runtime %d, own %d, %.2f\n", version, own_nccl(), sin(count));
    return 0;
}
