#include <cusolverDn.h>

int main(void)
{
    int minor = -1;
    return cusolverGetProperty(MINOR_VERSION, &minor) || minor != CUSOLVER_VER_MINOR;
}
