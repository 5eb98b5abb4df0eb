#include "survey/packages.h"

#include "base/paths.h"
#include "base/version.h"
#include "os/files.h"
#include "tables/components.h"
#include "tables/releases.h"

/* From "cuda-nvcc-12.1.66". */
static void add_package(struct list *packages, const char *name_and_version)
{
    const char *version = strrchr(name_and_version, '-') + 1;
    const char *name = before_last(name_and_version, '-');
    if (follows_toolkit_version(name) && release_parse(version))
        list_add(packages, KEEP(struct package, .name = name, .version = version));
}

/* conda-meta/cuda-nvcc-12.1.66-h02f8991_0.json */
struct list conda_packages(const char *prefix)
{
    struct list packages = {0};
    FOR_EACH (const char, path, list_folder(path_join(prefix, "conda-meta"), "cuda*-*-*.json"))
        add_package(&packages, before_last(path_name(path), '-'));
    return packages;
}

/* nvidia_cuda_nvcc-13.2.86.dist-info */
struct list wheel_packages(const char *site)
{
    struct list packages = {0};
    FOR_EACH (const char, path, list_folder(site, "nvidia_*-*.dist-info"))
        add_package(&packages, replace(before_last(path_name(path), '.'), "_", "-"));
    return packages;
}

struct list toolkit_packages(const struct toolkit *toolkit)
{
    if (!toolkit->cache)
        return (struct list){0};
    if (toolkit->cache->packages)
        return *toolkit->cache->packages;
    struct list *packages = toolkit->cache->packages = NEW(struct list);
    if (toolkit->layout == LAYOUT_WHEELS && toolkit->version >= ONE_WHEEL_FOLDER_SINCE)
        *packages = wheel_packages(path_parent(path_parent(toolkit->root)));
    if (toolkit->layout != LAYOUT_CONDA)
        return *packages;
    *packages = conda_packages(toolkit->conda_prefix);
    FOR_EACH (const char, prefix, toolkit->parts)
        list_extend(packages, conda_packages(prefix));
    return *packages;
}

/* nvidia_cuda_nvrtc_cu12-12.9.86.dist-info, or nvidia_cuda_nvrtc-13.0.88.dist-info */
int nvrtc_wheel_release(const char *site, int major)
{
    if (!site)
        return 0;
    const char *folder =
        list_last(list_folder(site, format("nvidia_cuda_nvrtc*-%d.*.dist-info", major)));
    return folder ? release_parse(after(path_name(folder), "-")) : 0;
}

const char *toolkit_environment(const struct survey *survey, const struct toolkit *toolkit)
{
    if (toolkit->layout != LAYOUT_WHEELS)
        return toolkit->conda_prefix;
    /* Its root is nvidia/cu13 in the environment's site-packages. */
    const char *site = path_above(toolkit->root, 2);
    return path_above(site, survey->options.platform->site_depth);
}
