/* env and run. */
#include "choose/toolkit.h"
#include "cli/commands.h"
#include "cli/destination.h"
#include "cli/planning.h"
#include "cli/reporting.h"
#include "describe/staleness.h"
#include "diagnose/checks.h"
#include "emit/atomic_write.h"
#include "emit/languages.h"
#include "emit/prefix.h"
#include "os/console.h"
#include "steer/assembly.h"
#include "steer/link_folders.h"
#include "steer/settings.h"
#include "survey/environment.h"

/* The description decides. Only what this shell would load is looked at anew. */
static void follow_written(const struct options *options, struct plan *plan,
                           struct description *written)
{
    stop_at(options,
            stale_description(plan, written, options->from, files_gone(written, options->from)));
    const char *root = written->values[VALUE_TOOLKIT_ROOT];
    adopt_toolkit(plan, *root ? root : NULL);
    struct list findings = {0};
    if (plan->request.audience == FOR_THIS_MACHINE)
        check_loading(plan, &findings);
    FOR_EACH (const struct finding, finding, written->findings)
        if (finding->kind->mended == BY_NOTHING)
            list_add(&findings, finding);
    written->findings = findings;
}

/* In the cache each description is a prefix of its own, named by its content. */
static const char *add_description(struct list *entries, struct description *description,
                                   const char *home, bool shared)
{
    list_extend(entries, link_entries(description, home));
    const char *unfit = value_unfit_for_pc(description);
    if (unfit)
        remark("wrote no cuda-driver.pc, since pkg-config cannot hold the path %s", unfit);
    const char *folder = shared ? format(OWN_FOLDER "/prefix-%s",
                                         tree_hash(description_tree(description, "/", true)))
                                : NULL;
    const char *prefix = shared ? path_join(home, folder) : home;
    struct list files = description_tree(description, prefix, true);
    list_extend(entries, shared ? tree_below(folder, files) : files);
    return prefix;
}

static void warn_before_build(const struct options *options, const struct description *description,
                              const struct steering *steering)
{
    struct list dooming = {0};
    FOR_EACH (const struct finding, finding, description->findings)
        list_add(&dooming, finding->kind->dooms_builds ? finding : NULL);
    warn_of(options, dooming);
    if (*description->values[VALUE_TOOLKIT_ROOT] && !steering->name_toolkit)
        remark("the toolkit in %s has no nvcc, so CUDA_HOME is left alone. --require nvcc chooses "
               "one that has.",
               description->values[VALUE_TOOLKIT_ROOT]);
    if (steering->torch_architectures && *steering->torch_architectures)
        remark("no GPU or option names the architectures, so TORCH_CUDA_ARCH_LIST is PyTorch's own "
               "%s. With --arch the build is quicker.",
               steering->torch_architectures);
    const char *flash = env_actual("FLASH_ATTN_CUDA_ARCHS");
    if (flash && steering->override_architectures &&
        !*for_flash_attention(description->architectures.list))
        remark("flash-attn builds for none of %s, so FLASH_ATTN_CUDA_ARCHS stays %s.",
               description->values[VALUE_ARCHITECTURES], flash);
    if (description->processor != this_processor())
        remark("cross compilers do not read LIBRARY_PATH. For -lcuda, give the linker -L%s",
               description->values[VALUE_LIBDIR]);
}

/* A written description's assembled toolkit serves as long as the packages are the same. */
static void add_assembly(struct list *entries, struct plan *plan, struct description *description,
                         const char *home)
{
    const char *folder, **cuda_home = &description->values[VALUE_CUDA_HOME];
    struct list more = assembly_entries(plan, description, &folder);
    if (!folder) {
        *cuda_home = plan_toolkit(plan) ? plan_toolkit(plan)->root : "";
    } else if (!ends_with(*cuda_home, folder) || !survey_exists(*cuda_home)) {
        *cuda_home = path_join(home, folder);
        list_extend(entries, more);
    }
    description->values[VALUE_RUNPATH] = plan_value(plan, VALUE_RUNPATH);
}

static struct settings prepare_settings(const struct options *options)
{
    struct list restored = env_restore(), entries = {0};
    struct description *written = read_written(options);
    struct plan *plan = start_plan(options, written, PROBE_AUTO);
    struct description *description = description_to_write(options, plan, written);
    if (written)
        follow_written(options, plan, written);
    const char *home = options->prefix ? options->prefix : cache_folder();
    if (contains(home, ":") || contains(options->from, ":"))
        fail(EXIT_UNMET, "a search path cannot hold %s, which has a colon in it",
             contains(home, ":") ? home : options->from);
    add_assembly(&entries, plan, description, home);
    struct steering steering = plan_steering(plan, description);
    description->findings = findings_left(description->findings, &steering);

    const char *prefix =
        written ? options->from : add_description(&entries, description, home, !options->prefix);
    struct search_folders folders = add_search_folders(&entries, description, &steering, home);
    tree_write(home, entries);
    warn_before_build(options, description, &steering);
    struct settings settings = make_settings(plan, description, &steering, prefix, folders);
    finish_settings(&settings, restored);
    return settings;
}

int command_env(const struct options *options)
{
    print_result(settings_as_script(prepare_settings(options), options->shell));
    return 0;
}

int command_run(const struct options *options)
{
    if (!options->operands.count)
        fail(EXIT_USAGE, "run needs a command: " PROGRAM " run [OPTION...] -- COMMAND...");
    FOR_EACH (const struct variable, variable, prepare_settings(options).variables)
        os_set_variable(*variable);
    int status = os_become(options->operands);
    fail(status, "cannot run %s: %s", (const char *)options->operands.items[0], os_error());
}
