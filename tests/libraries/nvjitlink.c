/* The header gives each function the release in its name, so no other release would link. */
#include <nvJitLink.h>

int main(void)
{
    nvJitLinkHandle handle;
    const char *options[] = {"-arch=sm_80"};
    return nvJitLinkCreate(&handle, 1, options) || nvJitLinkDestroy(&handle);
}
