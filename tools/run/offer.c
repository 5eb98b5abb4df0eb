#include "run/offer.h"

#include "base/paths.h"
#include "base/quoting.h"
#include "check/findings.h"
#include "choose/compatibility.h"
#include "choose/driver.h"
#include "choose/host_compiler.h"
#include "choose/toolkit.h"
#include "choose/toolkit_parts.h"
#include "choose/torch.h"
#include "common/compiler_links.h"
#include "common/triton.h"
#include "doctor/driver_repair.h"
#include "doctor/torch_fit.h"
#include "formats/stub.h"
#include "os/files.h"
#include "survey/driver.h"
#include "survey/nvcc.h"
#include "survey/nvml.h"
#include "survey/python.h"
#include "survey/toolkit_search.h"

const char *add_settings_folder(struct offer *offer, struct list entries)
{
    const char *folder = format(OWN_FOLDER "/env-%s", tree_hash(entries));
    tree_add_folder(&offer->files, folder, entries);
    return path_join(offer->place.prefix, folder);
}

const char *add_script_folder(struct offer *offer, struct list entries)
{
    const char *folder = format(OWN_FOLDER "/env-%s", tree_hash(entries));
    tree_add_folder(&offer->scripts, folder, entries);
    return path_join(offer->script_prefix, folder);
}

bool can_offer_scripts(struct offer *offer, const char *consequence)
{
    if (!offer->script_prefix)
        list_add(&offer->notices,
                 format("warning: %s, since no script can be run from your cache or temporary "
                        "folder. Set TMPDIR to a folder that can execute files, with no space in "
                        "its name.",
                        consequence));
    return offer->script_prefix;
}

/* Leads builds to the toolkit, its nvcc, a host compiler for that, and its run-time libraries. */

static bool has_any_nvcc(struct survey *survey)
{
    FOR_EACH (const struct toolkit, toolkit, survey_all_toolkits(survey))
        if (toolkit->nvcc)
            return true;
    return survey_program(survey, "nvcc");
}

/* A script, since nvcc looks for its own files beside the name that it was started by. */
static const char *nvcc_script_folder(const char *nvcc, struct offer *offer)
{
    struct list entries = {0};
    struct entry *script = tree_add_file(&entries, "bin/nvcc",
                                         format("#!/bin/sh\nexec %s \"$@\"\n", shell_word(nvcc)));
    script->executable = true;
    return path_join(add_script_folder(offer, entries), "bin");
}

/* A folder for the front of PATH, which brings this nvcc and no program that is not CUDA's; or
 * NULL. */
static const char *folder_for_path(const struct description *description, const char *nvcc,
                                   struct offer *offer)
{
    bool shared = equal(path_parent(nvcc), system_path("/usr/bin"));
    if (description->choice->platform->shell != SHELL_SH || (!shared && !contains(nvcc, ":")))
        return path_parent(nvcc);
    if (!can_offer_scripts(offer, "PATH does not lead to the chosen nvcc"))
        return NULL;
    return nvcc_script_folder(nvcc, offer);
}

static void offer_nvcc(struct survey *survey, const struct toolkit *toolkit,
                       const struct description *description, struct offer *offer)
{
    const char *home = description->values[VALUE_CUDA_HOME];
    bool assembled = !equal(home, toolkit->root);
    const char *nvcc = home_nvcc(description);
    list_add(&offer->contents[HOLDS_NVCC], nvcc);

    const char *first = survey_program(survey, "nvcc");
    bool is_cache = first && is_compiler_cache(first);
    bool leads_there = first && toolkit_on_path(survey, user_path(survey)) == toolkit;
    /* A bare link in another folder is no wrapper: through it, nvcc cannot find its own files. */
    if (is_cache || (leads_there && !survey_same_file(first, toolkit->nvcc)))
        offer->nvcc_wrapper = first;

    bool path_is_right =
        offer->nvcc_wrapper || (first && survey_same_file(path_parent(first), path_parent(nvcc)));
    if (is_cache) /* it calls the next nvcc on PATH */
        path_is_right = leads_there && !assembled;
    /* Setting a PATH that was unset would take away the shell's default. */
    if (path_is_right || !shell_variable(this_environment(), "PATH"))
        return;
    list_add(&offer->contents[HOLDS_PROGRAM_FOLDERS], folder_for_path(description, nvcc, offer));
    if (is_cache)
        list_add(&offer->contents[HOLDS_PROGRAM_FOLDERS], path_parent(first));
}

/* JAX would leave its own ptxas for the one under CUDA_ROOT. */
static bool jax_has_own_tools(struct survey *survey)
{
    return !shell_variable(this_environment(), "CUDA_ROOT") && python_has(survey, "jax") &&
           python_has(survey, "nvidia/cu*/bin/ptxas");
}

static void name_toolkit(struct survey *survey, const char *const values[], struct offer *offer)
{
    const char *home = values[VALUE_CUDA_HOME];
    offer->fixes |= FIXED_BY_TOOLKIT_NAME;
    list_add(&offer->contents[HOLDS_TOOLKIT], home);
    list_add(&offer->contents[HOLDS_TOOLKIT_FOR_PYTORCH], home);
    if (!jax_has_own_tools(survey))
        list_add(&offer->contents[HOLDS_TOOLKIT_FOR_JAX], home);
    const char *targets = path_join(values[VALUE_TOOLKIT_ROOT], "targets/");
    if (starts_with(values[VALUE_INCLUDEDIR], targets))
        list_add(&offer->contents[HOLDS_TARGET_HEADERS],
                 format("%s/targets/%s", home, after(values[VALUE_INCLUDEDIR], targets)));
}

static void offer_dlls(const char *home, bool has_nvcc, struct offer *offer)
{
    struct list folders = {0};
    if (!has_nvcc) /* else it is on PATH for nvcc's sake */
        list_add(&folders, "bin");
    list_extend(&folders, LIST("bin/x64", "bin/x86_64"));
    FOR_EACH (const char, folder, folders)
        if (survey_exists(path_join(home, folder)))
            list_add(&offer->contents[HOLDS_DLL_FOLDERS], path_join(home, folder));
}

static void offer_triton(struct triton_fit fit, struct offer *offer)
{
    if (!fit.replacement)
        return;
    enum content content =
        contains(fit.own.variable, "BLACKWELL") ? HOLDS_PTXAS_FOR_BLACKWELL : HOLDS_PTXAS;
    list_add(&offer->contents[content], fit.replacement);
    offer->fixes |= FIXED_BY_PTXAS;
}

/* `env` has no command, and may be followed by any. */
static bool may_start_pytorch(const struct plan *plan, const struct build_command *command)
{
    return plan->request.match_torch || !command->words.count || command->builds_python_package ||
           command->starts_python;
}

static void offer_host_compiler(struct plan *plan, struct offer *offer)
{
    const struct host_compiler *compiler = plan_host_compiler(plan);
    if (!compiler_may_be_replaced(compiler))
        return;
    add_compiler_contents(plan, compiler->accepted->path, offer->contents);
    offer->fixes |= FIXED_BY_COMPILER;
    /* Only PyTorch hands CC and CXX to nvcc. Any other build keeps the compiler that it was given.
     */
    if (!may_start_pytorch(plan, &offer->command))
        offer->contents[HOLDS_C_COMPILER] = offer->contents[HOLDS_CXX_COMPILER] = (struct list){0};
    if (offer->contents[HOLDS_CXX_COMPILER].count)
        list_add(&offer->notices, format("PyTorch's builds would give nvcc a compiler that it "
                                         "refuses, so CXX is %s and CC is its C compiler.",
                                         compiler->accepted->path));
}

static void offer_toolkit(struct plan *plan, const struct description *description,
                          struct offer *offer)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    if (toolkit->nvcc)
        offer_nvcc(plan->survey, toolkit, description, offer);
    if (toolkit->nvcc || !has_any_nvcc(plan->survey)) {
        name_toolkit(plan->survey, description->values, offer);
    } else {
        list_add(&offer->notices, format("the toolkit in %s has no nvcc, so CUDA_HOME is left "
                                         "alone. --require nvcc chooses one that has.",
                                         toolkit->root));
    }
    if (description->choice->platform->loader == LOADER_WINDOWS)
        offer_dlls(description->values[VALUE_CUDA_HOME], toolkit->nvcc, offer);
    /* PyTorch stops in a Native Tools prompt unless it is told to use that. */
    if (shell_variable(this_environment(), "VSCMD_ARG_TGT_ARCH") && plan_torch(plan).cuda)
        list_add(&offer->contents[HOLDS_USE_OF_SDK], "1");
    offer_triton(triton_fit(plan), offer);
    offer_host_compiler(plan, offer);
}

/* Leads plain compilers to the toolkit's headers and libraries. */

static void offer_compilers(struct plan *plan, const struct description *description,
                            struct offer *offer)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    if (description->choice->platform->compilers == COMPILERS_MSVC) {
        const char *home = description->values[VALUE_CUDA_HOME];
        list_add(&offer->contents[HOLDS_HEADER_FOLDER], path_join(home, "include"));
        list_add(&offer->contents[HOLDS_LIBRARY_FOLDER],
                 path_join(home, description->choice->platform->library_folders[0]));
        return;
    }
    const struct entry *links = compiler_links(plan, description, offer->place.key);
    if (!links)
        return;
    list_add(&offer->files, links);
    const char *folder = path_join(offer->place.prefix, links->path);
    const struct entry *first = list_at(links->members, 0);
    if (starts_with(first->path, "lib/") && description->choice->processor == this_processor())
        list_add(&offer->contents[HOLDS_LIBRARY_FOLDER], path_join(folder, "lib"));

    /* CPATH would outrank a build's own -isystem, so it is used only to outrank another cuda.h. */
    enum content content = HOLDS_HEADER_FOLDER;
    if (leads_to_other_header(shell_variable(this_environment(), "CPATH"), description))
        content = HOLDS_OVERRIDING_HEADER_FOLDER;
    list_add(&offer->contents[content], path_join(folder, "include"));
    /* Go keeps what it has compiled until a flag changes, whatever header a variable leads to. */
    list_add(
        &offer->contents[HOLDS_TOOLKIT_MARK],
        format("-DCUDA_DRIVER_CONFIG_TOOLKIT=%d_%s", toolkit->version, after(links->path, "env-")));
}

/* Leads linkers to the driver's libraries, or to their stubs. */

#define NVML_STUB_FILE "libnvidia-ml.stub" /* a name that no loader looks for */

/* Whether CMake's find_library(cuda) can be left to itself. */
static bool cmake_finds_safe_library(struct survey *survey, const struct toolkit *toolkit,
                                     const struct description *description)
{
    if (description->choice->link != LINK_DRIVER)
        return false;
    /* Projects hint at the stubs folder, which then gets into the RUNPATH. */
    const char *stub = toolkit ? toolkit_stub(survey, toolkit) : NULL;
    if (stub && survey_exists(path_join(path_parent(stub), SONAME)))
        return false;
    FOR_EACH (const char, folder, survey_places(survey, compiler_library_places))
        if (survey_same_file(path_join(folder, LINK_NAME), description->values[VALUE_LIBRARY]))
            return true;
    return false;
}

/* gcc puts an entry of LIBRARY_PATH before the system's folders only if it is named lib. For
 * conda's gcc the name is lib64. */
static const char *add_library_path_folder(struct offer *offer, struct list entries)
{
    tree_add_link(&entries, "lib64", "lib");
    return add_settings_folder(offer, entries);
}

/* Build trees name this folder, so it changes only with what is linked. */
static const char *add_link_folders(const struct description *description, struct offer *offer)
{
    struct list entries = {0};
    const char *file = link_file(description);
    tree_add_link(&entries, path_join("lib", path_name(file)), file);

    /* Triton links with -lcuda, and from 3.6 with -l:libcuda.so.1. For a stub, both names lead to
     * the linker script, which no loader can load. */
    const char *driver = unless_empty(description->values[VALUE_DRIVER_LIBRARY]);
    if (driver)
        tree_add_link(&entries, "triton/libcuda.so", driver);
    else
        tree_add_link(&entries, "triton/libcuda.a", file);
    tree_add_link(&entries, "triton/libcuda.so.1", or_else(driver, file));
    return add_library_path_folder(offer, entries);
}

/* NVIDIA's stub needs libc as the real library does, and is known by its folder. */
static bool is_drivers_own(struct survey *survey, const char *path)
{
    const struct binary *binary = nvml_at(survey, path);
    return binary && binary->elf.needed.count &&
           !equal(path_name(path_parent(binary->file)), "stubs");
}

/* The driver's own, beside `driver` or else where the loader finds it; or NULL. Accepts NULL. */
static const char *nvml_of_driver(struct survey *survey, const struct library *driver)
{
    const char *path = driver ? path_join(path_parent(driver->path), NVML_SONAME) : NULL;
    if (!is_drivers_own(survey,
                        path)) { /* cuda-compat has none, and a container may have no other */
        const char *library_path = user_variable(survey->environment, "LD_LIBRARY_PATH");
        path = loader_search(survey, NVML_SONAME, NULL, library_path).path;
    }
    return is_drivers_own(survey, path) ? usable_path(path) : NULL;
}

/* What -lnvidia-ml is to find, by the rules for -lcuda. It is empty where nothing will do. */
static struct list nvml_entries(struct plan *plan, struct offer *offer)
{
    struct list entries = {0};
    bool takes_driver =
        plan->request.build_for == FOR_THIS_MACHINE && plan->request.link != LINK_STUB;
    const char *own =
        takes_driver ? nvml_of_driver(plan->survey, plan_driver(plan)->library) : NULL;
    if (own) {
        tree_add_link(&entries, "lib/" NVML_LINK_NAME, own);
        return entries;
    }
    struct list stub = {0};
    if (plan_toolkit(plan))
        tree_add_nvml_stub(&stub, NVML_STUB_FILE, plan, plan_toolkit(plan));
    if (stub.count)
        tree_add_file(
            &entries, "lib/libnvidia-ml.a",
            linker_script_format(path_join(add_settings_folder(offer, stub), NVML_STUB_FILE)));
    return entries;
}

/* Beside a toolkit's own stub there may be a real libnvidia-ml.a, which our script must not hide.
 */
static bool cmake_finds_nvml(struct survey *survey, const struct toolkit *toolkit)
{
    FOR_EACH (const char, folder, survey_places(survey, compiler_library_places))
        if (survey_exists(path_join(folder, NVML_LINK_NAME)))
            return true;
    return toolkit && nvml_stub_in(survey, library_folders(survey, toolkit));
}

static void offer_nvml(struct plan *plan, struct offer *offer)
{
    struct list entries = nvml_entries(plan, offer);
    if (!entries.count)
        return;
    const char *folder = path_join(add_library_path_folder(offer, entries), "lib");
    list_add(&offer->contents[HOLDS_LINK_FOLDER], folder);
    if (!cmake_finds_nvml(plan->survey, plan_toolkit(plan)))
        list_add(&offer->contents[HOLDS_LINK_FOLDER_FOR_CMAKE], folder);
}

static void offer_linking(struct plan *plan, const struct description *description,
                          struct offer *offer)
{
    const char *libraries = description->values[VALUE_LIBDIR];
    if (!description->choice->platform->import_library) {
        const char *folder = add_link_folders(description, offer);
        libraries = path_join(folder, "lib");
        list_add(&offer->contents[HOLDS_LINK_FOLDER_FOR_TRITON], path_join(folder, "triton"));
        offer_nvml(plan, offer);
    }
    list_add(&offer->contents[HOLDS_LINK_FOLDER], libraries);
    /* It is the same folder, since CMake puts no folder of LIBRARY_PATH in a RUNPATH. */
    if (!cmake_finds_safe_library(plan->survey, plan_toolkit(plan), description))
        list_add(&offer->contents[HOLDS_LINK_FOLDER_FOR_CMAKE], libraries);
    if (description->choice->processor != this_processor())
        list_add(
            &offer->notices,
            format("cross compilers do not read LIBRARY_PATH. For -lcuda, give the linker -L%s",
                   description->values[VALUE_LIBDIR]));
}

/* Leads the loader to the driver that works, and to PyTorch's own libraries. */

/* A folder that holds the driver and nothing else. */
static const char *driver_folder(struct plan *plan, struct offer *offer)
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
    return path_join(add_settings_folder(offer, entries), "load");
}

static void offer_loading(struct plan *plan, struct offer *offer)
{
    struct survey *survey = plan->survey;
    if (survey->scope.sysroot)
        return;
    struct list *folders = &offer->contents[HOLDS_LOADER_FOLDERS];
    if (loading_needs_repair(plan, user_variable(survey->environment, "LD_LIBRARY_PATH"))) {
        list_add(folders, driver_folder(plan, offer));
        offer->fixes |= FIXED_BY_LOADER_PATH;
    }
    if (torch_shadowed_folders(plan).count) {
        list_extend(folders, torch_shadowed_folders(plan));
        offer->fixes |= FIXED_BY_OWN_LIBRARIES;
    }

    const struct driver_choice *driver = plan_driver(plan);
    if (driver->works && shell_variable(survey->environment, "LD_PRELOAD") &&
        !judge_library(survey, loaded_library(survey)).works) {
        struct list preloaded = LIST(driver->library->path, preload_without_driver(survey));
        list_add(&offer->contents[HOLDS_PRELOADED_LIBRARIES], join(preloaded, ":"));
    }
}

/* The whole */

/* Of struct arch, for a PyTorch that has no GPU to ask: those of its own that nvcc accepts. */
static struct list torch_default_architectures(struct plan *plan)
{
    enum { KNOWN_TO_EVERY_TORCH_2 = 90 };
    struct list known = torch_architectures(plan->survey, plan_torch(plan));
    if (!known.count)
        FOR_EACH (const struct arch, arch, lowest_of_each_major(plan->survey, plan_toolkit(plan)))
            if (arch->capability <= KNOWN_TO_EVERY_TORCH_2)
                list_add(&known, arch);
    struct list list = {0};
    FOR_EACH (const struct arch, arch, known)
        if (toolkit_compiles(plan->survey, plan_toolkit(plan), *arch))
            arch_add(&list, (struct arch){.capability = arch->capability, .code = true});
    return list;
}

static void offer_architectures(struct plan *plan, const struct description *description,
                                struct offer *offer)
{
    struct architectures chosen = description->choice->architectures;
    offer->architectures = architectures_to_hand_on(chosen);
    offer->overrides_architectures =
        chosen.source == SOURCE_OPTION || description->choice->build_for == FOR_NODES;

    bool torch_needs_list = plan->request.match_torch && plan_toolkit(plan) &&
                            !offer->architectures.count &&
                            !shell_variable(this_environment(), "TORCH_CUDA_ARCH_LIST");
    if (torch_needs_list)
        offer->torch_architectures = torch_default_architectures(plan);
    if (offer->torch_architectures.count)
        list_add(&offer->notices,
                 format("no GPU or option names the architectures, so TORCH_CUDA_ARCH_LIST is "
                        "PyTorch's own %s. With --arch the build is quicker.",
                        arch_for_torch(offer->torch_architectures)));
}

struct offer make_offer(struct plan *plan, const struct description *description,
                        struct build_command command, struct place place, const char *script_prefix)
{
    struct offer offer = {.command = command,
                          .place = place,
                          .script_prefix = script_prefix,
                          .fixes = FIXED_BY_ANY_SETTINGS};

    if (plan_toolkit(plan)) {
        offer_toolkit(plan, description, &offer);
        offer_compilers(plan, description, &offer);
    }
    offer_architectures(plan, description, &offer);
    offer_linking(plan, description, &offer);
    offer_loading(plan, &offer);
    return offer;
}

void offer_description(struct offer *offer, const char *prefix)
{
    list_add(&offer->contents[HOLDS_PKG_CONFIG_FOLDER], path_parent(path_join(prefix, PC_FILE)));
    list_add(&offer->contents[HOLDS_DESCRIPTION_PREFIX], prefix);
}

struct list findings_left(struct list findings, const struct offer *offer)
{
    struct list left = {0};
    FOR_EACH (const struct finding, finding, findings)
        if (!(finding->kind->fixed_by & offer->fixes))
            list_add(&left, finding);
    return left;
}
