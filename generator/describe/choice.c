#include "describe/choice.h"

#include "base/paths.h"
#include "base/quoting.h"
#include "choose/driver.h"
#include "choose/link.h"
#include "choose/toolkit.h"
#include "choose/toolkit_files.h"
#include "choose/toolkit_parts.h"
#include "os/files.h"
#include "survey/python.h"

static struct list header_folders(struct plan *plan, const struct toolkit *toolkit)
{
    struct list folders = {0};
    list_extend(&folders, toolkit_includes(plan->survey, toolkit));
    FOR_EACH (const char, header, plan->request.headers) {
        const char *folder = header_folder(plan, toolkit, header);
        if (!path_is_within(folder, system_path("/usr/include")))
            list_add_once(&folders, folder);
    }
    return folders;
}

static const char *provided_by_wheels(const struct wheel_libraries *added)
{
    if (!added->packages.count)
        return NULL;
    return format("%s, in %s", join(added->packages, ", "), added->site);
}

/* The folders of wheels come and go with their packages, and site-packages stays. */
static const char *environment_identity(struct plan *plan, const struct toolkit *toolkit)
{
    const char *folder = toolkit->root;
    if (toolkit->layout == LAYOUT_WHEELS)
        folder = path_above(toolkit->root, 2);
    const char *python = NULL;
    if (wheel_environment(plan, toolkit))
        python = survey_python(plan->survey)->prefix;
    return join(LIST(lasting_identity(folder), lasting_identity(python)), " ");
}

static const struct linker_wrapper *linker_wrapper_for(struct plan *plan,
                                                       const struct toolkit *toolkit)
{
    bool has_wheels =
        toolkit->layout == LAYOUT_WHEELS || wheel_libraries_for(plan, toolkit)->libraries.count;
    struct list runpath = runtime_folders(plan, toolkit);
    if (!runpath.count && !has_wheels)
        return NULL;
    struct list folders = folders_unknown_to_loader(plan, toolkit);
    if (!folders.count)
        return NULL;

    struct linker_wrapper *wrapper = KEEP(struct linker_wrapper, .runpath = runpath);
    FOR_EACH (const struct named_file, file, toolkit_libraries(plan, toolkit))
        if (is_for_programs(file->name) && list_has(folders, path_parent(file->path)))
            list_add(&wrapper->libraries, file);
    /* A conda environment's lib/ also holds a libstdc++, which must not replace the compiler's. */
    FOR_EACH (const char, folder, folders)
        if (toolkit->layout != LAYOUT_CONDA || !equal(path_parent(folder), toolkit->root))
            list_add(&wrapper->rpath_link, folder);
    return wrapper;
}

struct toolkit_parts toolkit_parts(struct plan *plan, const struct toolkit *toolkit)
{
    if (!toolkit)
        return (struct toolkit_parts){0};
    struct list names = LIST(toolkit->root);
    if (toolkit->layout != LAYOUT_WHEELS) /* whose parts come and go */
        list_extend(&names, toolkit->parts);
    list_extend(&names, LIST(plan->survey->options.target->name, wheel_environment(plan, toolkit)));
    struct toolkit_parts parts = {
        .key = hash_text(join(names, "\n")),
        .identity = environment_identity(plan, toolkit),
        .assembled_files = target_folder(&plan->survey->options, toolkit),
        .needs_assembled_nvcc = needs_assembled_nvcc(plan, toolkit),
    };
    if (!plan->survey->options.is_packaged)
        parts.linker = linker_wrapper_for(plan, toolkit);
    if (needs_assembly(plan, toolkit))
        parts.assembly = assemble_toolkit(plan, toolkit);
    return parts;
}

static const char *sysroot_of(const struct survey *survey)
{
    if (survey->options.sysroot)
        return real_path(system_path("/"));
    return real_path(folder_named(user_variable(survey->environment, "PKG_CONFIG_SYSROOT_DIR")));
}

/* Nix's loader has no cache and no system folders. So nixpkgs gives every program that needs the
 * driver a run-time path to the place where NixOS puts it, and so do we. */
static const char *driver_runpath(struct plan *plan)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    if (plan->request.link == LINK_LAZY) /* its loader looks there */
        return NULL;
    const struct library *driver = plan_driver(plan)->library;
    bool is_from_nix = toolkit && path_is_within(toolkit->root, system_path("/nix/store"));
    if (is_from_nix ||
        (driver && same_file(driver->path, system_path(NIXOS_DRIVER_FOLDER "/" SONAME))))
        return plan->survey->options.sysroot ? NIXOS_DRIVER_FOLDER
                                             : system_path(NIXOS_DRIVER_FOLDER);
    return NULL;
}

static void add_nvml(struct plan *plan, struct choice *choice)
{
    choice->real_nvml = plan_real_nvml(plan);
    struct list entries = {0};
    if (!choice->real_nvml && plan_toolkit(plan))
        tree_add_nvml_stub(&entries, NVML_STUB_FILE, plan, plan_toolkit(plan));
    choice->nvml_stub = list_at(entries, 0);
}

/* What follows from today's files, and is not stored. */
static void add_unstored(struct plan *plan, struct choice *choice)
{
    choice->parts = toolkit_parts(plan, plan_toolkit(plan));
    choice->sysroot = sysroot_of(plan->survey);
    choice->driver_runpath = driver_runpath(plan);
    choice->libraries = find_libraries(plan, plan_toolkit(plan), library_rows());
    if (!choice->platform->import_library)
        add_nvml(plan, choice);
    if (choice->link == LINK_GENERATED_STUB || choice->link == LINK_LAZY)
        choice->stub = stub_recipe(&plan->survey->options, choice->values[VALUE_INCLUDEDIR]);
    if (choice->link == LINK_LAZY)
        choice->lazy = (struct lazy_recipe){plan->survey,
                                            survey_lazy_loader(plan->survey, plan_toolkit(plan))};
}

const struct choice *make_choice(struct plan *plan)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    struct choice *choice =
        KEEP(struct choice, .version = plan_version(plan), .link = plan_link(plan)->kind,
             .architectures = *plan_architectures(plan), .build_for = plan->request.build_for,
             .is_packaged = plan->survey->options.is_packaged,
             .platform = plan->survey->options.platform, .processor = plan->survey->options.target,
             .options = plan->invocation.options, .nodes = plan->request.nodes);
    if (toolkit) {
        choice->named_parts = named_parts_of(toolkit);
        choice->includes = header_folders(plan, toolkit);
        choice->from_wheels = provided_by_wheels(wheel_libraries_for(plan, toolkit));
        choice->nvcc_size = file_status(toolkit->nvcc).size;
    }

    for (enum value value = 0; value < VALUE_COUNT; value++)
        choice->values[value] = plan_value(plan, value);
    add_unstored(plan, choice);
    return choice;
}

const struct choice *read_choice(struct plan *plan, const struct choice *stored)
{
    struct choice *choice = keep(stored, sizeof *stored);
    add_unstored(plan, choice);
    choice->values[VALUE_CUDA_HOME] = plan_value(plan, VALUE_CUDA_HOME);
    choice->values[VALUE_RUNPATH] = plan_value(plan, VALUE_RUNPATH);
    return choice;
}

bool links_stub(const struct choice *choice)
{
    return choice->link == LINK_STUB || choice->link == LINK_GENERATED_STUB;
}

/* A .pc file has no escape for these on which pkg-config and pkgconf agree. */
const char *value_unfit_for_pc(const struct choice *choice)
{
    for (enum value value = 0; value < VALUE_COUNT; value++) {
        const char *text = choice->values[value];
        if (!equal(printable(text), text) || strpbrk(text, "\\$") || ends_with(text, " "))
            return text;
    }
    return NULL;
}
