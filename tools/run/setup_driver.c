#include "run/setup_driver.h"

#include "base/paths.h"
#include "check/findings.h"
#include "choose/driver.h"
#include "choose/toolkit.h"
#include "choose/toolkit_parts.h"
#include "common/compiler_links.h"
#include "describe/link_folder.h"
#include "doctor/driver_repair.h"
#include "doctor/torch_fit.h"
#include "formats/stub.h"
#include "os/files.h"
#include "survey/driver.h"
#include "survey/nvml.h"

/* Leads linkers to the driver's libraries, or to their stubs. */

/* Whether CMake's find_library(cuda) can be left to itself. */
static bool cmake_finds_safe_library(struct survey *survey, const struct toolkit *toolkit,
                                     const struct description *description)
{
    if (description->choice->link != LINK_DRIVER)
        return false;
    /* Projects hint at the stubs folder, which then gets into the RUNPATH. */
    const char *stub = toolkit ? toolkit_stub(survey, toolkit) : NULL;
    if (stub && file_exists(path_join(path_parent(stub), SONAME)))
        return false;
    FOR_EACH (const char, folder, survey_places(survey, compiler_library_places))
        if (same_file(path_join(folder, LINK_NAME), description->values[VALUE_LIBRARY]))
            return true;
    return false;
}

/* gcc puts an entry of LIBRARY_PATH before the system's folders only if it is named lib. For
 * conda's gcc the name is lib64. */
static const char *add_library_path_folder(struct build_setup *setup, struct list entries)
{
    tree_add_link(&entries, "lib64", "lib");
    return add_settings_folder(setup, entries);
}

/* Build trees name this folder, so it changes only with what is linked. */
static const char *add_link_folders(const struct description *description,
                                    struct build_setup *setup)
{
    struct list entries = {0};
    const char *file =
        description->choice->link == LINK_LAZY ? script_file(description) : link_file(description);
    tree_add_link(&entries, path_join("lib", path_name(file)), file);

    /* Triton links with -lcuda, and from 3.6 with -l:libcuda.so.1. For a stub, both names lead to
     * the linker script, which no loader can load. */
    const char *driver = unless_empty(description->values[VALUE_DRIVER_LIBRARY]);
    if (driver)
        tree_add_link(&entries, "triton/libcuda.so", driver);
    else
        tree_add_link(&entries, "triton/libcuda.a", file);
    tree_add_link(&entries, "triton/libcuda.so.1", or_else(driver, file));
    return add_library_path_folder(setup, entries);
}

/* The static library that may lie beside the toolkit's stub, or NULL. */
static const char *static_nvml(struct survey *survey, const struct toolkit *toolkit)
{
    const char *stub = toolkit ? nvml_stub_in(survey, library_folders(survey, toolkit)) : NULL;
    const char *path = stub ? path_join(path_parent(stub), NVML_ARCHIVE) : NULL;
    return file_exists(path) ? path : NULL;
}

/* What -lnvidia-ml is to find, by the rules for -lcuda. It is empty where nothing will do. */
static struct list nvml_entries(struct plan *plan, const struct description *description)
{
    struct list entries = {0};
    if (description->choice->real_nvml)
        tree_add_link(&entries, "lib/" NVML_LINK_NAME, description->choice->real_nvml);
    if (!description->choice->nvml_stub)
        return entries;

    /* A build that asks for the static library by its name must still get it. */
    const char *archive = static_nvml(plan->survey, plan_toolkit(plan));
    if (archive)
        tree_add_link(&entries, "lib/" NVML_ARCHIVE, archive);
    tree_add_link(&entries, archive ? "lib/" NVML_LINK_NAME : "lib/" NVML_ARCHIVE,
                  nvml_script_file(description));
    return entries;
}

static bool cmake_finds_nvml(struct survey *survey)
{
    FOR_EACH (const char, folder, survey_places(survey, compiler_library_places))
        if (file_exists(path_join(folder, NVML_LINK_NAME)))
            return true;
    return false;
}

static void set_up_nvml(struct plan *plan, const struct description *description,
                        struct build_setup *setup)
{
    struct list entries = nvml_entries(plan, description);
    if (!entries.count)
        return;
    const char *folder = path_join(add_library_path_folder(setup, entries), "lib");
    list_add(&setup->contents[HOLDS_LINK_FOLDER], folder);
    if (!cmake_finds_nvml(plan->survey))
        list_add(&setup->contents[HOLDS_LINK_FOLDER_FOR_CMAKE], folder);
}

void set_up_linking(struct plan *plan, const struct description *description,
                    struct build_setup *setup)
{
    const char *libraries = description->values[VALUE_LIBDIR];
    if (!description->choice->platform->import_library) {
        const char *folder = add_link_folders(description, setup);
        libraries = path_join(folder, "lib");
        list_add(&setup->contents[HOLDS_LINK_FOLDER_FOR_TRITON], path_join(folder, "triton"));
        set_up_nvml(plan, description, setup);
    }
    list_add(&setup->contents[HOLDS_LINK_FOLDER], libraries);
    /* It is the same folder, since CMake puts no folder of LIBRARY_PATH in a RUNPATH. */
    if (!cmake_finds_safe_library(plan->survey, plan_toolkit(plan), description))
        list_add(&setup->contents[HOLDS_LINK_FOLDER_FOR_CMAKE], libraries);
    if (description->choice->processor != this_processor())
        list_add(
            &setup->notices,
            format("cross compilers do not read LIBRARY_PATH. For -lcuda, give the linker -L%s",
                   description->values[VALUE_LIBDIR]));
}

/* Leads the loader to the driver that works, and to PyTorch's own libraries. */

/* A folder that holds the driver and nothing else. */
static const char *driver_folder(struct plan *plan, struct build_setup *setup)
{
    const struct library *driver = plan_driver(plan)->library;
    const char *own = repair_folder(plan->survey, driver);
    if (own)
        return own;
    struct list files =
        LIST(new_named_file(SONAME, driver->path), new_named_file(LINK_NAME, driver->path));
    list_extend(&files, driver_companions(driver));
    struct list entries = {0};
    tree_add_links(&entries, "load", files);
    return path_join(add_settings_folder(setup, entries), "load");
}

void set_up_loading(struct plan *plan, struct build_setup *setup)
{
    struct survey *survey = plan->survey;
    if (survey->options.sysroot)
        return;
    struct list *folders = &setup->contents[HOLDS_LOADER_FOLDERS];
    if (loading_needs_repair(plan, user_variable(survey->environment, "LD_LIBRARY_PATH"))) {
        list_add(folders, driver_folder(plan, setup));
        setup->fixes |= FIXED_BY_LOADER_PATH;
    }
    if (torch_shadowed_folders(plan).count) {
        list_extend(folders, torch_shadowed_folders(plan));
        setup->fixes |= FIXED_BY_OWN_LIBRARIES;
    }

    const struct driver_choice *driver = plan_driver(plan);
    if (driver->works && shell_variable(survey->environment, "LD_PRELOAD") &&
        !judge_library(survey, loaded_library(survey)).works) {
        struct list preloaded = LIST(driver->library->path, preload_without_driver(survey));
        list_add(&setup->contents[HOLDS_PRELOADED_LIBRARIES], join(preloaded, ":"));
    }
}

static bool driver_loads(struct plan *plan)
{
    const struct library *loaded = loaded_library(plan->survey);
    return plan_driver(plan)->works || (is_driver(loaded) && !driver_lacks(plan->survey, loaded));
}

/* The folder has only the names that a loader asks for, so no linker takes a library from it. */
void set_up_loaded_stub(struct plan *plan, const struct description *description,
                        struct build_setup *setup)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    if (!setup->loads_stub || driver_loads(plan))
        return;
    if (!toolkit || description->choice->platform->loader != LOADER_ELF) {
        list_add(&setup->notices,
                 "warning: --load-stub does nothing here, since it needs a toolkit on Linux.");
        return;
    }
    if (!can_add_scripts(setup, "--load-stub does nothing"))
        return;
    struct list entries = {0};
    const char *stub = toolkit_stub(plan->survey, toolkit);
    if (stub)
        tree_add_link(&entries, "loaded-stubs/" SONAME, stub);
    else
        tree_add_stub(&entries, "loaded-stubs/" SONAME,
                      stub_recipe(&plan->survey->options, toolkit->includedir));
    tree_add_nvml_stub(&entries, "loaded-stubs/" NVML_SONAME, plan, toolkit);
    list_add(&setup->contents[HOLDS_LOADER_FOLDERS],
             path_join(add_script_folder(setup, entries), "loaded-stubs"));
    setup->has_loaded_stub = true;
    list_add(&setup->notices,
             "no driver loads here, so programs get a stub, whose calls fail with error 34.");
}
