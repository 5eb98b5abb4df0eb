#include "describe/assembly.h"

#include "base/paths.h"
#include "base/version.h"
#include "choose/toolkit_files.h"
#include "choose/toolkit_parts.h"
#include "formats/stub.h"
#include "os/files.h"
#include "survey/driver.h"
#include "survey/nvcc.h"
#include "survey/nvml.h"
#include "survey/toolkit_search.h"
#include "tables/components.h"

/* Stubs */

static struct bytes make_from_recipe(const void *data)
{
    const struct stub_recipe *recipe = data;
    struct list symbols = driver_api_symbols(recipe->includedir);
    if (recipe->platform->import_library)
        return make_import_library(symbols);
    return make_stub(&recipe->processor->binary, symbols);
}

struct stub_recipe stub_recipe(const struct survey_options *survey_options, const char *includedir)
{
    return (struct stub_recipe){.platform = survey_options->platform,
                                .processor = survey_options->target,
                                .includedir = includedir,
                                .mark = format("%s %s %s", survey_options->target->name, includedir,
                                               driver_api_mark(includedir))};
}

void tree_add_stub(struct list *entries, const char *path, struct stub_recipe recipe)
{
    struct entry *entry = tree_add_file(entries, path, recipe.mark);
    entry->make = make_from_recipe;
    entry->recipe = keep(&recipe, sizeof recipe);
}

static struct bytes make_from_nvml_header(const void *data)
{
    const struct stub_recipe *recipe = data;
    struct list symbols = nvml_symbols(path_join(recipe->includedir, NVML_HEADER));
    return make_nvml_stub(&recipe->processor->binary, symbols);
}

void tree_add_nvml_stub(struct list *entries, const char *path, struct plan *plan,
                        const struct toolkit *toolkit)
{
    const char *stub = nvml_stub_in(plan->survey, library_folders(plan->survey, toolkit));
    if (stub) {
        tree_add_link(entries, path, stub);
        return;
    }
    const char *folder = header_folder(plan, toolkit, NVML_HEADER);
    if (!folder)
        return;
    const struct processor *target = plan->survey->options.target;
    unsigned long long size = file_status(path_join(folder, NVML_HEADER)).size;
    struct entry *entry =
        tree_add_file(entries, path, format("%s %s %llu", target->name, folder, size));
    entry->make = make_from_nvml_header;
    entry->recipe = KEEP(struct stub_recipe, .processor = target, .includedir = folder);
}

/* The files of a toolkit, wherever its packages have put them */

/* Each is a list of struct named_file. Of two with one name, the first counts. */
struct toolkit_contents {
    struct list programs, headers, libraries, stubs;
};

static struct list program_folders(struct survey *survey, const struct toolkit *toolkit)
{
    struct list folders = LIST(compiler_folder(toolkit));
    if (toolkit->nvcc)
        list_add_once(&folders, path_parent(toolkit->nvcc));
    FOR_EACH (const char, part, named_parts_of(toolkit))
        list_add_once(&folders, path_join(part, "bin"));
    if (survey->options.platform->loader == LOADER_WINDOWS) { /* each package has its DLLs there */
        list_add_once(&folders, path_join(toolkit->root, "bin"));
        FOR_EACH (const char, folder, part_folders(survey, toolkit))
            list_add(&folders, path_join(folder, "bin"));
    }
    return folders;
}

/* The toolkit's OpenCL loader must not replace the system's. */
bool is_for_programs(const char *name)
{
    return starts_with(name, "lib") && !starts_with(name, "libOpenCL") && !is_driver_library(name);
}

/* CUDA's own files alone, with those that wheels provide. No libcuda is among them. */
static struct toolkit_contents toolkit_contents(struct plan *plan, const struct toolkit *toolkit)
{
    struct survey *survey = plan->survey;
    struct toolkit_contents contents = {.libraries = toolkit_libraries(plan, toolkit)};
    FOR_EACH (const char, folder, program_folders(survey, toolkit))
        add_cuda_files(survey, toolkit, folder, &contents.programs);
    FOR_EACH (const char, folder, library_folders(survey, toolkit))
        list_extend(&contents.stubs, folder_contents(survey, path_join(folder, "stubs")));
    FOR_EACH (const char, folder, toolkit_includes(survey, toolkit))
        if (!equal(path_name(folder), "cccl"))
            add_cuda_files(survey, toolkit, folder, &contents.headers);
    if (toolkit->layout == LAYOUT_CONDA)
        add_cuda_files(survey, toolkit, path_join(toolkit->root, "include"), &contents.headers);
    list_extend(&contents.headers, wheel_libraries_for(plan, toolkit)->headers);
    return contents;
}

/* The folder of links */

/* Where there is no nvcc, FindCUDAToolkit takes a folder for a toolkit if it has this file. */
#define VERSION_FILE "version.txt"

const char *target_folder(const struct survey_options *survey_options,
                          const struct toolkit *toolkit)
{
    if (!survey_options->platform->has_targets)
        return "";
    const char *own = before(after(toolkit->includedir, "/targets/"), "/");
    return format("targets/%s/", or_else(own, survey_options->target->targets[0]));
}

static bool has_file(struct list files, const char *name)
{
    FOR_EACH (const struct named_file, file, files)
        if (equal(file->name, name))
            return true;
    return false;
}

/* The folder in which the toolkit's own profile lets nvcc find a gcc, with its separator; or "". */
static const char *compilers_on_path(const struct toolkit *toolkit)
{
    if (toolkit->layout == LAYOUT_CONDA && !toolkit->parts.count)
        return "$(TOP)/" ASSEMBLED_FROM "/bin:";
    bool is_apart = toolkit->layout == LAYOUT_DISTRIBUTION &&
                    !equal(compiler_folder(toolkit), path_parent(toolkit->nvcc));
    return is_apart ? format("%s:", compiler_folder(toolkit)) : "";
}

/* nvcc finds its parts by the profile beside the name that it was called by. */
static const char *nvcc_profile(const struct survey_options *survey_options,
                                const struct toolkit *toolkit,
                                const struct toolkit_contents *contents)
{
    const char *cccl =
        has_file(contents->headers, "cccl") ? survey_options->platform->cccl_profile : "";
    /* The first wheels of CUDA 13 have cicc where their own nvcc does not look. */
    bool has_cicc_beside = has_file(contents->programs, program_file("cicc"));

    const char *profile = replace(survey_options->platform->nvcc_profile, "{cccl}", cccl);
    profile = replace(profile, "{cicc}", has_cicc_beside ? "$(_HERE_)" : "$(TOP)/nvvm/bin");
    profile = replace(profile, "{target}", target_folder(survey_options, toolkit));
    profile = replace(profile, "{path}", compilers_on_path(toolkit));
    const char *host_compiler =
        toolkit->parts.count ? nvcc_profile_folder(toolkit, "compiler-bindir") : NULL;
    return host_compiler ? format("%scompiler-bindir = %s\n", profile, host_compiler) : profile;
}

static void add_stub(struct survey *survey, const struct toolkit *toolkit, const char *path,
                     struct list *entries)
{
    const char *stub = toolkit_stub(survey, toolkit);
    if (stub)
        tree_add_link(entries, path, stub);
    else
        tree_add_stub(entries, path, stub_recipe(&survey->options, toolkit->includedir));
}

/* The compiler proper, and the library of maths functions that it links into GPU code. */
static void add_nvvm(const struct toolkit *toolkit, struct list *entries)
{
    const char *programs = compiler_folder(toolkit);
    const char *nvvm = nvvm_folder(toolkit);
    if (nvvm) {
        tree_add_link(entries, "nvvm", nvvm);
        return;
    }
    /* A distribution spreads them about, and says where in its profile. */
    const char *cicc =
        path_join(or_else(nvcc_profile_folder(toolkit, "CICC_PATH"), programs), "cicc");
    const char *libdevice = nvcc_profile_folder(toolkit, "NVVMIR_LIBRARY_DIR");
    if (file_exists(cicc))
        tree_add_link(entries, "nvvm/bin/cicc", cicc);
    if (file_exists(libdevice))
        tree_add_link(entries, "nvvm/libdevice", libdevice);
}

/* They are written in this order, so a running build that finds a new header finds its library too,
 * and one that finds nvcc finds all else. */
static struct list cuda_entries(struct plan *plan, const struct toolkit *toolkit,
                                const struct toolkit_contents *contents)
{
    struct survey *survey = plan->survey;
    const struct platform *platform = survey->options.platform;
    const char *target = target_folder(&survey->options, toolkit);
    const char *libraries = format("%s%s", target, platform->library_folders[0]);
    struct list entries = {0};
    if (path_syntax.has_links)
        tree_add_link(&entries, ASSEMBLED_FROM, toolkit->root);
    else
        tree_add_file(&entries, ASSEMBLED_FROM, format(WRITTEN_BY "\n%s", toolkit->root));
    struct list parts = path_syntax.has_links ? named_parts_of(toolkit) : (struct list){0};
    for (size_t i = 0; i < parts.count; i++)
        tree_add_link(&entries, format(ASSEMBLED_FROM "-%03zu", i + 1), parts.items[i]);
    tree_add_links(&entries, libraries, contents->libraries);
    tree_add_links(&entries, path_join(libraries, "stubs"), contents->stubs);
    add_stub(survey, toolkit, format("%s%s", target, platform->stub), &entries);
    if (!platform->import_library)
        tree_add_nvml_stub(&entries, path_join(libraries, "stubs/" NVML_LINK_NAME), plan, toolkit);
    tree_add_links(&entries, format("%sinclude", target), contents->headers);
    add_nvvm(toolkit, &entries);
    if (toolkit->nvcc)
        tree_add_file(&entries, "bin/nvcc.profile",
                      nvcc_profile(&survey->options, toolkit, contents));
    else if (!file_exists(path_join(toolkit->root, VERSION_FILE)))
        tree_add_file(&entries, VERSION_FILE,
                      format(WRITTEN_BY "\nCUDA Version %s.0\n", release_text(toolkit->version)));
    return entries;
}

/* In a conda environment, include/ and lib/ also hold the other packages, which builds may expect
 * there. nvcc looks under targets/, and so sees none of them. */
static void add_conda_folders(struct survey *survey, const struct toolkit *toolkit,
                              struct toolkit_contents contents, struct list *entries)
{
    const char *target = target_folder(&survey->options, toolkit);
    list_extend(&contents.headers, folder_contents(survey, path_join(toolkit->root, "include")));
    list_extend(&contents.libraries, folder_contents(survey, path_join(toolkit->root, "lib")));
    tree_add_links(entries, "lib", contents.libraries);
    tree_add_link(entries, "lib/stubs", format("../%slib/stubs", target));
    tree_add_links(entries, "include", contents.headers);
    tree_add_link(entries, format("%sbin", target), "../../bin");
    tree_add_link(entries, format("%snvvm", target), "../../nvvm");
}

/* The names beside targets/, and all else below the real root, which stays within reach. */
static void add_surroundings(struct survey *survey, const struct toolkit *toolkit,
                             struct toolkit_contents contents, struct list *entries)
{
    static const char *const made_here[] = {"bin",   "nvvm",    "include", "lib",
                                            "lib64", "targets", MANIFEST,  NULL};
    const char *target = target_folder(&survey->options, toolkit);
    if (toolkit->layout == LAYOUT_CONDA) {
        add_conda_folders(survey, toolkit, contents, entries);
    } else {
        tree_add_link(entries, "lib", format("%slib", target));
        tree_add_link(entries, "include", format("%sinclude", target));
    }
    tree_add_link(entries, "lib64", "lib");
    if (toolkit->layout != LAYOUT_DISTRIBUTION)
        FOR_EACH (const struct named_file, file, toolkit_files(survey, toolkit->root))
            if (!matches_any(file->name, made_here))
                tree_add_link(entries, file->name, file->path);
}

const struct entry *assemble_toolkit(struct plan *plan, const struct toolkit *toolkit)
{
    struct survey *survey = plan->survey;
    struct toolkit_contents contents = toolkit_contents(plan, toolkit);
    struct list members = cuda_entries(plan, toolkit, &contents);
    struct list programs = {0};
    tree_add_links(&programs, "bin", contents.programs);
    /* A package that is not CUDA's does not make a description out of date. */
    const char *mark = format("%s%s", tree_hash(members), tree_hash(programs));
    if (survey->options.platform->has_targets)
        add_surroundings(survey, toolkit, contents, &members);
    list_extend(&members, programs);
    return KEEP(struct entry, .content = {mark, strlen(mark)}, .members = members);
}
