#include "common/builds.h"

#include "base/paths.h"
#include "choose/architectures.h"
#include "choose/host_compiler.h"
#include "choose/toolkit.h"
#include "choose/torch.h"
#include "survey/toolkit_search.h"
#include "tables/releases.h"

#include <ctype.h>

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

    {"CUDAToolkit_ROOT", "CMake", HOLDS_TOOLKIT, REPLACE},
    {"CUDA_HOME", "PyTorch, cudarc and Meson", HOLDS_TOOLKIT_FOR_PYTORCH, REPLACE},
    {"CUDA_PATH", "CuPy, Meson and Cargo's crates", HOLDS_TOOLKIT, REPLACE},
    {"CUDA_ROOT", "JAX, Meson and Cargo's crates", HOLDS_TOOLKIT_FOR_JAX, REPLACE},
    {"CUDA_PATH_V{version}", "MSBuild", HOLDS_TOOLKIT, REPLACE, .platform = &windows_platform},
    {"CUDA_LIBRARY_PATH", "the crate cust", HOLDS_TOOLKIT, UNLESS_SET, .tool = TOOL_CARGO},
    {"CUDA_INC_PATH", "PyTorch", HOLDS_TARGET_HEADERS, REPLACE},
    {"CUDACXX", "CMake", HOLDS_NVCC, UNLESS_WRAPPER, .forward_slashes = true},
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

    {"CUDAARCHS", "CMake", HOLDS_ARCHITECTURES, UNLESS_SET, SPELLING_CMAKE},
    {"TORCH_CUDA_ARCH_LIST", "PyTorch", HOLDS_ARCHITECTURES, UNLESS_SET, SPELLING_TORCH},
    {"CUDA_COMPUTE_CAP", "bindgen_cuda and cudaforge", HOLDS_ARCHITECTURES, UNLESS_SET,
     SPELLING_ONE_NUMBER},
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
        if (matches_any(row->name, toolkit_variable_names))
            list_add(&rows, row);
    return rows;
}

struct list architecture_variables(void)
{
    struct list rows = {0};
    FOR_ROWS (const struct build_variable, row, variables)
        if (matches_any(row->name, architecture_variable_names))
            list_add(&rows, row);
    return rows;
}

static bool cmake_takes(const char *text)
{
    if (list_has(LIST("all", "all-major", "native"), text))
        return true;
    FOR_EACH (const char, word, split(text, ";"))
        if (!consists_of(replace(replace(word, "-real", ""), "-virtual", ""), DIGITS "af"))
            return false;
    return true;
}

static bool torch_takes(struct plan *plan, const char *text)
{
    static const char *const numbers[] = {"#.#", "##.#", "#.#a", "##.#a", NULL};
    if (equal(text, "native"))
        return !plan_torch(plan).version || version_compare(plan_torch(plan).version, "2.9") >= 0;
    FOR_EACH (const char, word, split(text, "; ")) {
        bool capitalised = isupper((unsigned char)word[0]) && islower((unsigned char)word[1]);
        bool is_family = capitalised && arch_parse(word)->families.count;
        if (!is_family && !matches_any(replace(word, "+PTX", ""), numbers))
            return false;
    }
    return true;
}

/* Whether the builds that read that spelling take the text, which arch_parse() accepts, as it is.
 */
static bool reader_understands(struct plan *plan, const char *text, enum arch_spelling spelling)
{
    if (spelling == SPELLING_ONE_NUMBER)
        return consists_of(text, DIGITS);
    return spelling == SPELLING_TORCH ? torch_takes(plan, text) : cmake_takes(text);
}

const char *respelled(struct plan *plan, const struct build_variable *variable)
{
    struct list list = architectures_in_variable(plan, variable->name);
    if (!list.count ||
        reader_understands(plan, stated_architectures(variable->name), variable->spelling))
        return NULL;
    return arch_spelled(list, variable->spelling);
}

/* The flags of that variable with this -ccbin in place of their own. NULL where they have none,
 * unless one is `needed`. */
static const char *flags_with_ccbin(const struct environment *environment, const char *variable,
                                    const char *path, bool needed)
{
    const char *named = NULL;
    const char *rest = flags_without_ccbin(shell_variable(environment, variable), &named);
    return named || needed ? trim(format("-ccbin=%s %s", path, rest), " ") : NULL;
}

static void add_for_nvcc(const struct environment *environment, int release, const char *path,
                         struct list contents[])
{
    /* An older nvcc reads only its flags, and splits them at spaces. */
    bool needs_flag = release < NVCC_CCBIN_SINCE && !contains(path, " ");
    list_add(&contents[HOLDS_HOST_COMPILER], path);
    list_add(&contents[HOLDS_FIRST_NVCC_FLAGS],
             flags_with_ccbin(environment, "NVCC_PREPEND_FLAGS", path, needs_flag));
    list_add(&contents[HOLDS_LAST_NVCC_FLAGS],
             flags_with_ccbin(environment, "NVCC_APPEND_FLAGS", path, false));
}

static void add_for_torch(const char *path, struct list contents[])
{
    const char *c_name = replace(replace(path_name(path), "clang++", "clang"), "g++", "gcc");
    list_add(&contents[HOLDS_C_COMPILER], path_join(path_parent(path), c_name));
    list_add(&contents[HOLDS_CXX_COMPILER], path);
}

void add_compiler_contents(struct plan *plan, const char *path, struct list contents[])
{
    /* nvcc finds the rest of Visual Studio from there. */
    if (plan->survey->options.platform->compilers == COMPILERS_MSVC) {
        list_add(&contents[HOLDS_HOST_COMPILER_FOLDER], path_parent(path));
        return;
    }
    struct list refused = plan_host_compiler(plan)->refused;
    const struct compiler *first = list_at(refused, 0);
    const struct compiler *last = list_last(refused);
    if (!first || !first->for_pytorch)
        add_for_nvcc(plan->survey->environment, plan_toolkit(plan)->version, path, contents);
    if (last && last->for_pytorch)
        add_for_torch(path, contents);
}
