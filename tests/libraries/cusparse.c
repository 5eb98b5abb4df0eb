#include <cusparse.h>

int main(void)
{
    int minor = -1;
    return cusparseGetProperty(MINOR_VERSION, &minor) || minor != CUSPARSE_VER_MINOR;
}
