#include "choose/toolkit_parts.h"

#include "base/paths.h"
#include "choose/torch.h"
#include "os/files.h"
#include "survey/driver.h"
#include "survey/loader.h"
#include "survey/nvcc.h"
#include "survey/packages.h"
#include "survey/python.h"
#include "survey/toolkit_search.h"
#include "tables/components.h"
#include "tables/platforms.h"
#include "tables/releases.h"

/* The libraries that the active Python's wheels add to it */

static bool may_take_wheels(const struct survey_options *survey_options,
                            const struct toolkit *toolkit)
{
    return !survey_options->conda_build && !survey_options->is_packaged &&
           toolkit->layout != LAYOUT_DISTRIBUTION && survey_options->target == this_processor();
}

const char *wheel_environment(struct plan *plan, const struct toolkit *toolkit)
{
    if (toolkit->layout == LAYOUT_WHEELS || !may_take_wheels(&plan->survey->options, toolkit))
        return NULL;
    const char *prefix = or_else(survey_python(plan->survey)->prefix, "");
    /* --match-torch also takes the wheels of another minor version, which other builds must not
     * get. */
    if (plan->request.match_torch && plan_torch(plan).cuda != toolkit->version)
        return format("%s for PyTorch", prefix);
    return prefix;
}

static const struct toolkit *matching_wheels(struct plan *plan, const struct toolkit *toolkit)
{
    if (toolkit->layout == LAYOUT_WHEELS)
        return toolkit;
    if (!may_take_wheels(&plan->survey->options, toolkit))
        return NULL;
    FOR_EACH (const struct toolkit, wheels,
              wheel_toolkits(plan->survey, survey_python(plan->survey)->sites))
        if (wheels->version == toolkit->version ||
            (plan->request.match_torch &&
             release_major(wheels->version) == release_major(toolkit->version)))
            return wheels;
    return NULL;
}

static const char *own_header_folder(struct survey *survey, const struct toolkit *toolkit,
                                     const char *name)
{
    struct list folders = {0};
    list_extend(&folders, toolkit_includes(survey, toolkit));
    const struct component *row = component_with(name, toolkit->version);
    bool is_separate = row && row->role == ROLE_SEPARATE;
    if (starts_with(name, "cupti")) /* where NVIDIA's runfile puts it */
        list_add(&folders, path_join(toolkit->root, "extras/CUPTI/include"));
    else if (is_separate && toolkit->layout == LAYOUT_CONDA)
        list_add(&folders, path_join(toolkit->root, "include"));
    else if (is_separate && toolkit->layout != LAYOUT_WHEELS)
        list_extend(&folders,
                    survey_places(survey, (const char *[]){"/usr/include",
                                                           "/usr/include/{multiarch}", NULL}));
    FOR_EACH (const char, folder, folders)
        if (file_exists(path_join(folder, name)))
            return folder;
    return NULL;
}

/* A component is taken whole, or not at all: the first of its headers decides. */
static void add_from_wheel(struct survey *survey, const struct toolkit *toolkit, const char *wheel,
                           enum component_role least, struct wheel_libraries *added)
{
    struct list judged = {0};
    FOR_EACH (const struct named_file, file, toolkit_files(survey, path_join(wheel, "include"))) {
        const struct component *row = component_with(file->name, toolkit->version);
        if (!row || row->role < least || !row->pip)
            continue;
        if (!list_has(judged, row->pip) && !own_header_folder(survey, toolkit, file->name))
            list_add_once(&added->packages, row->pip);
        list_add_once(&judged, row->pip);
        if (list_has(added->packages, row->pip))
            list_add(&added->headers, file);
    }
    const struct platform *platform = survey->options.platform;
    FOR_EACH (const struct named_file, file,
              toolkit_files(survey, library_folder_in(platform, wheel))) {
        const struct component *row =
            component_with(component_file_name(platform, file->name), toolkit->version);
        if (row && row->role >= least && row->pip && list_has(added->packages, row->pip))
            list_add(&added->libraries, file);
    }
}

/* NVIDIA's installer brings neither cuDNN nor NCCL, so its toolkit serves as it is without them. */
static bool serves_as_it_is(struct plan *plan, const struct toolkit *toolkit)
{
    struct list wanted = LIST("cublas_v2.h", "cusparse.h", "cusolverDn.h", "curand.h");
    list_extend(&wanted, plan->request.headers);
    FOR_EACH (const char, header, wanted)
        if (!own_header_folder(plan->survey, toolkit, header))
            return false;
    return true;
}

const struct wheel_libraries *wheel_libraries_for(struct plan *plan, const struct toolkit *toolkit)
{
    if (toolkit->cache->wheel_libraries)
        return toolkit->cache->wheel_libraries;
    struct wheel_libraries *added = toolkit->cache->wheel_libraries = NEW(struct wheel_libraries);
    const struct toolkit *provider = matching_wheels(plan, toolkit);
    if (!provider || (toolkit->layout == LAYOUT_PLAIN && serves_as_it_is(plan, toolkit)))
        return added;
    added->site = path_parent(path_parent(provider->root));
    if (provider != toolkit)
        add_from_wheel(plan->survey, toolkit, provider->root, ROLE_TOOL, added);
    /* From CUDA 13 only cuDNN and its like have folders of their own. The others there are CUDA
     * 12's. */
    bool one_folder = provider->version >= ONE_WHEEL_FOLDER_SINCE;
    enum component_role least = one_folder ? ROLE_SEPARATE : ROLE_TOOL;
    if (provider != toolkit || one_folder)
        FOR_EACH (const char, wheel, wheels_beside(provider->root))
            add_from_wheel(plan->survey, toolkit, wheel, least, added);
    return added;
}

const char *header_folder(struct plan *plan, const struct toolkit *toolkit, const char *name)
{
    const char *own = own_header_folder(plan->survey, toolkit, name);
    if (own)
        return own;
    FOR_EACH (const struct named_file, file, wheel_libraries_for(plan, toolkit)->headers) {
        const char *folder = NULL;
        if (equal(file->name, "cccl"))
            folder = file->path;
        else if (equal(file->name, before(name, "/")))
            folder = path_parent(file->path);
        if (folder && file_exists(path_join(folder, name)))
            return folder;
    }
    return NULL;
}

/* The parts that it lacks, as far as its files show */

struct list missing_headers(struct plan *plan, const struct toolkit *toolkit, struct list wanted)
{
    struct list missing = {0};
    FOR_EACH (const char, name, wanted)
        if (!toolkit || !header_folder(plan, toolkit, name))
            list_add(&missing, name);
    return missing;
}

/* conda's cuda-nvcc-tools has the programs, and cuda-nvcc-impl the link that leads to cicc. */
static bool lacks_link_to_cicc(const struct toolkit *toolkit)
{
    struct list names = {0};
    FOR_EACH (const struct package, package, toolkit_packages(toolkit))
        list_add(&names, package->name);
    return list_has(names, "cuda-nvcc-tools") && !list_has(names, "cuda-nvcc-impl") &&
           !list_has(names, "cuda-nvcc");
}

struct list missing_compiler_parts(struct survey *survey, const struct toolkit *toolkit)
{
    if (!toolkit->nvcc)
        return LIST("nvcc");
    struct list missing = nvcc_missing_tools(toolkit);
    if (!toolkit_host_config(survey, toolkit))
        list_add(&missing, "crt/");
    if (!missing.count && toolkit->layout == LAYOUT_CONDA && lacks_link_to_cicc(toolkit))
        list_add(&missing, "cicc");
    return missing;
}

/* Whether builds can use it as it lies, and where its libraries are */

static bool has_usable_layout(const struct survey_options *survey_options,
                              const struct toolkit *toolkit)
{
    if (!survey_options->platform->has_targets)
        return file_exists(path_join(toolkit->root, survey_options->platform->stub));

    if (toolkit->layout != LAYOUT_PLAIN)
        return false;
    if (survey_options->target != this_processor()) /* its files are under targets/ alone */
        return true;
    /* FindCUDAToolkit knows a toolkit by its nvcc, or else by this file. */
    if (!toolkit->nvcc && !file_exists(path_join(toolkit->root, "version.txt")) &&
        file_exists(path_join(toolkit->root, "lib64/libcudart.so")))
        return false;
    bool has_lib_alone = toolkit->nvcc && !file_exists(path_join(toolkit->root, "lib64")) &&
                         file_exists(path_join(toolkit->root, "lib"));
    return equal(toolkit->includedir, path_join(toolkit->root, "include")) && !has_lib_alone;
}

static bool has_parts_elsewhere(struct plan *plan, const struct toolkit *toolkit)
{
    return toolkit->parts.count || wheel_libraries_for(plan, toolkit)->packages.count;
}

bool needs_assembly(struct plan *plan, const struct toolkit *toolkit)
{
    if (!toolkit || plan->survey->options.sysroot || plan->survey->options.is_packaged)
        return false;
    return !has_usable_layout(&plan->survey->options, toolkit) ||
           has_parts_elsewhere(plan, toolkit);
}

bool needs_assembled_nvcc(struct plan *plan, const struct toolkit *toolkit)
{
    if (!needs_assembly(plan, toolkit) || !toolkit->nvcc)
        return false;
    /* The nvcc of the wheels looks in lib64, for names that have no version. */
    return toolkit->layout == LAYOUT_WHEELS || has_parts_elsewhere(plan, toolkit);
}

struct list library_folders(struct survey *survey, const struct toolkit *toolkit)
{
    const struct platform *platform = survey->options.platform;
    if (toolkit->layout == LAYOUT_DISTRIBUTION)
        return survey_places(survey, (const char *[]){"/usr/lib/{multiarch}", "/usr/lib64", NULL});
    struct list folders = LIST(library_folder_in(platform, path_parent(toolkit->includedir)));
    FOR_EACH (const char, folder, part_folders(survey, toolkit))
        list_add(&folders, library_folder_in(platform, folder));
    return folders;
}

/* NVIDIA's system packages register their folder with the loader, and its runfile may not have. */
static bool loader_misses_runtime(struct survey *survey, const struct toolkit *toolkit)
{
    const char *name = runtime_soname(toolkit->version);
    const char *folder = list_at(library_folders(survey, toolkit), 0);
    if (!folder || !file_exists(path_join(folder, name)))
        return false;
    return !same_file(loader_search(survey, name, NULL, NULL).path, path_join(folder, name));
}

static bool has_separate_libraries(struct survey *survey, const struct toolkit *toolkit)
{
    FOR_EACH (const struct named_file, file, toolkit_files(survey, path_join(toolkit->root, "lib")))
        if (matches(file->name, "libnccl.so*") || matches(file->name, "libcudnn.so*"))
            return true;
    return false;
}

struct list folders_unknown_to_loader(struct plan *plan, const struct toolkit *toolkit)
{
    struct survey *survey = plan->survey;
    struct list folders = {0};
    if (survey->options.sysroot || survey->options.platform->loader != LOADER_ELF ||
        toolkit->layout == LAYOUT_DISTRIBUTION)
        return folders;
    if (toolkit->layout != LAYOUT_CONDA && !needs_assembly(plan, toolkit) &&
        !loader_misses_runtime(survey, toolkit))
        return folders;

    struct list all = library_folders(survey, toolkit);
    FOR_EACH (const struct named_file, file, wheel_libraries_for(plan, toolkit)->libraries)
        list_add_once(&all, path_parent(file->path));
    /* conda keeps cuDNN and NCCL outside targets/. */
    if (toolkit->layout == LAYOUT_CONDA && has_separate_libraries(survey, toolkit))
        list_add_once(&all, path_join(toolkit->root, "lib"));
    /* No libcuda may come to stand before the machine's driver. */
    FOR_EACH (const char, folder, all)
        if (!library_at(survey, path_join(folder, SONAME)) &&
            !library_at(survey, path_join(folder, LINK_NAME)))
            list_add(&folders, folder);
    return folders;
}

struct list runtime_folders(struct plan *plan, const struct toolkit *toolkit)
{
    struct list folders = {0};
    if (!plan->request.portable || plan->survey->options.is_packaged) /* conda relocates those */
        FOR_EACH (const char, folder, folders_unknown_to_loader(plan, toolkit))
            if (!matches_any(folder, isolated_build_places))
                list_add(&folders, folder);
    return folders;
}

struct list named_parts_of(const struct toolkit *toolkit)
{
    return toolkit->layout == LAYOUT_PLAIN ? toolkit->parts : (struct list){0};
}
