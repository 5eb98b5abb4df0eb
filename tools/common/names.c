#include "common/names.h"

#include "base/text.h"

#include <ctype.h>

struct list usual_headers(void)
{
    return LIST("cublas_v2.h", "cufft.h", "curand.h", "cusolverDn.h", "cusparse.h", "nvrtc.h",
                "cuda_profiler_api.h");
}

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

bool is_device_link_symbol(const char *name)
{
    return starts_with(name, "__cudaRegisterLinkedBinary");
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

/* The libraries that people and messages call by name. A function of one starts with its prefix and
 * a capital letter. Where the prefix is NULL, this table does not tell its functions. */
static const struct named_library {
    const char *name, *prefix;
} named_libraries[] = {{"cublasLt", "cublasLt"}, {"cublas", "cublas"},
                       {"cudart", "__cuda"},     {"cudnn", "cudnn"},
                       {"cufft", "cufft"},       {"cufile", "cuFile"},
                       {"cupti", "cupti"},       {"curand", "curand"},
                       {"cusolver", "cusolver"}, {"cusparseLt", "cusparseLt"},
                       {"cusparse", "cusparse"}, {"cutensor", NULL},
                       {"nccl", "nccl"},         {"nvJitLink", "nvJitLink"},
                       {"nvjpeg", "nvjpeg"},     {"nvrtc", "nvrtc"}};

bool is_library_name(const char *word)
{
    FOR_ROWS (const struct named_library, row, named_libraries)
        if (equal(lower_case(word), lower_case(row->name)))
            return true;
    return false;
}

static bool has_prefix(const char *function, const char *prefix)
{
    return prefix && starts_with(function, prefix) &&
           isupper((unsigned char)function[strlen(prefix)]);
}

const char *library_of_symbol(const char *name)
{
    if (is_device_link_symbol(name))
        return NULL;
    FOR_ROWS (const struct named_library, row, named_libraries)
        if (has_prefix(name, row->prefix))
            return row->name;
    if (has_prefix(name, "nvml"))
        return "nvidia-ml";
    if (has_prefix(name, "cuda") && is_of_runtime_or_driver(after(name, "cuda")))
        return "cudart";
    if (has_prefix(name, "cu") && is_of_runtime_or_driver(after(name, "cu")))
        return "cuda";
    return NULL;
}
