#include "choose/libraries.h"

#include "base/paths.h"
#include "base/version.h"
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

static struct toolkit_library lacking(const struct toolkit *toolkit, const struct library_row *row,
                                      const char *file, const char *package)
{
    return (struct toolkit_library){.row = row,
                                    .lack = format("%s needs %s, which CUDA %s in %s lacks.",
                                                   row->title, file, release_text(toolkit->version),
                                                   toolkit->root),
                                    .fix = format("Install %s.", package)};
}

/* For a library whose header is there. */
static const char *package_with_file(const struct survey *survey, const struct toolkit *toolkit,
                                     const struct library_row *row)
{
    if (row->form == FORM_STATIC && toolkit->layout == LAYOUT_WHEELS)
        return "the wheels of CUDA 12.9 or later, or link the shared cudart";
    if (row->form == FORM_STATIC && toolkit->layout == LAYOUT_CONDA)
        return format("conda-forge's cuda-cudart-static, with cuda-version=%s",
                      release_text(toolkit->version));
    return package_with(survey, toolkit, row->header);
}

static const char *file_name(const struct platform *platform, const struct library_row *row)
{
    if (platform->import_library)
        return format("%s.lib", row->cmake_name);
    return format(row->form == FORM_STATIC ? "lib%s.a" : "lib%s.so", row->link_name);
}

/* What is the same for all the libraries. */
struct toolkit_view {
    const struct toolkit *toolkit;
    struct list files;   /* of struct named_file */
    struct list runpath; /* the folders that programs must be led to */
    bool is_assembled;
};

/* Where nothing is assembled, the linker needs the name itself, and not only one with a version. */
static const char *find_file(const struct toolkit_view *view, const char *name)
{
    FOR_EACH (const struct named_file, file, view->files)
        if (equal(file->name, name) && (view->is_assembled || equal(path_name(file->path), name)) &&
            is_file(file->path))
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

/* A header that the library's own includes and the toolkit lacks, or NULL. */
static const char *absent_include(struct plan *plan, const struct toolkit *toolkit,
                                  const struct library_row *row)
{
    for (const char *const *header = row->includes; *header; header++) {
        if (equal(*header, CCCL_HEADER) && toolkit->version < CCCL_HEADER_SINCE)
            continue;
        /* Old releases have the compiler's header in another place. */
        if (equal(*header, CRT_HEADER) ? !toolkit_host_config(plan->survey, toolkit)
                                       : !header_folder(plan, toolkit, *header))
            return *header;
    }
    return NULL;
}

static struct toolkit_library find_library(struct plan *plan, const struct toolkit_view *view,
                                           const struct library_row *row)
{
    const struct survey *survey = plan->survey;
    const struct toolkit *toolkit = view->toolkit;
    if (!toolkit)
        return (struct toolkit_library){
            .row = row,
            .lack = format("%s needs a CUDA toolkit, and there is none.", row->title),
            .fix = "Install a CUDA toolkit, or name one with --toolkit."};

    struct toolkit_library library = {.row = row,
                                      .header_folder = header_folder(plan, toolkit, row->header)};
    const char *absent = library.header_folder ? absent_include(plan, toolkit, row) : row->header;
    if (absent)
        return lacking(toolkit, row, absent, package_with(survey, toolkit, absent));
    if (row->form == FORM_OF_DRIVER && !survey->options.platform->import_library)
        return library;

    const char *name = file_name(survey->options.platform, row);
    library.file = find_file(view, name);
    library.is_assembled = library.file;
    if (!library.file)
        find_beside_header(plan, name, &library);
    else if (row->form == FORM_SHARED && list_has(view->runpath, path_parent(library.file)))
        library.runpath = path_parent(library.file);
    if (!library.file)
        return lacking(toolkit, row, name, package_with_file(survey, toolkit, row));
    return library;
}

struct list find_libraries(struct plan *plan, const struct toolkit *toolkit, struct list rows)
{
    struct toolkit_view view = {0};
    if (toolkit && rows.count)
        view = (struct toolkit_view){.toolkit = toolkit,
                                     .files = toolkit_libraries(plan, toolkit),
                                     .runpath = runtime_folders(plan, toolkit),
                                     .is_assembled = needs_assembly(plan, toolkit)};
    struct list libraries = {0};
    FOR_EACH (const struct library_row, row, rows) {
        struct toolkit_library library = find_library(plan, &view, row);
        if (library.lack)
            library.refusal = plan->survey->options.is_packaged
                                  ? lack_of_package(row->cmake_name)
                                  : format("%s Fix: %s", library.lack, library.fix);
        list_add(&libraries, keep(&library, sizeof library));
    }
    return libraries;
}

const struct toolkit_library *first_absent_library(struct plan *plan, const struct toolkit *toolkit)
{
    FOR_EACH (const struct toolkit_library, library,
              find_libraries(plan, toolkit, plan->request.libraries))
        if (library->lack)
            return library;
    return NULL;
}

const char *lack_of_package(const char *component)
{
    return format("This description came in a conda package, and does not cover the component %s. "
                  "Fix: Install cuda-driver-config, "
                  "which describes all that is installed.",
                  component);
}
