#include <curand.h>

int main(void)
{
    int minor = -1;
    return curandGetProperty(MINOR_VERSION, &minor) || minor != CURAND_VER_MINOR;
}
