#include "common/library_wheels.h"

#include "base/text.h"
#include "base/version.h"
#include "common/names.h"
#include "tables/releases.h"

enum { NONE = -1 };

/* From the metadata and the RECORD files of NVIDIA's wheels and PyTorch's. A toolkit's wheel ends
 * in -cu11 or -cu12 and has a folder of its own. From CUDA 13 it ends in nothing, and all share
 * nvidia/cu13/lib. A separate library's wheel always has the ending, and keeps its folder. */
// clang-format off
static const struct library_wheel rows[] = {
    {{"libcudart"}, "nvidia/cuda_runtime/lib", {11, 12, 13}, .is_in_torch = true},
    {{"libcublas", "libcublasLt", "libnvblas"}, "nvidia/cublas/lib", {11, 12, 13}, .is_in_torch = true,
     .required_by = {"libcusolver", "libcudnn"}},
    {{"libcufft", "libcufftw"}, "nvidia/cufft/lib", {10, 11, 12}, .is_in_torch = true},
    {{"libcurand"}, "nvidia/curand/lib", {10, 10, 10}, .is_in_torch = true},
    {{"libcusolver", "libcusolverMg"}, "nvidia/cusolver/lib", {11, 11, 12}, .is_in_torch = true},
    {{"libcusparse"}, "nvidia/cusparse/lib", {11, 12, 12}, .is_in_torch = true,
     .required_by = {"libcusolver"}},
    {{"libnvJitLink"}, "nvidia/nvjitlink/lib", {NONE, 12, 13}, .is_in_torch = true,
     .required_by = {"libcusolver", "libcusparse", "libcufft"}},
    {{"libnvrtc", "libnvrtc-builtins"}, "nvidia/cuda_nvrtc/lib", {11, 12, 13}, .is_in_torch = true},
    {{"libcupti"}, "nvidia/cuda_cupti/lib", {11, 12, 13}, .is_in_torch = true},
    {{"libcufile"}, "nvidia/cufile/lib", {NONE, 0, 0}, .is_in_torch = true},
    {{"libnvToolsExt"}, "nvidia/nvtx/lib", {1, 1, NONE}, .is_in_torch = true},
    {{"libnpp*"}, "nvidia/npp/lib", {11, 12, 13}, .is_in_torch = false},
    {{"libnvjpeg"}, "nvidia/nvjpeg/lib", {11, 12, 13}, .is_in_torch = false},
    {{"libnvvm"}, NULL, {NONE, NONE, 4}, .is_in_torch = false},
    {{"libnvfatbin"}, "nvidia/nvfatbin/lib", {NONE, 12, 13}, .package = "nvidia-nvfatbin", .extra = "nvfatbin"},
    {{"libcudnn*"}, "nvidia/cudnn/lib", .is_in_torch = true},
    {{"libnccl"}, "nvidia/nccl/lib", .is_in_torch = true},
    {{"libcusparseLt"}, NULL, .is_in_torch = true}, /* it has moved between versions */
    {{"libcutensor*"}, "cutensor/lib", .is_in_torch = false},
};
// clang-format on

const struct library_wheel *library_wheel(const char *library)
{
    FOR_ROWS (const struct library_wheel, row, rows)
        if (matches_any(before(library, "."), row->libraries))
            return row;
    return NULL;
}

const struct component *component_of_wheel(const struct library_wheel *row)
{
    if (row->package)
        return KEEP(struct component, .role = ROLE_TOOL, .pip = row->package, .extra = row->extra);
    return component_of_library(format("%s.so", row->libraries[0]));
}

bool is_separate_wheel(const struct library_wheel *row)
{
    return component_of_wheel(row)->role == ROLE_SEPARATE;
}

int soname_number(const char *library)
{
    return leading_number(after(library, ".so."));
}

/* A CUDA beyond the table is taken to count on, in the libraries that are numbered like it. */
bool is_of_cuda(const char *library, int cuda)
{
    const struct library_wheel *row = library_wheel(library);
    if (soname_number(library) == NONE || cuda < FIRST_WHEEL_CUDA)
        return false;
    if (starts_with(library, "libcudnn") &&
        soname_number(library) < 9) /* cuDNN 8 ended with CUDA 12 */
        return cuda <= 12;
    if (is_separate_wheel(row))
        return true;
    if (cuda > LAST_WHEEL_CUDA)
        return soname_number(library) == cuda;
    return soname_number(library) == row->numbers[cuda - FIRST_WHEEL_CUDA];
}

struct supplier wheel_for_cuda(const struct library_wheel *row, int cuda)
{
    const char *package = component_of_wheel(row)->pip;
    if (cuda >= release_major(ONE_WHEEL_FOLDER_SINCE) && !is_separate_wheel(row))
        return (struct supplier){.package = package, .folder = format("nvidia/cu%d/lib", cuda)};
    return (struct supplier){.package = format("%s-cu%d", package, cuda), .folder = row->folder};
}

int last_cuda_for(const char *library)
{
    return soname_number(library) == LAST_WHEEL_CUDA + 1 ? LAST_WHEEL_CUDA + 1 : LAST_WHEEL_CUDA;
}

struct supplier wheel_with(const char *library)
{
    for (int cuda = last_cuda_for(library); library_wheel(library) && cuda >= FIRST_WHEEL_CUDA;
         cuda--)
        if (is_of_cuda(library, cuda))
            return wheel_for_cuda(library_wheel(library), cuda);
    return (struct supplier){0};
}

bool is_library_wheel(const char *package)
{
    FOR_ROWS (const struct library_wheel, row, rows) {
        const char *name = component_of_wheel(row)->pip;
        if (equal(package, name) || matches(package, format("%s-cu##", name)))
            return true;
    }
    return false;
}
