#include "choose/libraries.h"

#include "base/paths.h"
#include "base/version.h"
#include "choose/toolkit.h"
#include "choose/toolkit_files.h"
#include "choose/toolkit_parts.h"
#include "os/files.h"
#include "tables/components.h"
#include "tables/releases.h"

/* The package that has a header, in the words of the manager that the toolkit came by. */
static const char *package_with(const struct survey *survey, const struct toolkit *toolkit,
                                const char *header)
{
    const struct component *row = component_with(header, toolkit->version);
    const char *release = release_text(toolkit->version);
    if (toolkit->layout == LAYOUT_CONDA) {
        const char *platform =
            or_else(survey->options.platform->conda_platform, survey->options.target->conda);
        return format("conda-forge's %s%s, with cuda-version=%s", row->conda,
                      ends_with(row->conda, "_") ? platform : "", release);
    }
    if (toolkit->layout == LAYOUT_WHEELS && toolkit->version >= ONE_WHEEL_FOLDER_SINCE)
        return format("pip's %s, as cuda-toolkit[%s]==%s.*", row->pip, row->extra, release);
    if (toolkit->layout == LAYOUT_WHEELS)
        return format("pip's %s-cu%d", row->pip, release_major(toolkit->version));
    if (toolkit->layout == LAYOUT_DISTRIBUTION)
        return format("the distribution's package, which is nvidia-cuda-dev for apt and %s for dnf",
                      row->dnf);
    const char *suffix = replace(release, ".", "-");
    return format("NVIDIA's package, which is %s-%s for apt and %s-%s for dnf", row->apt, suffix,
                  row->dnf, suffix);
}

static struct toolkit_library lacking(struct plan *plan, const struct library_row *row,
                                      const char *file, const char *header)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    const char *lack =
        format("The component %s needs %s, which CUDA %s in %s lacks. Fix: Install %s.",
               row->cmake_name, file, release_text(toolkit->version), toolkit->root,
               package_with(plan->survey, toolkit, header));
    if (plan->survey->options.is_packaged)
        lack = lack_of_package(row->cmake_name);
    return (struct toolkit_library){.row = row, .lack = lack};
}

static const char *file_name(const struct platform *platform, const struct library_row *row)
{
    if (platform->import_library)
        return format("%s.lib", row->cmake_name);
    return format(row->form == FORM_STATIC ? "lib%s.a" : "lib%s.so", row->link_name);
}

/* Where nothing is assembled, the linker needs the name itself, and not only one with a version. */
static const char *find_file(struct plan *plan, struct list files, const char *name)
{
    FOR_EACH (const struct named_file, file, files)
        if (equal(file->name, name) &&
            (equal(path_name(file->path), name) || needs_assembly(plan, plan_toolkit(plan))))
            return usable_path(file->path);
    return NULL;
}

/* NVIDIA's runfile keeps CUPTI in a folder of its own, which no loader is told of. */
static void find_beside_header(struct plan *plan, const char *name, struct toolkit_library *library)
{
    const char *folder =
        library_folder_in(plan->survey->options.platform, path_parent(library->header_folder));
    if (!folder || !is_file(path_join(folder, name)))
        return;
    library->file = path_join(folder, name);
    if (!plan->request.portable && !plan->survey->options.sysroot &&
        plan->survey->options.platform->loader == LOADER_ELF)
        library->runpath = folder;
}

/* What is the same for all the libraries. */
struct toolkit_view {
    struct list files;   /* of struct named_file */
    struct list runpath; /* the folders that programs must be led to */
    bool has_crt;
};

static struct toolkit_library find_library(struct plan *plan, const struct toolkit_view *view,
                                           const struct library_row *row)
{
    const struct platform *platform = plan->survey->options.platform;
    struct toolkit_library library = {
        .row = row, .header_folder = header_folder(plan, plan_toolkit(plan), row->header)};
    if (!library.header_folder)
        return lacking(plan, row, row->header, row->header);
    if (row->includes_crt && !view->has_crt)
        return lacking(plan, row, "the headers in crt", "crt/host_config.h");
    if (row->form == FORM_OF_DRIVER && !platform->import_library)
        return library;

    const char *name = file_name(platform, row);
    library.file = find_file(plan, view->files, name);
    library.is_assembled = library.file;
    if (!library.file)
        find_beside_header(plan, name, &library);
    else if (row->form == FORM_SHARED && list_has(view->runpath, path_parent(library.file)))
        library.runpath = path_parent(library.file);
    return library.file ? library : lacking(plan, row, name, row->header);
}

struct list plan_libraries(struct plan *plan)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    struct toolkit_view view = {0};
    if (toolkit)
        view = (struct toolkit_view){.files = toolkit_libraries(plan, toolkit),
                                     .runpath = runtime_folders(plan, toolkit),
                                     .has_crt = toolkit_host_config(plan->survey, toolkit)};
    struct list libraries = {0};
    FOR_EACH (const struct library_row, row, library_rows()) {
        struct toolkit_library library = {
            .row = row,
            .lack = format("The component %s needs a CUDA toolkit, and there is none.",
                           row->cmake_name)};
        if (toolkit)
            library = find_library(plan, &view, row);
        list_add(&libraries, keep(&library, sizeof library));
    }
    return libraries;
}

const char *lack_of_package(const char *component)
{
    return format("This description came in a conda package, and does not cover the component %s. "
                  "Fix: Install cuda-driver-config, "
                  "which describes all that is installed.",
                  component);
}
