/* Compiles a kernel with NVRTC, and launches it through the driver. Linked with --link lazy, it
 * also starts where there is no driver. */
#include <cuda.h>
#include <nvrtc.h>
#include <stdio.h>
#include <stdlib.h>

static const char kernel[] = "extern \"C\" __global__ void square(int *numbers)\n"
                             "{\n"
                             "    numbers[threadIdx.x] *= numbers[threadIdx.x];\n"
                             "}\n";

static void fail(const char *what, const char *why)
{
    fprintf(stderr, "%s failed: %s\n", what, why);
    exit(1);
}

static const char *driver_error(CUresult result)
{
    const char *text = NULL;
    cuGetErrorString(result, &text);
    return text ? text : "unknown error";
}

static void check_driver(CUresult result, const char *call)
{
    if (result != CUDA_SUCCESS)
        fail(call, driver_error(result));
}

static void check_nvrtc(nvrtcResult result, const char *call)
{
    if (result != NVRTC_SUCCESS)
        fail(call, nvrtcGetErrorString(result));
}

#define DRIVER(call) check_driver(call, #call)
#define NVRTC(call) check_nvrtc(call, #call)

static char *allocate(size_t size)
{
    char *memory = malloc(size);
    if (!memory)
        fail("malloc", "out of memory");
    return memory;
}

/* Gives machine code for one compute capability, such as 86, which the caller frees. Unlike PTX,
 * machine code also loads on a driver that is some minor releases older than NVRTC. */
static char *compile(int capability)
{
    char architecture[32];
    snprintf(architecture, sizeof architecture, "--gpu-architecture=sm_%d", capability);
    const char *options[] = {architecture};

    nvrtcProgram program;
    size_t size;
    NVRTC(nvrtcCreateProgram(&program, kernel, "square.cu", 0, NULL, NULL));
    if (nvrtcCompileProgram(program, 1, options) != NVRTC_SUCCESS) {
        NVRTC(nvrtcGetProgramLogSize(program, &size));
        char *messages = allocate(size);
        NVRTC(nvrtcGetProgramLog(program, messages));
        fail("Compiling the kernel", messages);
    }
    NVRTC(nvrtcGetCUBINSize(program, &size));
    char *code = allocate(size);
    NVRTC(nvrtcGetCUBIN(program, code));
    NVRTC(nvrtcDestroyProgram(&program));
    printf("Compiled the kernel for sm_%d.\n", capability);
    return code;
}

static int capability_of(CUdevice device)
{
    int major, minor;
    DRIVER(cuDeviceGetAttribute(&major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device));
    DRIVER(cuDeviceGetAttribute(&minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, device));
    return major * 10 + minor;
}

static void launch(CUdevice device, const char *code)
{
    CUcontext context;
    CUmodule module;
    CUfunction square;
    DRIVER(cuDevicePrimaryCtxRetain(&context, device));
    DRIVER(cuCtxSetCurrent(context));
    DRIVER(cuModuleLoadData(&module, code));
    DRIVER(cuModuleGetFunction(&square, module, "square"));

    int numbers[] = {1, 2, 3, 4};
    CUdeviceptr on_device;
    void *arguments[] = {&on_device};
    DRIVER(cuMemAlloc(&on_device, sizeof numbers));
    DRIVER(cuMemcpyHtoD(on_device, numbers, sizeof numbers));
    DRIVER(cuLaunchKernel(square, 1, 1, 1, 4, 1, 1, 0, NULL, arguments, NULL));
    DRIVER(cuMemcpyDtoH(numbers, on_device, sizeof numbers));
    printf("Squares: %d %d %d %d\n", numbers[0], numbers[1], numbers[2], numbers[3]);
    DRIVER(cuDevicePrimaryCtxRelease(device)); /* this frees the module and the memory too */
}

int main(void)
{
    CUresult started = cuInit(0);
    if (started == CUDA_ERROR_STUB_LIBRARY || started == CUDA_ERROR_NO_DEVICE) {
        free(compile(80)); /* NVRTC needs no GPU, so the kernel's source can still be checked */
        printf("There is no GPU to run it on: %s.\n", driver_error(started));
        return 0;
    }
    check_driver(started, "cuInit(0)");

    CUdevice device;
    DRIVER(cuDeviceGet(&device, 0));
    char *code = compile(capability_of(device));
    launch(device, code);
    free(code);
    return 0;
}
