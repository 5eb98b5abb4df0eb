#include "run/setup_toolkit.h"

#include "base/paths.h"
#include "base/quoting.h"
#include "check/findings.h"
#include "choose/host_compiler.h"
#include "choose/toolkit.h"
#include "choose/torch.h"
#include "common/compiler_links.h"
#include "common/package_managers.h"
#include "common/triton.h"
#include "describe/layout.h"
#include "os/files.h"
#include "survey/nvcc.h"
#include "survey/toolkit_search.h"

/* Leads builds to the toolkit, its nvcc, and a host compiler for that. */

static bool has_any_nvcc(struct survey *survey)
{
    FOR_EACH (const struct toolkit, toolkit, survey_all_toolkits(survey))
        if (toolkit->nvcc)
            return true;
    return survey_program(survey, "nvcc");
}

/* A script, since nvcc looks for its own files beside the name that it was started by. */
static const char *nvcc_script_folder(const char *nvcc, struct build_setup *setup)
{
    struct list entries = {0};
    struct entry *script = tree_add_file(&entries, "bin/nvcc",
                                         format("#!/bin/sh\nexec %s \"$@\"\n", shell_word(nvcc)));
    script->executable = true;
    return path_join(add_script_folder(setup, entries), "bin");
}

/* A folder for the front of PATH, which brings this nvcc; or NULL. */
static const char *folder_for_path(const struct description *description, const char *nvcc,
                                   struct build_setup *setup)
{
    if (description->choice->platform->shell != SHELL_SH || !contains(nvcc, ":"))
        return path_parent(nvcc);
    if (!can_add_scripts(setup, "PATH does not lead to the chosen nvcc"))
        return NULL;
    return nvcc_script_folder(nvcc, setup);
}

static void set_up_nvcc(struct survey *survey, const struct toolkit *toolkit,
                        const struct description *description, struct build_setup *setup)
{
    const char *home = description->values[VALUE_CUDA_HOME];
    bool assembled = !equal(home, toolkit->root);
    const char *nvcc = home_nvcc(description);
    list_add(&setup->contents[HOLDS_NVCC], nvcc);

    const char *first = survey_program(survey, "nvcc");
    bool is_cache = first && is_compiler_cache(first);
    bool leads_there = first && toolkit_on_path(survey, user_path(survey)) == toolkit;
    /* A bare link in another folder is no wrapper: through it, nvcc cannot find its own files. */
    if (is_cache || (leads_there && !same_file(first, toolkit->nvcc)))
        setup->nvcc_wrapper = first;

    bool path_is_right =
        setup->nvcc_wrapper || (first && same_file(path_parent(first), path_parent(nvcc)));
    if (is_cache) /* it calls the next nvcc on PATH */
        path_is_right = leads_there && !assembled;
    /* Setting a PATH that was unset would take away the shell's default. */
    if (path_is_right || !shell_variable(this_environment(), "PATH"))
        return;
    list_add(&setup->contents[HOLDS_PROGRAM_FOLDERS], folder_for_path(description, nvcc, setup));
    if (is_cache)
        list_add(&setup->contents[HOLDS_PROGRAM_FOLDERS], path_parent(first));
}

/* JAX would leave its own ptxas for the one under CUDA_ROOT. */
static bool jax_has_own_tools(struct survey *survey)
{
    return !shell_variable(this_environment(), "CUDA_ROOT") && python_has(survey, "jax") &&
           python_has(survey, "nvidia/cu*/bin/ptxas");
}

static void name_toolkit(struct survey *survey, const char *const values[],
                         struct build_setup *setup)
{
    const char *home = values[VALUE_CUDA_HOME];
    setup->fixes |= FIXED_BY_TOOLKIT_NAME;
    list_add(&setup->contents[HOLDS_TOOLKIT], home);
    list_add(&setup->contents[HOLDS_TOOLKIT_FOR_PYTORCH], home);
    if (!jax_has_own_tools(survey))
        list_add(&setup->contents[HOLDS_TOOLKIT_FOR_JAX], home);
    const char *targets = path_join(values[VALUE_TOOLKIT_ROOT], "targets/");
    if (starts_with(values[VALUE_INCLUDEDIR], targets))
        list_add(&setup->contents[HOLDS_TARGET_HEADERS],
                 format("%s/targets/%s", home, after(values[VALUE_INCLUDEDIR], targets)));
}

static void set_up_dlls(const char *home, bool has_nvcc, struct build_setup *setup)
{
    struct list folders = {0};
    if (!has_nvcc) /* else it is on PATH for nvcc's sake */
        list_add(&folders, "bin");
    list_extend(&folders, LIST("bin/x64", "bin/x86_64"));
    FOR_EACH (const char, folder, folders)
        if (file_exists(path_join(home, folder)))
            list_add(&setup->contents[HOLDS_DLL_FOLDERS], path_join(home, folder));
}

static void set_up_triton(struct triton_fit fit, struct build_setup *setup)
{
    if (!fit.replacement)
        return;
    enum content content =
        contains(fit.own.variable, "BLACKWELL") ? HOLDS_PTXAS_FOR_BLACKWELL : HOLDS_PTXAS;
    list_add(&setup->contents[content], fit.replacement);
    setup->fixes |= FIXED_BY_PTXAS;
}

/* `env` has no command, and may be followed by any. */
static bool may_start_pytorch(const struct plan *plan, const struct build_command *command)
{
    return plan->request.match_torch || !command->words.count || command->builds_python_package ||
           command->starts_python;
}

static void set_up_host_compiler(struct plan *plan, struct build_setup *setup)
{
    const struct host_compiler *compiler = plan_host_compiler(plan);
    if (!compiler_may_be_replaced(compiler))
        return;
    add_compiler_contents(plan, compiler->accepted->path, setup->contents);
    setup->fixes |= FIXED_BY_COMPILER;
    /* Only PyTorch hands CC and CXX to nvcc. Any other build keeps the compiler that it was given.
     */
    if (!may_start_pytorch(plan, &setup->command)) {
        setup->contents[HOLDS_C_COMPILER] = (struct list){0};
        setup->contents[HOLDS_CXX_COMPILER] = (struct list){0};
    }
    if (setup->contents[HOLDS_CXX_COMPILER].count)
        list_add(&setup->notices, format("PyTorch's builds would give nvcc a compiler that it "
                                         "refuses, so CXX is %s and CC is its C compiler.",
                                         compiler->accepted->path));
}

void set_up_toolkit(struct plan *plan, const struct description *description,
                    struct build_setup *setup)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    if (toolkit->nvcc)
        set_up_nvcc(plan->survey, toolkit, description, setup);
    if (toolkit->nvcc || !has_any_nvcc(plan->survey)) {
        name_toolkit(plan->survey, description->values, setup);
    } else {
        list_add(&setup->notices, format("the toolkit in %s has no nvcc, so CUDA_HOME is left "
                                         "alone. --require nvcc chooses one that has.",
                                         toolkit->root));
    }
    if (description->choice->platform->loader == LOADER_WINDOWS)
        set_up_dlls(description->values[VALUE_CUDA_HOME], toolkit->nvcc, setup);
    /* PyTorch stops in a Native Tools prompt unless it is told to use that. */
    if (shell_variable(this_environment(), "VSCMD_ARG_TGT_ARCH") && plan_torch(plan).cuda)
        list_add(&setup->contents[HOLDS_USE_OF_SDK], "1");
    set_up_triton(triton_fit(plan), setup);
    set_up_host_compiler(plan, setup);
}

/* Leads plain compilers to the toolkit's headers and libraries. */

void set_up_compilers(struct plan *plan, const struct description *description,
                      struct build_setup *setup)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    if (description->choice->platform->compilers == COMPILERS_MSVC) {
        const char *home = description->values[VALUE_CUDA_HOME];
        list_add(&setup->contents[HOLDS_HEADER_FOLDER], path_join(home, "include"));
        list_add(&setup->contents[HOLDS_LIBRARY_FOLDER],
                 path_join(home, description->choice->platform->library_folders[0]));
        return;
    }
    const struct entry *links = compiler_links(plan, description, setup->place.key);
    if (!links)
        return;
    list_add(&setup->files, links);
    const char *folder = path_join(setup->place.prefix, links->path);
    const struct entry *first = list_at(links->members, 0);
    if (starts_with(first->path, "lib/") && description->choice->processor == this_processor())
        list_add(&setup->contents[HOLDS_LIBRARY_FOLDER], path_join(folder, "lib"));

    /* CPATH would outrank a build's own -isystem, so it is used only to outrank another cuda.h. */
    enum content content = HOLDS_HEADER_FOLDER;
    if (leads_to_other_header(shell_variable(this_environment(), "CPATH"), description))
        content = HOLDS_OVERRIDING_HEADER_FOLDER;
    list_add(&setup->contents[content], path_join(folder, "include"));
    /* Go keeps what it has compiled until a flag changes, whatever header a variable leads to. */
    list_add(
        &setup->contents[HOLDS_TOOLKIT_MARK],
        format("-DCUDA_DRIVER_CONFIG_TOOLKIT=%d_%s", toolkit->version, after(links->path, "env-")));
}
