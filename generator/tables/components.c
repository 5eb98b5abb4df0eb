#include "tables/components.h"

#include "base/text.h"

// clang-format off
#define FILES(...) {__VA_ARGS__}
// clang-format on
#define CCCL_FILES                                                                                 \
    FILES("nv/target", "thrust/*", "cub/*", "cuda/std/*", "cuda/atomic", "cuda/barrier",           \
          "cuda/functional", "cuda/pipeline", "cuda/ptx"),                                         \
        FILES("nv", "nv/*", "cccl", "cccl/*", "thrust", "cub", "cuda", "cuda/*")
#define CRT_FILES FILES("crt/*"), FILES("crt")
#define NVCC_FILES                                                                                 \
    FILES("nvcc", "nvcc.profile", "ptxas", "nvlink", "fatbinary*", "cudafe++", "bin2c",            \
          "__nvcc_device_query", "nvPTXCompiler.h", "libnvptxcompiler*")
#define PROFILER_FILES FILES("cuda_profiler_api.h", "cudaProfiler.h")

/* From conda-forge's recipes, NVIDIA's redistribution manifests, the RECORD files of its wheels,
 * and cuda-pathfinder's catalogue of headers. The first row that fits counts. */
static const struct component components[] = {
    {ROLE_CORE, 0, 12999, "cuda-nvcc", "cuda-nvcc", "cuda-nvcc", NULL, NULL, NVCC_FILES},
    {ROLE_CORE, 13000, 0, "cuda-nvcc", "cuda-nvcc", "cuda-nvcc", "nvidia-cuda-nvcc",
     "nvcc,cccl,cudart,crt,nvvm", NVCC_FILES},
    {ROLE_CORE, 0, 12010, "cuda-nvcc", "cuda-nvcc", "cuda-nvcc", NULL, NULL,
     FILES("cicc", "libnvvm.*", "nvvm.h")},
    {ROLE_CORE, 12020, 12999, "cuda-nvcc", "cuda-nvvm", "cuda-nvvm", NULL, NULL,
     FILES("cicc", "libnvvm.*", "nvvm.h")},
    {ROLE_CORE, 13000, 0, "cuda-nvcc", "libnvvm", "libnvvm", "nvidia-nvvm", "nvvm",
     FILES("cicc", "libnvvm.*", "nvvm.h")},
    {ROLE_CORE, 0, 12010, "cuda-nvcc-dev_", "cuda-nvcc", "cuda-nvcc", "nvidia-cuda-nvcc", NULL,
     CRT_FILES},
    {ROLE_CORE, 12020, 12999, "cuda-crt-dev_", "cuda-crt", "cuda-crt", "nvidia-cuda-nvcc", NULL,
     CRT_FILES},
    {ROLE_CORE, 13000, 0, "cuda-crt-dev_", "cuda-crt", "cuda-crt", "nvidia-cuda-crt", "crt",
     CRT_FILES},
    {ROLE_TOOL, 0, 11070, "cuda-nvprof", "cuda-nvprof", "cuda-nvprof", NULL, NULL, PROFILER_FILES},
    {ROLE_TOOL, 11080, 0, "cuda-profiler-api", "cuda-profiler-api", "cuda-profiler-api",
     "nvidia-cuda-profiler-api", "profiler", PROFILER_FILES},
    {ROLE_LIBRARY, 0, 13020, "cuda-cccl", "cuda-cccl", "cuda-cccl", "nvidia-cuda-cccl", "cccl",
     CCCL_FILES},
    {ROLE_LIBRARY, 13030, 0, "cuda-cccl", "cccl", "cccl", "nvidia-cuda-cccl", "cccl", CCCL_FILES},
    {ROLE_SEPARATE, 0, 0, "cudnn", "libcudnn9-dev-cuda", "libcudnn9-devel-cuda", "nvidia-cudnn",
     NULL, FILES("cudnn.h", "cudnn_version*.h", "cudnn_backend*.h", "cudnn_graph*.h", "libcudnn*"),
     FILES("cudnn*.h")},
    {ROLE_SEPARATE, 0, 0, "nccl", "libnccl-dev", "libnccl-devel", "nvidia-nccl", NULL,
     FILES("nccl.h", "nccl_device.h", "libnccl.*", "libnccl_static.a"), FILES("nccl*")},
    {ROLE_SEPARATE, 0, 0, "cutensor", NULL, NULL, "cutensor", NULL,
     FILES("cutensor.h", "cutensorMg.h", "libcutensor*"), FILES("cutensor*")},
    {ROLE_SEPARATE, 0, 0, "cusparselt", NULL, NULL, "nvidia-cusparselt", NULL,
     FILES("cusparseLt.h", "libcusparseLt*")},
    {ROLE_LIBRARY, 0, 0, "libcublas-dev", "libcublas-dev", "libcublas-devel", "nvidia-cublas",
     "cublas",
     FILES("cublas.h", "cublas_v2.h", "cublas_api.h", "cublasLt.h", "cublasXt.h", "nvblas.h",
           "libcublas.*", "libcublasLt*", "libcublas_*", "libnvblas*"),
     FILES("cublas*.h")},
    {ROLE_LIBRARY, 0, 0, "libcusparse-dev", "libcusparse-dev", "libcusparse-devel",
     "nvidia-cusparse", "cusparse", FILES("cusparse.h", "cusparse_v2.h", "libcusparse*"),
     FILES("cusparse*.h")},
    {ROLE_LIBRARY, 0, 0, "libcusolver-dev", "libcusolver-dev", "libcusolver-devel",
     "nvidia-cusolver", "cusolver",
     FILES("cusolverDn.h", "cusolverMg.h", "cusolverRf.h", "cusolverSp*.h", "cusolver_common.h",
           "libcusolver*"),
     FILES("cusolver*.h")},
    {ROLE_LIBRARY, 0, 0, "libcurand-dev", "libcurand-dev", "libcurand-devel", "nvidia-curand",
     "curand",
     FILES("curand.h", "curand_kernel.h", "curand_mtgp32*.h", "curand_normal.h", "curand_philox*.h",
           "curand_uniform.h", "libcurand*"),
     FILES("curand*.h")},
    {ROLE_LIBRARY, 0, 0, "libcufft-dev", "libcufft-dev", "libcufft-devel", "nvidia-cufft", "cufft",
     FILES("cufft.h", "cufftXt.h", "cufftw.h", "cudalibxt.h", "libcufft*"), FILES("cufft*.h")},
    {ROLE_LIBRARY, 0, 0, "libcufile-dev", "libcufile-dev", "libcufile-devel", "nvidia-cufile",
     "cufile", FILES("cufile.h", "libcufile*")},
    {ROLE_LIBRARY, 0, 0, "libnpp-dev", "libnpp-dev", "libnpp-devel", "nvidia-npp", "npp",
     FILES("npp.h", "nppcore.h", "nppdefs.h", "nppi.h", "nppi_*.h", "npps.h", "npps_*.h",
           "libnpp*"),
     FILES("npp*.h")},
    {ROLE_LIBRARY, 0, 0, "libnvjpeg-dev", "libnvjpeg-dev", "libnvjpeg-devel", "nvidia-nvjpeg",
     "nvjpeg", FILES("nvjpeg.h", "libnvjpeg.*")},
    {ROLE_LIBRARY, 0, 0, "libnvjitlink-dev", "libnvjitlink-dev", "libnvjitlink-devel",
     "nvidia-nvjitlink", "nvjitlink", FILES("nvJitLink.h", "libnvJitLink*")},
    {ROLE_TOOL, 0, 0, "cuda-nvrtc-dev", "cuda-nvrtc-dev", "cuda-nvrtc-devel", "nvidia-cuda-nvrtc",
     "nvrtc", FILES("nvrtc.h", "libnvrtc*")},
    {ROLE_TOOL, 0, 0, "cuda-nvml-dev", "cuda-nvml-dev", "cuda-nvml-devel", "nvidia-nvml-dev",
     "nvml", FILES("nvml.h")},
    {ROLE_TOOL, 0, 0, "cuda-nvtx-dev", "cuda-nvtx", "cuda-nvtx", "nvidia-nvtx", "nvtx",
     FILES("nvtx3", "nvtx3/*", "nvToolsExt*.h", "libnvToolsExt*", "libnvtx3*")},
    {ROLE_TOOL, 0, 0, "cuda-cupti-dev", "cuda-cupti-dev", "cuda-cupti", "nvidia-cuda-cupti",
     "cupti", FILES("cupti*.h", "libcupti*"),
     FILES("nvperf_*", "libnvperf_*", "generated_cuda*_meta.h", "generated_nvtx_meta.h")},
    {ROLE_CORE, 0, 0, "cuda-cudart-dev", "cuda-cudart-dev", "cuda-cudart-devel",
     "nvidia-cuda-runtime", "cudart",
     FILES("cuda.h", "cuda_runtime.h", "cuda_runtime_api.h", "cuda_device_runtime_api.h",
           "cuda*Typedefs.h", "cudaGL.h", "cudaEGL.h", "cuda_bf16.h*", "cuda_fp16.h*",
           "cuda_fp#.h*", "cuda_*gl_interop.h", "cuda_awbarrier*.h", "cuda_occupancy.h",
           "cuda_pipeline.h", "cuda_pipeline_primitives.h", "cuComplex.h", "builtin_types.h",
           "channel_descriptor.h", "cooperative_groups*", "device_atomic_functions.h",
           "device_functions.h", "device_launch_parameters.h", "driver_functions.h",
           "driver_types.h", "host_defines.h", "library_types.h", "math_constants.h", "mma.h",
           "sm_##_*", "texture_fetch_functions.h", "vector_functions.h", "vector_types.h",
           "libcudart*", "libcudadevrt.a"),
     FILES("cuda*.h*", "common_functions.h", "device_*.h*", "driver_*.h", "host_*.h",
           "math_functions.h", "nvfunctional", "surface_*.h", "texture_*.h", "vector_*.h*")},
};

const struct component *component_with(const char *file, int release)
{
    FOR_ROWS (const struct component, row, components)
        if (release >= row->from && (!row->to || release <= row->to) &&
            (matches_any(file, row->files) || matches_any(file, row->wider)))
            return row;
    return NULL;
}

struct list all_components(void)
{
    struct list rows = {0};
    FOR_ROWS (const struct component, row, components)
        list_add(&rows, row);
    return rows;
}

/* Others, such as cuda-python, cuda-compat and CCCL, have versions of their own. */
bool follows_toolkit_version(const char *package)
{
    static const char *const names[] = {"cuda-version",
                                        "cudatoolkit*",
                                        "cuda-nvcc*",
                                        "cuda-cudart*",
                                        "cuda-driver-dev*",
                                        "cuda-crt*",
                                        "cuda-nvvm*",
                                        "cuda-nvrtc*",
                                        "cuda-profiler*",
                                        "cuda-nvprof*",
                                        "cuda-cupti*",
                                        "cuda-nvtx*",
                                        "nvidia-cuda-runtime",
                                        "nvidia-cuda-nvcc",
                                        "nvidia-cuda-crt",
                                        "nvidia-nvvm",
                                        NULL};
    return matches_any(package, names);
}

bool is_toolkit_file(const char *name, int release)
{
    static const char *const tools[] = {
        "cuobjdump", "nvdisasm",  "cu++filt",      "nvprune",
        "nvprof",    "cuda-gdb*", "cuda-memcheck", "compute-sanitizer",
        "ncu*",      "nsys*",     "tileiras",      "x64",
        NULL};
    return component_with(name, release) || matches_any(name, tools);
}

bool is_driver_library(const char *name)
{
    static const char *const names[] = {"libcuda.so*", "libnvidia-*", "libnvcuvid.so*", NULL};
    return matches_any(name, names);
}
