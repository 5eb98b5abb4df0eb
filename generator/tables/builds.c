#include "tables/builds.h"

#include <stddef.h>

/* The environment variables: who reads each, and what it holds */

/* From the source of each reader. */
static const struct build_variable variables[] = {
    {"PKG_CONFIG_PATH", "pkg-config", HOLDS_PKG_CONFIG_FOLDER, FIRST},
    {"CMAKE_PREFIX_PATH", "CMake", HOLDS_DESCRIPTION_PREFIX, FIRST},

    {"LIBRARY_PATH", "gcc and clang", HOLDS_LINK_FOLDER, FIRST},
    {"LIB", "MSVC", HOLDS_LINK_FOLDER, FIRST, .platform = &windows_platform},
    {"LIBRARY_PATH", "gcc and clang", HOLDS_LIBRARY_FOLDER, LAST_UNLESS_HIDDEN},
    {"LIB", "MSVC", HOLDS_LIBRARY_FOLDER, LAST, .platform = &windows_platform},
    {"CMAKE_LIBRARY_PATH", "CMake", HOLDS_LINK_FOLDER_FOR_CMAKE, FIRST},
    {"TRITON_LIBCUDA_PATH", "Triton", HOLDS_LINK_FOLDER_FOR_TRITON, UNLESS_SET},
    {"TRITON_PTXAS_PATH", "Triton", HOLDS_PTXAS, REPLACE},
    {"TRITON_PTXAS_BLACKWELL_PATH", "Triton", HOLDS_PTXAS_FOR_BLACKWELL, REPLACE},
    {"LD_LIBRARY_PATH", "the loader", HOLDS_LOADER_FOLDERS, FIRST},
    {"LD_PRELOAD", "the loader", HOLDS_PRELOADED_LIBRARIES, REPLACE},

    {"CUDAToolkit_ROOT", "CMake", HOLDS_TOOLKIT, REPLACE, .states_choice = true},
    {"CUDA_HOME", "PyTorch, cudarc and Meson", HOLDS_TOOLKIT_FOR_PYTORCH, REPLACE,
     .states_choice = true},
    {"CUDA_PATH", "CuPy, Meson and Cargo's crates", HOLDS_TOOLKIT, REPLACE, .states_choice = true},
    {"CUDA_ROOT", "JAX, Meson and Cargo's crates", HOLDS_TOOLKIT_FOR_JAX, REPLACE,
     .states_choice = true},
    {"CUDA_PATH_V{version}", "MSBuild", HOLDS_TOOLKIT, REPLACE, .platform = &windows_platform},
    {"CUDA_LIBRARY_PATH", "the crate cust", HOLDS_TOOLKIT, UNLESS_SET, .tool = TOOL_CARGO},
    {"CUDA_INC_PATH", "PyTorch", HOLDS_TARGET_HEADERS, REPLACE},
    {"CUDACXX", "CMake", HOLDS_NVCC, UNLESS_WRAPPER, .states_choice = true,
     .forward_slashes = true},
    {"NVCC", "CuPy and cudaforge", HOLDS_NVCC, UNLESS_WRAPPER},
    {"PATH", "all that call nvcc by its name", HOLDS_PROGRAM_FOLDERS, FIRST},
    {"PATH", "the loader", HOLDS_DLL_FOLDERS, LAST, .platform = &windows_platform},
    {"COMPILER_PATH", "gcc and clang", HOLDS_LINKER_FOLDER, FIRST},
    {"LDFLAGS", "CMake, Meson and configure", HOLDS_LINKER_FLAGS, AFTER_FLAGS},
    {"DISTUTILS_USE_SDK", "PyTorch", HOLDS_USE_OF_SDK, UNLESS_SET, .platform = &windows_platform},

    {"C_INCLUDE_PATH", "gcc and clang", HOLDS_HEADER_FOLDER, LAST_UNLESS_HIDDEN},
    {"CPLUS_INCLUDE_PATH", "gcc and clang", HOLDS_HEADER_FOLDER, LAST_UNLESS_HIDDEN},
    {"INCLUDE", "MSVC", HOLDS_HEADER_FOLDER, LAST_UNLESS_HIDDEN, .platform = &windows_platform},
    {"CPATH", "gcc and clang", HOLDS_OVERRIDING_HEADER_FOLDER, FIRST},
    {"CGO_CPPFLAGS", "Go", HOLDS_TOOLKIT_MARK, AFTER_FLAGS},

    {"CUDAARCHS", "CMake", HOLDS_ARCHITECTURES, UNLESS_SET, SPELLING_CMAKE, .states_choice = true},
    {"TORCH_CUDA_ARCH_LIST", "PyTorch", HOLDS_ARCHITECTURES, UNLESS_SET, SPELLING_TORCH,
     .states_choice = true},
    {"CUDA_COMPUTE_CAP", "bindgen_cuda and cudaforge", HOLDS_ARCHITECTURES, UNLESS_SET,
     SPELLING_ONE_NUMBER, .states_choice = true},
    {"FLASH_ATTN_CUDA_ARCHS", "flash-attn", HOLDS_ARCHITECTURES, UNLESS_SET,
     SPELLING_FLASH_ATTENTION},
    {"CUPY_NVCC_GENERATE_CODE", "CuPy", HOLDS_ARCHITECTURES, UNLESS_SET, SPELLING_GENCODE},
    {"NATTEN_CUDA_ARCH", "NATTEN", HOLDS_ARCHITECTURES, UNLESS_SET, SPELLING_DOTTED},
    {"NVCC_GENCODE", "NCCL", HOLDS_ARCHITECTURES, UNLESS_SET, SPELLING_FLAGS},
    {"HERMETIC_CUDA_COMPUTE_CAPABILITIES", "Bazel", HOLDS_ARCHITECTURES, UNLESS_SET,
     SPELLING_BAZEL},
    {"CUFLAGS", "Meson", HOLDS_ARCHITECTURES, AFTER_FLAGS, SPELLING_FLAGS, .tool = TOOL_MESON},

    {"FORCE_CUDA", "many of PyTorch's extensions", HOLDS_FORCING, UNLESS_SET},
    {"COMPILER_PATH", "gcc", HOLDS_WRAPPER_FOLDER, FIRST},
    {"CXX", "PyTorch", HOLDS_WRAPPED_CXX, REPLACE},
    {"PYTORCH_NVCC", "PyTorch", HOLDS_WRAPPED_NVCC, REPLACE},
    /* It would otherwise know one wrapper from another only by its size and time. */
    {"CCACHE_EXTRAFILES", "ccache", HOLDS_WRAPPER_FILE, LAST},

    {"NVCC_CCBIN", "nvcc", HOLDS_HOST_COMPILER, REPLACE},
    {"CUDAHOSTCXX", "CMake", HOLDS_HOST_COMPILER, REPLACE},
    {"NVCC_PREPEND_FLAGS", "nvcc", HOLDS_FIRST_NVCC_FLAGS, REPLACE},
    {"NVCC_APPEND_FLAGS", "nvcc", HOLDS_LAST_NVCC_FLAGS, REPLACE},
    {"CC", "PyTorch", HOLDS_C_COMPILER, REPLACE},
    {"CXX", "PyTorch", HOLDS_CXX_COMPILER, REPLACE},
    {"PATH", "nvcc", HOLDS_HOST_COMPILER_FOLDER, FIRST, .platform = &windows_platform},
};

struct list build_variables(const struct platform *platform)
{
    struct list rows = {0};
    FOR_ROWS (const struct build_variable, row, variables)
        if (!row->platform || row->platform == platform)
            list_add(&rows, row);
    return rows;
}

struct list toolkit_variables(void)
{
    struct list rows = {0};
    FOR_ROWS (const struct build_variable, row, variables)
        if (row->states_choice && row->content != HOLDS_ARCHITECTURES)
            list_add(&rows, row);
    return rows;
}

struct list architecture_variables(void)
{
    struct list rows = {0};
    FOR_ROWS (const struct build_variable, row, variables)
        if (row->states_choice && row->content == HOLDS_ARCHITECTURES)
            list_add(&rows, row);
    return rows;
}

/* How each common kind of build searches by itself, and what it prints when it finds nothing */

/* From torch/utils/cpp_extension.py, CMakeDetermineCUDACompiler.cmake, the build scripts of the
 * two crates, and Triton's driver.py. */
const struct consumer consumers[CONSUMER_COUNT] = {
    [CONSUMER_PYTORCH] = {.name = "PyTorch extensions",
                          .takes = TAKES_ROOT,
                          .places = {"$CUDA_HOME", "$CUDA_PATH", NVCC_ON_PATH, "/usr/local/cuda"},
                          .failure = "CUDA_HOME environment variable is not set"},
    [CONSUMER_CMAKE] = {.name = "CMake",
                        .takes = TAKES_NVCC,
                        .places = {"$CUDACXX", NVCC_ON_PATH, "$CUDA_PATH"},
                        .failure = "No CMAKE_CUDA_COMPILER could be found",
                        .other_failure = "Failed to find nvcc"},
    [CONSUMER_NVCC] = {.name = "plain nvcc",
                       .takes = TAKES_NVCC,
                       .places = {NVCC_ON_PATH},
                       .failure = "nvcc: command not found"},
    [CONSUMER_CC] = {.name = "plain cc", .takes = TAKES_COMPILERS_HEADER},
    [CONSUMER_CUDARC] = {.name = "the crate cudarc",
                         .takes = TAKES_NVCC,
                         .places = {NVCC_ON_PATH},
                         .failure = "Failed to execute `nvcc`",
                         .program = "cargo"},
    [CONSUMER_BINDGEN_CUDA] = {.name = "the crate bindgen_cuda",
                               .takes = TAKES_FIRST_HEADER,
                               .places = {"$CUDA_PATH", "$CUDA_ROOT", "$CUDA_TOOLKIT_ROOT_DIR",
                                          "/usr", "/usr/local/cuda", "/opt/cuda", "/usr/lib/cuda"},
                               .failure = "Could not find CUDA in standard locations",
                               .program = "cargo"},
    [CONSUMER_TRITON] = {.name = "Triton",
                         .takes = TAKES_DRIVER,
                         .failure = "libcuda.so cannot found!"},
};
