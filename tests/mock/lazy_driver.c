/* A driver that shows what it was called with. Its functions are those of lazy_calls.h. */
#include "lazy_calls.h"

#include <errno.h>
#include <stdio.h>

/* The loader calls this in the middle of a first call. It passes and returns values in all the
 * registers for arguments, and sets errno, as any real search may. */
int cuDriverGetVersion(int *version)
{
    char text[256];
    double x = *version + 0.25;
    snprintf(text, sizeof text, "%d %d %d %d %d %f %f %f %f %f %f %f %f", 0, 0, 0, 0, 0, x, x, x, x,
             x, x, x, x);
    errno = ENOENT;
    *version = 12040;
    return 0;
}

int cuInit(unsigned flags)
{
    return (int)flags;
}

int cuGetErrorName(int error, const char **text)
{
    *text = "the driver's name";
    return error < 0;
}

int cuGetErrorString(int error, const char **text)
{
    *text = "the driver's words";
    return error < 0;
}

int cuManyIntegers(long a, long b, long c, long d, long e, long f, long g, long h, long i, long j,
                   long k)
{
    printf("%ld %ld %ld %ld %ld %ld %ld %ld %ld %ld %ld\n", a, b, c, d, e, f, g, h, i, j, k);
    return 0;
}

int cuManyReals(float a, double b, int n, double c, double d, double e, double f, double g, float h,
                double i, float j)
{
    printf("%g %g %d %g %g %g %g %g %g %g %g\n", a, b, n, c, d, e, f, g, h, i, j);
    return 0;
}

int cuByValue(struct handle handle, struct pair pair)
{
    printf("%s %g %g\n", handle.bytes, pair.first, pair.second);
    return 0;
}
