#include <cublas_v2.h>

int main(void)
{
    int minor = -1;
    return cublasGetProperty(MINOR_VERSION, &minor) || minor != CUBLAS_VER_MINOR;
}
