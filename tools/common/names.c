#include "common/names.h"

#include "base/text.h"

bool is_cuda_header(const char *name)
{
    if (!contains(name, ".h") && !contains(name, "/"))
        return false;
    FOR_EACH (const struct component, row, all_components())
        if (matches_any(name, row->files))
            return true;
    return false;
}

const struct component *component_of_library(const char *name)
{
    if (!starts_with(name, "lib"))
        return NULL;
    FOR_EACH (const struct component, row, all_components())
        if (!row->to && matches_any(name, row->files))
            return row;
    return NULL;
}

bool is_cuda_library(const char *name)
{
    return component_of_library(name);
}

bool is_torch_library(const char *name)
{
    return starts_with(name, "libtorch") || starts_with(name, "libc10") || equal(name, "libshm.so");
}

bool is_torch_symbol(const char *name)
{
    static const char *const names[] = {"_Z*3c10*",    "_ZN2at*",      "_ZNK2at*", "_ZN5torch*",
                                        "_ZNK5torch*", "_ZN6caffe2*",  "c10::*",   "at::*",
                                        "torch::*",    "aoti_torch_*", NULL};
    return matches_any(name, names);
}

/* Projects name functions of their own cudaSomething too. */
static bool is_of_runtime_or_driver(const char *rest)
{
    static const char *const starts[] = {
        "Array*",    "Create*",       "Ctx*",          "Destroy*",   "Device*",    "Driver*",
        "Event*",    "Free*",         "Func*",         "Get*",       "Graph*",     "Host*",
        "Init",      "Ipc*",          "Kernel*",       "Launch*",    "Library*",   "Link*",
        "Malloc*",   "Mem*",          "Module*",       "Occupancy*", "PeekAt*",    "Pointer*",
        "Profiler*", "Runtime*",      "SetDevice*",    "Stream*",    "TensorMap*", "Tex*",
        "Thread*",   "ConfigureCall", "SetupArgument", NULL};
    return matches_any(rest, starts);
}

const char *library_of_symbol(const char *name)
{
    /* A capital letter follows each prefix, and the first row that fits counts. */
    static const struct row {
        const char *prefix, *library;
    } rows[] = {{"cublasLt", "cublasLt"},     {"cublas", "cublas"},     {"curand", "curand"},
                {"cusparseLt", "cusparseLt"}, {"cusparse", "cusparse"}, {"cusolver", "cusolver"},
                {"cufft", "cufft"},           {"cuFile", "cufile"},     {"cudnn", "cudnn"},
                {"cupti", "cupti"},           {"nccl", "nccl"},         {"nvrtc", "nvrtc"},
                {"nvJitLink", "nvJitLink"},   {"nvjpeg", "nvjpeg"},     {"nvml", "nvidia-ml"},
                {"__cuda", "cudart"},         {"cuda", "cudart"},       {"cu", "cuda"}};
    if (starts_with(name, "__cudaRegisterLinkedBinary")) /* nvcc's device link makes these */
        return NULL;
    FOR_ROWS (const struct row, row, rows) {
        if (!starts_with(name, row->prefix))
            continue;
        const char *rest = name + strlen(row->prefix);
        if (equal(row->prefix, "cuda") || equal(row->prefix, "cu")) {
            if (is_of_runtime_or_driver(rest))
                return row->library;
        } else if (*rest >= 'A' && *rest <= 'Z')
            return row->library;
    }
    return NULL;
}
