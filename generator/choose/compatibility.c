#include "choose/compatibility.h"

#include "choose/driver.h"
#include "formats/snapshots.h"
#include "survey/nvcc.h"
#include "survey/packages.h"
#include "tables/releases.h"

bool is_tegra(int capability)
{
    const struct capability_row *row = capability_row(capability);
    return row && row->tegra;
}

int compiler_release(const struct toolkit *toolkit)
{
    FOR_EACH (const struct package, package, toolkit_packages(toolkit))
        if (toolkit->nvcc &&
            (equal(package->name, "cuda-nvcc") || equal(package->name, "cuda-nvcc-tools") ||
             equal(package->name, "nvidia-cuda-nvcc")))
            return release_parse(package->version);
    return toolkit->version;
}

static bool row_covers(const struct capability_row *row, int release)
{
    return release >= row->first_cuda && (!row->last_cuda || release <= row->last_cuda);
}

static bool compiles_plain(struct survey *survey, const struct toolkit *toolkit, int capability)
{
    const struct capability_row *row = capability_row(capability);
    int release = compiler_release(toolkit);
    if (row && capabilities_are_known(release))
        return row_covers(row, release);
    struct list listed = nvcc_architectures(survey, toolkit);
    if (listed.count)
        return list_has(listed, format("compute_%d", capability));
    if (row)
        return row_covers(row, release);
    /* Neither the table nor nvcc can say. A release newer than the table may know any GPU. */
    return release > release_at_most(release)->cuda;
}

bool toolkit_compiles(struct survey *survey, const struct toolkit *toolkit, struct arch arch)
{
    if (!toolkit)
        return true;
    if (!release_at_most(compiler_release(toolkit)) ||
        !compiles_plain(survey, toolkit, arch.capability))
        return false;
    const struct capability_row *row = capability_row(arch.capability);
    if (!*arch.suffix || !row)
        return true;
    int since = equal(arch.suffix, "a") ? row->a_since : row->f_since;
    return since && compiler_release(toolkit) >= since;
}

struct list toolkit_architectures(struct survey *survey, const struct toolkit *toolkit)
{
    struct list list = {0};
    if (!toolkit)
        return list;
    int release = compiler_release(toolkit);
    const struct arch_request *listed = NULL;
    if (!capabilities_are_known(release))
        listed = arch_parse(join(nvcc_architectures(survey, toolkit), " "));
    if (listed) {
        FOR_EACH (const struct arch, arch, listed->exact)
            arch_add(&list, (struct arch){.capability = arch->capability, .code = true});
        return list;
    }
    FOR_EACH (const struct capability_row, row, capability_rows())
        if (row_covers(row, release))
            arch_add(&list, (struct arch){.capability = row->capability, .code = true});
    return list;
}

struct gpu_target target_for_gpu(struct survey *survey, const struct toolkit *toolkit,
                                 int capability)
{
    if (toolkit_compiles(survey, toolkit, (struct arch){.capability = capability}))
        return (struct gpu_target){.support = GPU_KNOWN, .capability = capability};
    if (capability == THOR &&
        toolkit_compiles(survey, toolkit, (struct arch){.capability = THOR_BEFORE_13}))
        return (struct gpu_target){.support = GPU_KNOWN, .capability = THOR_BEFORE_13};
    int below = 0;
    FOR_EACH (const struct arch, arch, toolkit_architectures(survey, toolkit))
        if (arch->capability < capability && !is_tegra(arch->capability))
            below = arch->capability;
    if (!below)
        return (struct gpu_target){.support = GPU_DROPPED, .capability = 0};
    if (below / 10 == capability / 10 && !is_tegra(capability))
        return (struct gpu_target){.support = GPU_BY_OLDER_CODE, .capability = below};
    return (struct gpu_target){.support = GPU_BY_PTX, .capability = below};
}

enum driver_support driver_support(int toolkit_version, int driver_cuda)
{
    if (!driver_cuda || driver_cuda >= toolkit_version)
        return DRIVER_FINE;
    bool is_same_major = release_major(driver_cuda) == release_major(toolkit_version);
    if (is_same_major && toolkit_version >= MINOR_COMPATIBLE_SINCE)
        return DRIVER_MACHINE_CODE_ONLY;
    return DRIVER_TOO_OLD;
}

bool driver_dropped(const char *version, int capability)
{
    int last = last_driver_branch(capability);
    return last && leading_number(version) > last;
}

bool takes_code_of_family(int capability, int built_with)
{
    return !is_tegra(capability) || (capability == ORIN && built_with >= ORIN_FAMILY_CODE_SINCE);
}

bool runs_on(struct list architectures, int built_with, int capability, bool ptx_usable)
{
    FOR_EACH (const struct arch, arch, architectures) {
        bool same = arch->capability == capability ||
                    (arch->capability == THOR_BEFORE_13 && capability == THOR);
        bool later = arch->capability < capability && !equal(arch->suffix, "a");
        bool in_family = later && arch->capability / 10 == capability / 10 &&
                         takes_code_of_family(capability, built_with) &&
                         !is_tegra(arch->capability);
        bool code_runs = same || in_family;
        bool ptx_compiles = *arch->suffix ? code_runs : same || later;
        if ((arch->code && code_runs) || (arch->ptx && ptx_usable && ptx_compiles))
            return true;
    }
    return false;
}

struct list with_ptx_for_highest(struct list list)
{
    if (list.count)
        ((struct arch *)list_last(list))->ptx = true;
    return list;
}

struct list known_members(struct survey *survey, const struct toolkit *toolkit,
                          const struct arch_family *family)
{
    struct list list = {0};
    FOR_EACH (const struct arch, arch, family->members)
        if (toolkit_compiles(survey, toolkit, *arch))
            arch_add(&list, *arch);
    return family->ptx ? with_ptx_for_highest(list) : list;
}

bool clashes(struct list architectures, const struct arch *arch)
{
    FOR_EACH (const struct arch, other, architectures)
        if (arch->code && equal(arch->suffix, "f") && other->code && !*other->suffix &&
            other->capability == arch->capability)
            return true;
    return false;
}

const struct arch *first_unsupported(struct survey *survey, const struct toolkit *toolkit,
                                     const struct arch_request *requested)
{
    FOR_EACH (const struct arch, arch, requested->exact)
        if (!toolkit_compiles(survey, toolkit, *arch) || clashes(requested->exact, arch))
            return arch;
    FOR_EACH (const struct arch_family, family, requested->families)
        if (!known_members(survey, toolkit, family).count)
            return list_at(family->members, 0);
    return NULL;
}
