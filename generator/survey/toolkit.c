#include "survey/toolkit.h"

#include "base/paths.h"
#include "base/version.h"
#include "os/files.h"
#include "survey/binary.h"
#include "survey/driver.h"
#include "survey/gpus.h"
#include "tables/components.h"
#include "tables/releases.h"

enum { USUAL_START = 20 * 1024 };

/* Only the start of the header is read, if that is enough. */
static int header_file_number(const char *path, const char *name)
{
    struct bytes start = read_start(path, USUAL_START);
    int number = header_number(start.data, name);
    return number || start.size < USUAL_START
               ? number
               : header_number(read_start(path, HEADER_LIMIT).data, name);
}

int header_version_in(const char *includedir)
{
    return header_file_number(path_join(includedir, "cuda.h"), "CUDA_VERSION");
}

/* targets/x86_64-linux and the like, the likeliest first. */
static struct list target_folders(struct survey *survey, const char *root)
{
    const char *const *names = survey->options.target->targets;
    bool jetson = names[1] && survey_kernel(survey)->driver_kind == DRIVER_TEGRA;
    struct list folders = {0};
    struct list in_order = jetson ? LIST(names[1], names[0]) : LIST(names[0], names[1]);
    FOR_EACH (const char, name, in_order)
        list_add(&folders, format("%s/targets/%s", root, name));
    return folders;
}

static bool find_headers(struct survey *survey, struct toolkit *toolkit, const char *root)
{
    struct list folders = {0};
    FOR_EACH (const char, target, target_folders(survey, root))
        list_add(&folders, path_join(target, "include"));
    size_t for_target = folders.count;
    list_add(&folders, path_join(root, "include"));
    list_add(&folders, path_join(root, "include/cuda")); /* Fedora */
    for (size_t i = 0; i < folders.count && !toolkit->version; i++) {
        const char *folder = folders.items[i];
        /* NVIDIA's include is a link into the targets/ folder of the installer's own processor. */
        if (i >= for_target && starts_with(link_target(folder), "targets/"))
            continue;
        toolkit->version = header_version_in(folder);
        toolkit->includedir = folder;
    }
    const char *plain = folders.items[for_target];
    if (toolkit->version && same_file(plain, toolkit->includedir))
        toolkit->includedir = plain;
    toolkit->includedir = usable_path(toolkit->includedir);
    return toolkit->version;
}

/* NULL where it has none, or a program for the target that this machine cannot run. */
static const char *nvcc_in(const struct survey *survey, const char *folder)
{
    const char *nvcc = path_join(folder, program_file("bin/nvcc"));
    if (survey->options.is_packaged || !is_program(nvcc))
        return NULL;
    if (survey->options.target != this_processor() && !runs_here(survey, nvcc))
        return NULL;
    return usable_path(nvcc);
}

/* The environment that a toolkit with this root would be in: on Windows, the folder above. */
static const char *conda_prefix_of(const struct platform *platform, const char *root)
{
    bool inside = platform->conda_folder &&
                  equal(lower_case(path_name(root)), lower_case(platform->conda_folder));
    return inside ? path_parent(root) : root;
}

static enum layout layout_of(const struct platform *platform, const char *root)
{
    if (equal(path_name(path_parent(root)), "nvidia") && contains(root, "-packages/"))
        return LAYOUT_WHEELS;
    if (equal(root, system_path("/usr")))
        return LAYOUT_DISTRIBUTION;
    return is_folder(path_join(conda_prefix_of(platform, root), "conda-meta")) ? LAYOUT_CONDA
                                                                               : LAYOUT_PLAIN;
}

struct list wheels_beside(const char *root)
{
    struct list wheels = {0};
    FOR_EACH (const char, wheel, list_folder(path_parent(root), "*"))
        if (!equal(wheel, root) && !matches(path_name(wheel), "cu#*"))
            list_add(&wheels, wheel);
    return wheels;
}

static struct list parts_beside(const struct toolkit *toolkit)
{
    /* Before CUDA 13, each wheel unpacks to a folder of its own: nvidia/cuda_runtime,
     * nvidia/cublas. */
    if (toolkit->layout == LAYOUT_WHEELS && equal(path_name(toolkit->root), "cuda_runtime"))
        return wheels_beside(toolkit->root);

    /* The HPC SDK has cuda/12.4 beside math_libs/12.4, and an unversioned cuda/ too. */
    const char *parent = path_parent(toolkit->root);
    const char *cuda = equal(path_name(parent), "cuda") ? parent : toolkit->root;
    const char *maths =
        format("%s/math_libs/%s", path_parent(cuda), release_text(toolkit->version));
    return LIST(equal(path_name(cuda), "cuda") && is_folder(maths) ? maths : NULL);
}

const struct toolkit *toolkit_with_parts(const struct survey *survey, const struct toolkit *toolkit,
                                         struct list parts)
{
    struct toolkit *whole = keep(toolkit, sizeof *toolkit);
    whole->parts = (struct list){0};
    list_extend(&whole->parts, toolkit->parts);
    FOR_EACH (const char, part, parts) {
        list_add_once(&whole->parts, part);
        if (!whole->nvcc)
            whole->nvcc = nvcc_in(survey, part);
    }
    return whole;
}

const struct toolkit *toolkit_at(struct survey *survey, const char *root)
{
    struct toolkit toolkit = {.root = root, .cache = NEW(struct toolkit_cache)};
    if (!find_headers(survey, &toolkit, root))
        return NULL;
    toolkit.layout = layout_of(survey->options.platform, root);
    if (toolkit.layout == LAYOUT_CONDA)
        toolkit.conda_prefix = conda_prefix_of(survey->options.platform, root);
    toolkit.nvcc = nvcc_in(survey, root);
    return toolkit_with_parts(survey, &toolkit, parts_beside(&toolkit));
}

/* Whether the root has a file of that name, in a folder of that kind. */
static bool root_has(struct survey *survey, const struct toolkit *toolkit, const char *inner,
                     const char *name)
{
    const char *libraries =
        library_folder_in(survey->options.platform, path_parent(toolkit->includedir));
    if (starts_with(inner, "lib"))
        return libraries &&
               file_exists(path_join(
                   libraries, matches(name, "*.so.*") ? format("%s.so", before(name, ".")) : name));
    if (equal(inner, "include"))
        return file_exists(path_join(toolkit->includedir, name)) ||
               file_exists(format("%s/cccl/%s", toolkit->includedir, name));
    return file_exists(format("%s/%s/%s", toolkit->root, inner, name));
}

bool is_missing_part(struct survey *survey, const struct toolkit *toolkit, const char *folder)
{
    const struct platform *platform = survey->options.platform;
    if (layout_of(platform, folder) != LAYOUT_PLAIN || toolkit_at(survey, folder))
        return false;
    FOR_EACH (const char, inner, LIST("bin", "include", "lib", "lib64", "nvvm/bin")) {
        FOR_EACH (const struct named_file, file, toolkit_files(survey, path_join(folder, inner))) {
            const struct component *row = component_with(file->name, toolkit->version);
            if (row && row->role != ROLE_SEPARATE && !root_has(survey, toolkit, inner, file->name))
                return true;
        }
    }
    return is_file(path_join(folder, platform->stub)) &&
           !root_has(survey, toolkit, "lib", "stubs/" LINK_NAME);
}

const struct toolkit *toolkit_of_recipe(struct survey *survey, const char *host, const char *build)
{
    const struct toolkit *found = host ? toolkit_at(survey, host) : NULL;
    const char *other = found ? build : host;
    if (!found && build)
        found = toolkit_at(survey, build);
    if (!found)
        return NULL;
    struct toolkit *toolkit = keep(found, sizeof *found);
    toolkit->parts = LIST(equal(other, toolkit->root) ? NULL : other);
    toolkit->layout = LAYOUT_CONDA;
    toolkit->conda_prefix = conda_prefix_of(survey->options.platform, toolkit->root);
    toolkit->nvcc = build ? nvcc_in(survey, build) : NULL;
    if (!toolkit->nvcc && host && survey->options.target == this_processor())
        toolkit->nvcc = nvcc_in(survey, host);
    return toolkit;
}

static const char *folder_for_target(struct survey *survey, const struct toolkit *toolkit,
                                     const char *part)
{
    if (toolkit->layout == LAYOUT_WHEELS)
        return part;
    FOR_EACH (const char, target, target_folders(survey, part))
        if (is_folder(target))
            return target;
    /* The top of a conda environment holds all its other packages too. */
    return toolkit->layout == LAYOUT_CONDA ? NULL : part;
}

struct list part_folders(struct survey *survey, const struct toolkit *toolkit)
{
    struct list folders = {0};
    FOR_EACH (const char, part, toolkit->parts)
        list_add(&folders, folder_for_target(survey, toolkit, part));
    return folders;
}

const char *library_folder_in(const struct platform *platform, const char *folder)
{
    FOR_EACH (const char, name, list_until_null(platform->library_folders))
        if (is_folder(path_join(folder, name)))
            return path_join(folder, name);
    return NULL;
}

struct list toolkit_includes(struct survey *survey, const struct toolkit *toolkit)
{
    if (toolkit->cache->includes)
        return *toolkit->cache->includes;
    struct list *includes = toolkit->cache->includes = NEW(struct list);
    list_add(includes, toolkit->includedir);
    FOR_EACH (const char, part, part_folders(survey, toolkit))
        if (is_folder(path_join(part, "include")))
            list_add(includes, usable_path(path_join(part, "include")));
    /* From CUDA 13, nvcc adds the folder of Thrust and CUB by itself; other compilers do not. */
    FOR_EACH (const char, folder, *includes)
        if (toolkit->version >= CCCL_FOLDER_SINCE && is_folder(path_join(folder, "cccl")))
            list_add(includes, usable_path(path_join(folder, "cccl")));
    return *includes;
}

const char *toolkit_header(struct survey *survey, const struct toolkit *toolkit, const char *name)
{
    FOR_EACH (const char, folder, toolkit_includes(survey, toolkit))
        if (file_exists(path_join(folder, name)))
            return path_join(folder, name);
    return NULL;
}

static const char *stub_in(struct survey *survey, const char *root)
{
    const struct platform *platform = survey->options.platform;
    if (platform->import_library) {
        const char *library =
            path_join(or_else(library_folder_in(platform, root), root), platform->import_library);
        return is_file(library) ? library : NULL;
    }
    struct list folders = {0};
    FOR_EACH (const char, target, target_folders(survey, root))
        list_add(&folders, path_join(target, "lib"));
    list_add(&folders, path_join(root, "lib64"));
    list_add(&folders, path_join(root, "lib"));
    list_add(&folders, format("%s/lib/%s", root, survey->options.target->multiarch));
    FOR_EACH (const char, folder, folders) {
        const char *path = path_join(folder, "stubs/" LINK_NAME);
        const struct library *library = library_at(survey, path);
        if (library && library->kind == LIBRARY_STUB)
            return usable_path(path);
    }
    return NULL;
}

const char *toolkit_stub(struct survey *survey, const struct toolkit *toolkit)
{
    const char *stub = stub_in(survey, toolkit->root);
    if (toolkit->layout == LAYOUT_WHEELS) /* only their root ever has one */
        return stub;
    FOR_EACH (const char, part, toolkit->parts)
        if (!stub)
            stub = stub_in(survey, part);
    return stub;
}

int toolkit_runtime_version(const struct toolkit *toolkit)
{
    return header_file_number(path_join(toolkit->includedir, "cuda_runtime_api.h"),
                              "CUDART_VERSION");
}

const char *toolkit_host_config(struct survey *survey, const struct toolkit *toolkit)
{
    const char *name = toolkit->version < CRT_FOLDER_SINCE ? "host_config.h" : "crt/host_config.h";
    return toolkit_header(survey, toolkit, name);
}

struct compiler_limits toolkit_compiler_limits(struct survey *survey, const struct toolkit *toolkit)
{
    if (toolkit->cache->limits)
        return *toolkit->cache->limits;
    struct compiler_limits limits =
        header_compiler_limits(read_text(toolkit_host_config(survey, toolkit)));
    const struct release *row = release_row(toolkit->version);
    if (row && !limits.gcc)
        limits.gcc = row->compilers.gcc;
    if (row && !limits.clang)
        limits.clang = row->compilers.clang;
    toolkit->cache->limits = keep(&limits, sizeof limits);
    return limits;
}

struct list toolkit_files(struct survey *survey, const char *folder)
{
    struct list files = {0};
    const struct list *known = folder ? table_get(&survey->toolkit, folder) : &files;
    if (known)
        return *known;
    FOR_EACH (const char, path, list_folder(folder, "*"))
        if (!starts_with(path_name(path), "__init__.") && !equal(path_name(path), "__pycache__"))
            list_add(&files, new_named_file(path_name(path), path));
    table_add(&survey->toolkit, folder, keep(&files, sizeof files));
    return files;
}

/* What a stub must offer: the functions of cuda.h and its companions in a folder */

#define API_HEADERS LIST("cuda.h", "cudaGL.h", "cudaEGL.h", "cudaVDPAU.h", "cudaProfiler.h")

const char *driver_api_mark(const char *includedir)
{
    struct text mark = {0};
    FOR_EACH (const char, name, API_HEADERS)
        text_format(&mark, "%llu ", file_status(path_join(includedir, name)).size);
    return text_string(mark);
}

struct list driver_api_symbols(const char *includedir)
{
    struct list symbols = {0};
    struct table seen = {0};
    FOR_EACH (const char, name, API_HEADERS) {
        struct bytes header = read_start(path_join(includedir, name), HEADER_LIMIT);
        header_symbols(header.data, &symbols, &seen);
        release_early(header); /* cuda.h alone is over 1 MiB */
    }
    return symbols;
}

bool declares_driver_api(const char *includedir)
{
    struct bytes header = map_file(path_join(includedir, "cuda.h"));
    bool declares = bytes_find(header, "cuInit");
    os_unmap(header);
    return declares;
}
