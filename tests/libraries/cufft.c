#include <cufft.h>

int main(void)
{
    int minor = -1;
    return cufftGetProperty(MINOR_VERSION, &minor) || minor != CUFFT_VER_MINOR;
}
