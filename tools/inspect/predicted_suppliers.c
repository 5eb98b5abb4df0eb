#include "inspect/predicted_suppliers.h"

#include "base/text.h"
#include "base/version.h"
#include "common/names.h"

/* pip takes the newest that is allowed. Returns -1 where all of those are older than `oldest`. */
static int newest_major(const struct requirement *requirement, int oldest, int newest)
{
    for (int major = newest; major >= oldest; major--)
        if (allows_major(requirement->versions, major))
            return major;
    return -1;
}

/* Whether the requirement names the wheel of that row and CUDA, or cuda-toolkit's extra for it. */
static bool asks_for(const struct requirement *requirement, const struct library_wheel *row,
                     int cuda)
{
    if (!equal(requirement->name, "cuda-toolkit"))
        return equal(requirement->name, wheel_for_cuda(row, cuda).package);
    if (is_separate_wheel(row))
        return false;
    bool has_extra = list_has(requirement->extras, "all") ||
                     list_has(requirement->extras, component_of_wheel(row)->extra);
    int newest = cuda > LAST_WHEEL_CUDA ? cuda : LAST_WHEEL_CUDA;
    return has_extra && newest_major(requirement, FIRST_WHEEL_CUDA, newest) == cuda;
}

/* The wheels of cuDNN 8 and 9 have one name, as those of CUDA 13 and 14 will. */
static bool has_version_of(const struct requirement *requirement, const char *library)
{
    enum { NEWEST_CUDNN = 9 };
    int number = soname_number(library);
    if (starts_with(library, "libcudnn") && number < NEWEST_CUDNN)
        return newest_major(requirement, number, NEWEST_CUDNN) == number;
    bool is_numbered_like_wheel = number > 1 && !starts_with(library, "libnvvm");
    return !is_numbered_like_wheel || allows_major(requirement->versions, number);
}

static bool brings(const struct requirement *requirement, const char *library, int cuda)
{
    const struct library_wheel *row = library_wheel(library);
    if (asks_for(requirement, row, cuda))
        return equal(requirement->name, "cuda-toolkit") || has_version_of(requirement, library);
    /* CUDA 11's wheels require cuBLAS alone. */
    if (cuda == 11 && row != library_wheel("libcublas"))
        return false;
    FOR_EACH (const char, other, list_until_null(row->required_by))
        if (asks_for(requirement, library_wheel(other), cuda))
            return true;
    return false;
}

struct supplier supplied_by(const struct requirement *requirement, const char *library)
{
    for (int cuda = last_cuda_for(library); library_wheel(library) && cuda >= FIRST_WHEEL_CUDA;
         cuda--)
        if (is_of_cuda(library, cuda) && brings(requirement, library, cuda))
            return (struct supplier){.package = requirement->name,
                                     .folder = wheel_for_cuda(library_wheel(library), cuda).folder};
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
    if (!library_wheel(library) || !library_wheel(library)->is_in_torch)
        return false;
    for (int cuda = FIRST_WHEEL_CUDA; cuda <= last_cuda_for(library); cuda++) {
        const char *built =
            versions[(cuda < LAST_WHEEL_CUDA ? cuda : LAST_WHEEL_CUDA) - FIRST_WHEEL_CUDA];
        if (is_of_cuda(library, cuda) &&
            versions_overlap(requirement->versions, versions_allowed(built)))
            return true;
    }
    return false;
}

/* For a later CUDA than the table has, as nvidia-cudnn-cu14 and cuda-toolkit>=14 are. */
static bool is_for_later_cuda(const struct requirement *requirement)
{
    if (equal(requirement->name, "cuda-toolkit"))
        return newest_major(requirement, 0, LAST_WHEEL_CUDA) < 0;
    const char *last_word = list_last(split(requirement->name, "-"));
    return matches(last_word, "cu##") && leading_number(after(last_word, "cu")) > LAST_WHEEL_CUDA;
}

/* Whether its number is higher than any that the table can place. */
static bool is_of_later_cuda(const char *library)
{
    const struct library_wheel *row = library_wheel(library);
    return row && !wheel_with(library).package &&
           soname_number(library) > row->numbers[LAST_WHEEL_CUDA - FIRST_WHEEL_CUDA];
}

bool may_bring_unlisted(const struct requirement *requirement, const char *library)
{
    library = or_else(library, "");
    if (list_has(LIST("numpy", "cuda-pathfinder"), requirement->name)) /* they require nothing */
        return false;
    if (is_for_later_cuda(requirement) || is_of_later_cuda(library))
        return true;
    if (equal(requirement->name, "torch"))
        return !library_wheel(library);
    if (!is_library_wheel(requirement->name) && !equal(requirement->name, "cuda-toolkit"))
        return true;
    /* Only the later releases of cuBLAS require NVRTC. */
    if (starts_with(library, "libnvrtc"))
        return supplied_by(requirement, format("libcublas.so.%d", soname_number(library))).package;
    return !library_wheel(library) &&
           (starts_with(library, "libcu") || starts_with(library, "libnv"));
}
