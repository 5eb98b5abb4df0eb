#include "run/extensions.h"

#include "base/paths.h"
#include "base/quoting.h"
#include "choose/compatibility.h"
#include "choose/hardware.h"
#include "choose/toolkit.h"
#include "choose/torch.h"
#include "describe/layout.h"
#include "formats/template.h"
#include "os/files.h"
#include "survey/gpus.h"
#include "tables/components.h"

/* The script that changes the flags */

extern const char compiler_wrapper_template[]; /* the build embeds it */

/* Each list is of strings, unless it says otherwise. */
struct flag_changes {
    int standard;                /* the oldest C++ that PyTorch's headers accept; 0 is unknown */
    struct list older_standards; /* as they follow "c++" */
    struct list known;           /* what nvcc accepts, as in "86" and "90a" */
    struct list serving;         /* "sm_80" and the like; none where no option names the GPUs */
    struct list chosen;          /* of struct arch, for a project that is left with none */
};

/* From "#error C++17 or later compatible compiler is required to use ATen."; or 0. */
static int torch_oldest_standard(struct torch torch)
{
    const char *header = read_text(path_join(torch.site, "torch/include/ATen/ATen.h"));
    int standard = leading_number(after(header, "#error C++"));
    return standard > 0 ? standard : 0;
}

static struct list standards_before(int standard)
{
    static const struct standard {
        int year;
        const char *name;
    } standards[] = {{0, "98"},  {3, "03"},  {11, "11"}, {11, "0x"}, {14, "14"},
                     {14, "1y"}, {17, "17"}, {17, "1z"}, {20, "20"}, {20, "2a"}};
    struct list names = {0};
    FOR_ROWS (const struct standard, row, standards)
        if (row->year < standard)
            list_add(&names, row->name);
    return names;
}

/* Of struct arch, with each suffix that it knows. */
static struct list all_that_nvcc_accepts(struct survey *survey, const struct toolkit *toolkit)
{
    struct list all = {0};
    FOR_EACH (const struct arch, plain, toolkit_architectures(survey, toolkit)) {
        FOR_EACH (const char, suffix, LIST("", "a", "f")) {
            struct arch arch = {.capability = plain->capability, .suffix = {*suffix}};
            if (toolkit_compiles(survey, toolkit, arch))
                list_add(&all, keep(&arch, sizeof arch));
        }
    }
    return all;
}

/* Of struct gpu: those that --arch and --for name. */
static struct list named_gpus(struct plan *plan, const struct choice *choice)
{
    struct list gpus = {0};
    if (choice->architectures.source == SOURCE_OPTION)
        FOR_EACH (const struct arch, arch, choice->architectures.list)
            list_add(&gpus, KEEP(struct gpu, .capability = arch->capability));
    else if (choice->build_for == FOR_NODES)
        gpus = plan_gpus(plan);
    return distinct_capabilities(gpus);
}

static bool serves_any(struct arch arch, int release, struct list gpus)
{
    FOR_EACH (const struct gpu, gpu, gpus)
        if (runs_on(LIST(&arch), release, gpu->capability, true))
            return true;
    return false;
}

static struct flag_changes plan_changes(struct plan *plan, const struct choice *choice,
                                        const struct build_setup *setup)
{
    struct flag_changes changes = {.standard = torch_oldest_standard(plan_torch(plan)),
                                   .chosen = choice->architectures.list};
    changes.older_standards = standards_before(changes.standard);
    if (setup->torch_architectures.count)
        changes.chosen = setup->torch_architectures;
    struct list gpus = named_gpus(plan, choice);
    FOR_EACH (const struct arch, known, all_that_nvcc_accepts(plan->survey, plan_toolkit(plan))) {
        const char *name = format("%d%s", known->capability, known->suffix);
        list_add(&changes.known, name);
        struct arch code = *known, ptx = *known;
        code.code = ptx.ptx = true;
        if (serves_any(code, choice->version, gpus))
            list_add(&changes.serving, format("sm_%s", name));
        if (serves_any(ptx, choice->version, gpus))
            list_add(&changes.serving, format("compute_%s", name));
    }
    return changes;
}

static const char *changes_in_words(const struct flag_changes *changes, const struct choice *choice)
{
    struct list phrases = {0};
    if (changes->standard)
        list_add(
            &phrases,
            format("a file that fails with a -std older than C++%d is compiled again with that one",
                   changes->standard));
    list_add(&phrases, format("architectures that CUDA %s refuses are left out",
                              choice->values[VALUE_VERSION]));
    if (changes->serving.count)
        list_add(&phrases, "so are those that serve none of the GPUs that you named");
    return format("in the build of a PyTorch extension, %s. --keep-flags turns this off.",
                  join(phrases, "; "));
}

/* The words of the C++ compiler that the build would get. */
static struct list cxx_command(const struct build_setup *setup)
{
    const char *replacement = list_at(setup->contents[HOLDS_CXX_COMPILER], 0);
    const char *named = unless_empty(unquote(shell_variable(this_environment(), "CXX")));
    const char *value = or_else(replacement, or_else(named, "c++"));
    return is_program(value) ? LIST(value) : split(value, " ");
}

/* Other compilers start a cc1plus that we can stand in for. clang has none, and conda's gcc prefers
 * its own. Returns the file name of such a compiler among the words, or NULL. */
static const char *compiler_to_wrap(struct survey *survey, struct list words)
{
    static const char *const patterns[] = {"*clang*", "*-conda*", NULL};
    FOR_EACH (const char, word, words) {
        const char *program = survey_program(survey, word);
        if (!program)
            continue;
        const char *real = or_else(real_path(program), program);
        if (matches_any(path_name(word), patterns) || matches_any(path_name(real), patterns))
            return path_name(word);
    }
    return NULL;
}

static const char *as_command(struct list words)
{
    struct list quoted = {0};
    FOR_EACH (const char, word, words)
        list_add(&quoted, shell_word(word));
    return join(quoted, " ");
}

static const char *as_word(struct list strings)
{
    return shell_word(join(strings, " "));
}

static const char *wrapper_script(const struct flag_changes *changes,
                                  const struct description *description, struct list cxx)
{
    const char *purpose = format("CUDA %s", description->values[VALUE_NVCC_VERSION]);
    const char *chosen = arch_spelled(changes->chosen, SPELLING_FLAGS);
    return fill_template(compiler_wrapper_template,
                         LIST(new_variable("purpose", purpose),
                              new_variable("standard", format("%d", changes->standard)),
                              new_variable("older_standards", as_word(changes->older_standards)),
                              new_variable("known", as_word(changes->known)),
                              new_variable("serving", as_word(changes->serving)),
                              new_variable("chosen", shell_word(chosen)),
                              new_variable("nvcc", shell_word(home_nvcc(description))),
                              new_variable("cxx", as_command(cxx))));
}

/* The folder that leads a build to it */

/* Of strings: what lies directly in `folder` of cuda_home, which may be yet to be written. */
static struct list names_in_home(const struct description *description, const char *folder)
{
    struct list names = {0};
    const struct entry *assembly = description->choice->parts.assembly;
    if (!assembly) {
        const char *path = format("%s/%s", description->values[VALUE_CUDA_HOME], folder);
        FOR_EACH (const char, file, list_folder(path, "*"))
            list_add(&names, path_name(file));
        return names;
    }
    FOR_EACH (const struct entry, member, assembly->members)
        if (starts_with(member->path, folder))
            list_add_once(&names, before(member->path + strlen(folder), "/"));
    return names;
}

/* Without ninja, PyTorch takes nvcc from CUDA_HOME and from nowhere else. So it is given a folder
 * that is the toolkit in all but that. */
static void add_home(struct list *entries, const struct description *description)
{
    const char *home = description->values[VALUE_CUDA_HOME];
    FOR_EACH (const char, name, names_in_home(description, ""))
        if (!equal(name, "bin"))
            tree_add_link(entries, path_join("cuda", name), path_join(home, name));
    FOR_EACH (const char, name, names_in_home(description, "bin/"))
        if (!equal(name, "nvcc") && !equal(name, "nvcc.profile"))
            tree_add_link(entries, path_join("cuda/bin", name), format("%s/bin/%s", home, name));
}

static void set_up_wrapper(struct plan *plan, const struct description *description,
                           struct build_setup *setup)
{
    struct flag_changes changes = plan_changes(plan, description->choice, setup);
    struct list cxx = cxx_command(setup);
    const char *cxx_name = compiler_to_wrap(plan->survey, cxx);
    const char *cxx_wrapper = cxx_name ? path_join("cxx", cxx_name) : NULL;
    const char *script = wrapper_script(&changes, description, cxx);
    struct list entries = {0};
    add_home(&entries, description);
    /* For the linker's wrapper, which puts it in place of the stand-in. */
    tree_add_link(&entries, "toolkit", description->values[VALUE_CUDA_HOME]);
    /* These are copies, since ccache and some builds go by the name that a link leads to. */
    FOR_EACH (const char, name, LIST("cuda/bin/nvcc", "gcc/cc1plus", "own/launch", cxx_wrapper))
        tree_add_file(&entries, name, script)->executable = true;
    const char *folder = add_script_folder(setup, entries);

    setup->contents[HOLDS_TOOLKIT_FOR_PYTORCH] = LIST(path_join(folder, "cuda"));
    list_add(&setup->contents[HOLDS_WRAPPER_FOLDER], path_join(folder, "gcc"));
    list_add(&setup->contents[HOLDS_WRAPPER_FILE], path_join(folder, "gcc/cc1plus"));
    if (cxx_wrapper) {
        setup->contents[HOLDS_CXX_COMPILER] = (struct list){0};
        list_add(&setup->contents[HOLDS_WRAPPED_CXX], path_join(folder, cxx_wrapper));
    }
    const char *own_nvcc = shell_variable(this_environment(), "PYTORCH_NVCC");
    if (own_nvcc)
        list_add(&setup->contents[HOLDS_WRAPPED_NVCC],
                 format("%s %s", shell_word(path_join(folder, "own/launch")), own_nvcc));
    list_add(&setup->notices, changes_in_words(&changes, description->choice));
}

/* The whole */

/* A card on the bus does not count, as in `docker build`, where no program can reach it. */
static bool has_usable_gpu(struct survey *survey)
{
    const struct kernel *kernel = survey_kernel(survey);
    if (kernel->driver_kind != DRIVER_LINUX_MODULE)
        return true;
    return kernel->device && survey_gpus(survey).count;
}

static void set_up_forcing(struct survey *survey, struct build_setup *setup)
{
    if (!setup->architectures.count || has_usable_gpu(survey))
        return;
    list_add(&setup->contents[HOLDS_FORCING], "1");
    list_add(&setup->notices,
             "there is no GPU here. A package that asks only for a GPU, and reads no FORCE_CUDA, "
             "will be built without CUDA. `cuda-driver-config inspect --arch LIST PATH` tells.");
}

void set_up_extensions(struct plan *plan, const struct description *description,
                       struct build_setup *setup)
{
    const struct build_command *command = &setup->command;
    bool builds_package = command->builds_python_package;
    bool may_build_as_it_runs = plan->request.match_torch && command->starts_python;
    if ((!builds_package && !may_build_as_it_runs) || !home_nvcc(description) ||
        !plan_torch(plan).cuda)
        return;
    if (builds_package && description->choice->architectures.source != SOURCE_GPUS)
        set_up_forcing(plan->survey, setup);
    if (setup->keeps_flags || description->choice->platform->compilers != COMPILERS_GNU)
        return;
    if (can_add_scripts(setup, "the flags of a PyTorch extension stay as they are"))
        set_up_wrapper(plan, description, setup);
}
