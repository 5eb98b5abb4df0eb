#include "choose/toolkit_files.h"

#include "base/paths.h"
#include "choose/toolkit_parts.h"
#include "formats/file_tree.h"
#include "formats/stub.h"
#include "survey/driver.h"
#include "survey/nvml.h"
#include "tables/components.h"

struct list folder_contents(struct survey *survey, const char *folder)
{
    const char *import_library = survey->options.platform->import_library;
    struct list files = {0};
    FOR_EACH (const struct named_file, file, toolkit_files(survey, folder)) {
        bool is_driver_name = starts_with(file->name, LINK_NAME) ||
                              starts_with(file->name, NVML_LINK_NAME) ||
                              equal(file->name, import_library);
        if (!is_driver_name && !equal(file->name, "stubs") && !equal(file->name, "nvcc.profile"))
            list_add(&files, file);
    }
    return files;
}

bool is_shared_folder(const struct toolkit *toolkit, const char *folder)
{
    if (toolkit->layout == LAYOUT_DISTRIBUTION)
        return !ends_with(folder, "/include/cuda") && !equal(path_name(folder), "cccl");
    return toolkit->layout == LAYOUT_CONDA && !contains(folder, "/targets/") &&
           !equal(path_name(folder), "cccl");
}

void add_cuda_files(struct survey *survey, const struct toolkit *toolkit, const char *folder,
                    struct list *files)
{
    bool shared = is_shared_folder(toolkit, folder);
    FOR_EACH (const struct named_file, file, folder_contents(survey, folder)) {
        const char *name = component_file_name(survey->options.platform, file->name);
        if (!shared || is_toolkit_file(name, toolkit->version))
            list_add(files, file);
    }
}

/* The linker looks for libX.so, and wheels have only libX.so.N. */
static void add_link_names(struct list *libraries)
{
    FOR_EACH (const struct named_file, file, *libraries) {
        const char *version = after(file->name, ".so.");
        if (!starts_with(file->name, "lib") || !consists_of(version, DIGITS "."))
            continue;
        const char *name = copy(file->name, strlen(file->name) - strlen(version) - 1);
        list_add(libraries, new_named_file(name, file->path));
    }
}

struct list toolkit_libraries(struct plan *plan, const struct toolkit *toolkit)
{
    struct survey *survey = plan->survey;
    struct list libraries = {0};
    FOR_EACH (const char, folder, library_folders(survey, toolkit))
        add_cuda_files(survey, toolkit, folder, &libraries);
    if (toolkit->layout == LAYOUT_CONDA) /* cuDNN and NCCL are not under targets/ */
        add_cuda_files(survey, toolkit, path_join(toolkit->root, "lib"), &libraries);
    list_extend(&libraries, wheel_libraries_for(plan, toolkit)->libraries);
    add_link_names(&libraries);
    return libraries;
}
