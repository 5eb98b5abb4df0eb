#include "explain/messages.h"

#include "base/paths.h"
#include "base/text.h"
#include "base/version.h"
#include "common/names.h"
#include "tables/components.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

const struct message messages[] = {
#define MESSAGE(printed_by, pattern, role, cause, names)                                           \
    {printed_by, pattern, IS_##role, CAUSE_##cause, names},
#define OTHER(printed_by, pattern, role) {printed_by, pattern, role, NO_CAUSE, ANYTHING},
#define NAMING(printed_by, pattern, role, names) {printed_by, pattern, role, NO_CAUSE, names},
#include "explain/messages.def"
#undef MESSAGE
#undef OTHER
#undef NAMING
};

const size_t message_count = COUNT(messages);

/* Whether what a message names is CUDA's. Projects have their own cuda_utils.h and cudaCheck(). */

static void keep_end(char name[CAPTURE_LIMIT], const char *end)
{
    memmove(name, end, strlen(end) + 1);
}

static void keep_file_name(char name[CAPTURE_LIMIT])
{
    for (char *at = name; *at; at++)
        if (*at == '\\')
            *at = '/';
    keep_end(name, path_name(name));
}

static bool accept_library(char name[CAPTURE_LIMIT], enum cause_id *cause)
{
    keep_file_name(name);
    if (ends_with(name, ".lib"))
        name[strlen(name) - strlen(".lib")] = 0;
    if (equal(name, "cuda") || equal(name, "cuda_driver")) {
        *cause = CAUSE_LINK_DRIVER;
        return true;
    }
    char file[CAPTURE_LIMIT + 8];
    snprintf(file, sizeof file, "lib%s.so", name);
    return is_cuda_library(file) || matches_any(name, ANY_OF("culibos", "nvidia-ml", "cudadevrt"));
}

static bool accept_soname(char name[CAPTURE_LIMIT], enum cause_id *cause)
{
    keep_file_name(name);
    if (starts_with(name, "libcuda.so") || starts_with(name, "libnvidia-ml.so") ||
        equal(name, "nvcuda.dll")) {
        *cause = *cause == CAUSE_LINK_LIBRARY ? CAUSE_LINK_DRIVER_INDIRECTLY : CAUSE_NO_DRIVER;
        return true;
    }
    if (is_driver_library(name)) {
        *cause = CAUSE_INCOMPLETE_DRIVER;
        return true;
    }
    if (equal(name, "libc10_cuda.so") || equal(name, "libtorch_cuda.so")) {
        *cause = CAUSE_TORCH_WITHOUT_CUDA;
        return true;
    }
    if (starts_with(name, "libtorch_cuda_")) { /* of a PyTorch before 2.0 */
        *cause = CAUSE_TORCH_SYMBOL;
        return true;
    }
    return (contains(name, ".so") && is_cuda_library(name)) || starts_with(name, "libnvshmem") ||
           matches(name, "nvrtc64_#*.dll") || matches(name, "cu*64_#*.dll");
}

static bool accept_compiler_part(char name[CAPTURE_LIMIT])
{
    const char *const *parts = ANY_OF("cicc", "ptxas", "cudafe++", "fatbinary", "nvlink");
    keep_file_name(name);
    return matches_any(name, parts);
}

static bool is_cuda_file(const char *path)
{
    const char *name = path_name(path);
    if (equal(name, "include"))
        return contains(path, "/cuda") || contains(path, "/nvidia/");
    return equal(name, "nvcc") || starts_with(name, "libcuda.") || is_cuda_library(name) ||
           is_cuda_header(name);
}

/* A symbol's version, or a file that is known to be well linked, shows that the library is there
 * and is another than the one that was meant. */
static bool accept_symbol(struct captures *captures, bool at_load, enum cause_id *cause)
{
    char *name = captures->last;
    if (starts_with(name, "__imp_"))
        keep_end(name, name + strlen("__imp_"));
    if (is_device_link_symbol(name) || starts_with(name, "__fatbinwrap_")) {
        *cause = CAUSE_DEVICE_LINK;
        return true;
    }
    if (is_torch_symbol(name)) {
        *cause = CAUSE_TORCH_SYMBOL;
        return at_load && !is_torch_library(path_name(captures->before));
    }
    bool is_cxx = *captures->end == '(';
    if (is_cxx || (!library_of_symbol(name) && !starts_with(name, "__nvJitLink") &&
                   !starts_with(name, "cublasLt")))
        return false;
    const char *file = path_name(captures->before);
    if (contains(name, "@") || starts_with(captures->end, ", version") || is_cuda_library(file) ||
        is_torch_library(file) || !library_of_symbol(name))
        *cause = CAUSE_SHADOWED;
    return true;
}

static bool accept_number(const char *number, enum cause_id *cause)
{
    /* The driver and the runtime have numbered these alike since CUDA 10.1. */
    static const struct row {
        const char *number;
        enum cause_id cause;
    } rows[] = {{"34", CAUSE_STUB},
                {"35", CAUSE_OLD_DRIVER},
                {"36", CAUSE_OLD_DRIVER},
                {"46", CAUSE_BUSY_GPU},
                {"100", CAUSE_NO_DEVICE},
                {"200", CAUSE_INVALID_IMAGE},
                {"209", CAUSE_NO_KERNEL_IMAGE},
                {"221", CAUSE_INCOMPLETE_DRIVER},
                {"222", CAUSE_PTX_TOO_NEW},
                {"802", CAUSE_NO_FABRIC_MANAGER},
                {"803", CAUSE_KERNEL_MISMATCH},
                {"804", CAUSE_KERNEL_MISMATCH}};
    FOR_ROWS (const struct row, row, rows) {
        if (equal(number, row->number)) {
            *cause = row->cause;
            return true;
        }
    }
    /* Any other keeps the driver from starting only where that is what was being done. */
    return *cause == CAUSE_DRIVER_REFUSES &&
           (equal(number, "999") || equal(number, "304") || equal(number, "3"));
}

static bool accept_architecture(char name[CAPTURE_LIMIT], enum cause_id *cause)
{
    /* A CMake that does not know its own newer keywords passes them on as numbers. */
    if (equal(name, "compute_native") || starts_with(name, "compute_all")) {
        *cause = CAUSE_OLD_BUILD_TOOL;
        return true;
    }
    if (starts_with(name, "compute_") || starts_with(name, "sm_"))
        keep_end(name, after(name, "_"));
    if (!*name || equal(name, "native"))
        *cause = CAUSE_ARCHITECTURE_UNSTATED;
    else if (!isdigit((unsigned char)*name) || contains(name, "."))
        *cause = CAUSE_ARCHITECTURE_MISSPELT;
    return true;
}

/* One that is well spelled is newer than the tool that refuses it. */
static bool accept_architecture_name(const char *name, enum cause_id *cause)
{
    const char *const *well_spelled =
        ANY_OF("#.#*", "##.#*", "1##f*", "Blackwell*", "Hopper*", "Ada*");
    if (!matches_any(name, well_spelled))
        *cause = CAUSE_ARCHITECTURE_MISSPELT;
    return true;
}

/* Any other that nvcc does not know is most likely meant for the host compiler. */
static bool accept_option(char name[CAPTURE_LIMIT])
{
    const char *const *of_12_8 = ANY_OF("*-compress-mode", "*-static-global-template-stub");
    bool is_native = equal(name, "native"); /* for -arch */
    if (!is_native && !matches_any(name, of_12_8))
        return false;
    snprintf(name, CAPTURE_LIMIT, "%s", is_native ? "11.6" : "12.8");
    return true;
}

/* Such as libEGL_nvidia.so.550.135, or a device. */
static bool is_driver_file(const char *path)
{
    return matches_any(path, ANY_OF("*nvidia*.so.###.*", "*/libcuda.so.###.*", "*/libnv*.so.###.*",
                                    "/dev/nvidia*", "/run/nvidia-*"));
}

static bool accept_name(enum name_kind kind, struct captures *captures, enum cause_id *cause)
{
    char *name = captures->last;
    switch (kind) {
    case A_COMPILER_PART:
        return accept_compiler_part(name);
    case A_CUDA_HEADER:
        return is_cuda_header(name);
    case A_CUDA_LIBRARY:
        return accept_library(name, cause);
    case A_CUDA_SONAME:
        return accept_soname(name, cause);
    case A_CUDA_FILE:
        return contains(name, "/") && is_cuda_file(name);
    case A_SYMBOL_AT_LINK:
    case A_SYMBOL_AT_LOAD:
        return accept_symbol(captures, kind == A_SYMBOL_AT_LOAD, cause);
    case AN_ERROR_NUMBER:
        return accept_number(name, cause);
    case A_VERSION:
        return leading_number(name) > 0;
    case AN_ARCHITECTURE:
        return accept_architecture(name, cause);
    case AN_ARCHITECTURE_NAME:
        return accept_architecture_name(name, cause);
    case A_NEWER_OPTION:
        return accept_option(name);
    case A_RELEASE: /* a folder of libraries may only be on some search path */
        return release_parse(name) &&
               (!contains(name, "/") || contains(name, "/nvcc") || contains(name, "/include"));
    case A_COUNT:
        return consists_of(name, DIGITS) && leading_number(name) > 0;
    case A_LOG_FILE:
        return ends_with(name, ".log") || ends_with(name, "log.txt");
    case A_DRIVER_FILE:
        return is_driver_file(name);
    case NO_PATH:
        return !strpbrk(name, "/\\") && *captures->end != '/' && *captures->end != '\\';
    default:
        return true;
    }
}

bool message_fits(const struct message *message, const char *line, const char *at,
                  struct captures *captures, enum cause_id *cause)
{
    *cause = message->cause;
    return pattern_matches(message->pattern, line, at, captures) &&
           accept_name(message->names, captures, cause);
}
