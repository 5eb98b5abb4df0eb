/* To compile, NVRTC opens a second library, with its built-in functions. */
#include <cuda.h>
#include <nvrtc.h>
#include <stdlib.h>
#include <string.h>

int main(void)
{
    int major = 0, minor = 0;
    if (nvrtcVersion(&major, &minor) || major * 1000 + minor * 10 != CUDA_VERSION)
        return 1;

    nvrtcProgram program;
    size_t size = 0;
    const char *source = "extern \"C\" __global__ void root(float *x) { *x = sqrtf(*x); }";
    if (nvrtcCreateProgram(&program, source, "root.cu", 0, NULL, NULL) ||
        nvrtcCompileProgram(program, 0, NULL) || nvrtcGetPTXSize(program, &size))
        return 2;
    char *ptx = malloc(size);
    return !ptx || nvrtcGetPTX(program, ptx) || !strstr(ptx, ".entry root");
}
