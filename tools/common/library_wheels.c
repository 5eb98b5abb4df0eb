#include "common/library_wheels.h"

#include "base/text.h"
#include "base/version.h"
#include "common/names.h"
#include "tables/components.h"

enum { FIRST_CUDA = 11, LAST_CUDA = 13, NONE = -1 };

/* From the metadata and the RECORD files of NVIDIA's wheels and PyTorch's. A toolkit's wheel ends
 * in -cu11 or -cu12 and has a folder of its own. From CUDA 13 it ends in nothing, and all share
 * nvidia/cu13/lib. A separate library's wheel always has the ending, and keeps its folder. */
struct row {
    const char *libraries[4];
    const char *folder;
    int numbers[LAST_CUDA - FIRST_CUDA + 1]; /* after ".so.", for each CUDA; none if separate */
    bool is_in_torch;
    const char *required_by[4];  /* other wheels of the same CUDA */
    const char *package, *extra; /* where tables/components.c does not have them */
};

// clang-format off
static const struct row rows[] = {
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

static const struct row *row_of(const char *library)
{
    FOR_ROWS (const struct row, row, rows)
        if (matches_any(before(library, "."), row->libraries))
            return row;
    return NULL;
}

bool is_in_nvidia_wheels(const char *library)
{
    return row_of(library);
}

static const struct component *component_of(const struct row *row)
{
    if (row->package)
        return KEEP(struct component, .role = ROLE_TOOL, .pip = row->package, .extra = row->extra);
    return component_of_library(format("%s.so", row->libraries[0]));
}

static bool is_separate(const struct row *row)
{
    return component_of(row)->role == ROLE_SEPARATE;
}

static int number_of(const char *library)
{
    return leading_number(after(library, ".so."));
}

/* A CUDA beyond the table is taken to count on, in the libraries that are numbered like it. */
bool is_of_cuda(const char *library, int cuda)
{
    const struct row *row = row_of(library);
    if (number_of(library) == NONE || cuda < FIRST_CUDA)
        return false;
    if (starts_with(library, "libcudnn") && number_of(library) < 9) /* cuDNN 8 ended with CUDA 12 */
        return cuda <= 12;
    if (is_separate(row))
        return true;
    if (cuda > LAST_CUDA)
        return number_of(library) == cuda;
    return number_of(library) == row->numbers[cuda - FIRST_CUDA];
}

static struct supplier wheel_of(const struct row *row, int cuda)
{
    const char *package = component_of(row)->pip;
    if (cuda >= 13 && !is_separate(row))
        return (struct supplier){.package = package, .folder = format("nvidia/cu%d/lib", cuda)};
    return (struct supplier){.package = format("%s-cu%d", package, cuda), .folder = row->folder};
}

/* The newest that could have it. */
static int last_cuda_for(const char *library)
{
    return number_of(library) == LAST_CUDA + 1 ? LAST_CUDA + 1 : LAST_CUDA;
}

struct supplier wheel_with(const char *library)
{
    for (int cuda = last_cuda_for(library); row_of(library) && cuda >= FIRST_CUDA; cuda--)
        if (is_of_cuda(library, cuda))
            return wheel_of(row_of(library), cuda);
    return (struct supplier){0};
}

/* pip takes the newest that is allowed. Returns NONE where all of those are older than `oldest`. */
static int newest_major(const struct requirement *requirement, int oldest, int newest)
{
    for (int major = newest; major >= oldest; major--)
        if (allows_major(requirement->versions, major))
            return major;
    return NONE;
}

/* Whether the requirement names the wheel of that row and CUDA, or cuda-toolkit's extra for it. */
static bool asks_for(const struct requirement *requirement, const struct row *row, int cuda)
{
    if (!equal(requirement->name, "cuda-toolkit"))
        return equal(requirement->name, wheel_of(row, cuda).package);
    if (is_separate(row))
        return false;
    bool has_extra = list_has(requirement->extras, "all") ||
                     list_has(requirement->extras, component_of(row)->extra);
    int newest = cuda > LAST_CUDA ? cuda : LAST_CUDA;
    return has_extra && newest_major(requirement, FIRST_CUDA, newest) == cuda;
}

/* The wheels of cuDNN 8 and 9 have one name, as those of CUDA 13 and 14 will. */
static bool has_version_of(const struct requirement *requirement, const char *library)
{
    enum { NEWEST_CUDNN = 9 };
    int number = number_of(library);
    if (starts_with(library, "libcudnn") && number < NEWEST_CUDNN)
        return newest_major(requirement, number, NEWEST_CUDNN) == number;
    bool is_numbered_like_wheel = number > 1 && !starts_with(library, "libnvvm");
    return !is_numbered_like_wheel || allows_major(requirement->versions, number);
}

static bool brings(const struct requirement *requirement, const char *library, int cuda)
{
    const struct row *row = row_of(library);
    if (asks_for(requirement, row, cuda))
        return equal(requirement->name, "cuda-toolkit") || has_version_of(requirement, library);
    /* CUDA 11's wheels require cuBLAS alone. */
    if (cuda == 11 && row != row_of("libcublas"))
        return false;
    FOR_EACH (const char, other, list_until_null(row->required_by))
        if (asks_for(requirement, row_of(other), cuda))
            return true;
    return false;
}

struct supplier supplied_by(const struct requirement *requirement, const char *library)
{
    for (int cuda = last_cuda_for(library); row_of(library) && cuda >= FIRST_CUDA; cuda--)
        if (is_of_cuda(library, cuda) && brings(requirement, library, cuda))
            return (struct supplier){.package = requirement->name,
                                     .folder = wheel_of(row_of(library), cuda).folder};
    return (struct supplier){0};
}

bool comes_with_torch(const struct requirement *requirement, const char *library)
{
    /* The versions of PyTorch that have a build for each CUDA, in any of its indexes. */
    static const char *const versions[] = {"<2.8", ">=2.1", ">=2.9"};
    if (!requirement || !equal(requirement->name, "torch"))
        return false;
    if (is_torch_library(library))
        return true;
    if (!row_of(library) || !row_of(library)->is_in_torch)
        return false;
    for (int cuda = FIRST_CUDA; cuda <= last_cuda_for(library); cuda++) {
        const char *built = versions[(cuda < LAST_CUDA ? cuda : LAST_CUDA) - FIRST_CUDA];
        struct version_range both =
            versions_in_both(requirement->versions, versions_allowed(built));
        if (is_of_cuda(library, cuda) && both.low < both.high)
            return true;
    }
    return false;
}

static bool is_in_table(const char *package)
{
    FOR_ROWS (const struct row, row, rows) {
        const char *name = component_of(row)->pip;
        if (equal(package, name) || matches(package, format("%s-cu##", name)))
            return true;
    }
    return equal(package, "cuda-toolkit");
}

bool may_bring_unlisted(const struct requirement *requirement, const char *library)
{
    library = or_else(library, "");
    if (list_has(LIST("numpy", "cuda-pathfinder"), requirement->name)) /* they require nothing */
        return false;
    if (equal(requirement->name, "torch"))
        return !row_of(library);
    if (!is_in_table(requirement->name))
        return true;
    /* Only the later releases of cuBLAS require NVRTC. */
    if (starts_with(library, "libnvrtc"))
        return supplied_by(requirement, format("libcublas.so.%d", number_of(library))).package;
    return !row_of(library) && (starts_with(library, "libcu") || starts_with(library, "libnv"));
}
