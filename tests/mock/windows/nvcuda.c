/* A Windows driver without hardware. $MOCK_DRIVER is "12060 8.6", "12060 0.0" for no GPU, or
 * "hang". */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#define EXPORT __declspec(dllexport)

static int field(int index)
{
    int fields[3] = {0};
    return sscanf(getenv("MOCK_DRIVER"), "%d %d.%d", fields, fields + 1, fields + 2) == 3
               ? fields[index]
               : 0;
}

EXPORT int cuDriverGetVersion(int *result)
{
    *result = field(0);
    return 0;
}

EXPORT int cuInit(unsigned flags)
{
    (void)flags;
    const char *setting = getenv("MOCK_DRIVER");
    if (setting && strcmp(setting, "hang") == 0)
        Sleep(60000);
    return field(1) ? 0 : 100;
}

EXPORT int cuDeviceGetCount(int *result)
{
    *result = 1;
    return 0;
}

EXPORT int cuDeviceGet(int *device, int ordinal)
{
    *device = ordinal;
    return 0;
}

EXPORT int cuDeviceGetName(char *name, int size, int device)
{
    return snprintf(name, (size_t)size, "Mock GPU %d", device) < 0;
}

EXPORT int cuDeviceGetPCIBusId(char *address, int size, int device)
{
    return snprintf(address, (size_t)size, "0000:%02X:00.0", device + 1) < 0;
}

EXPORT int cuDeviceGetAttribute(int *result, int attribute, int device)
{
    (void)device;
    *result = field(attribute == 75 ? 1 : 2);
    return 0;
}

EXPORT int cuMemFree_v2(unsigned long long pointer)
{
    return pointer != 0;
}

/* CUDA 13's cuda.lib is a loader, which gets every function from here. */
EXPORT int cuGetProcAddress(const char *name, FARPROC *function)
{
    *function = GetProcAddress(GetModuleHandleA("nvcuda.dll"), name);
    return 0;
}

EXPORT int cuGetProcAddress_v2(const char *name, FARPROC *function)
{
    return cuGetProcAddress(name, function);
}
