#include "steer/steering.h"

#include "choose/driver.h"
#include "choose/host_compiler.h"
#include "choose/toolkit.h"
#include "survey/drivers.h"
#include "survey/toolkits.h"
#include "tables/components.h"

/* A conda environment's own include/ also holds zlib.h and the like, which must not come to hide
 * the system's. */
static struct list header_links(struct plan *plan, const struct description *description,
                                const char *shared_root)
{
    struct list links = {0};
    FOR_EACH (const char, folder, description->includes) {
        bool shared = shared_root && equal(folder, path_join(shared_root, "include"));
        FOR_EACH (const struct named_file, file, toolkit_files(folder))
            if (!shared || component_with(file->name, description->version) ||
                list_has(plan->request.headers, file->name))
                list_add(&links, file);
    }
    return links;
}

static bool any_toolkit_has_nvcc(struct plan *plan)
{
    FOR_EACH (const struct toolkit, toolkit, survey_all_toolkits(&plan->survey))
        if (toolkit->nvcc)
            return true;
    return survey_program(&plan->survey, "nvcc");
}

static bool cpath_has_other_header(struct plan *plan, const char *includedir)
{
    FOR_EACH (const char, folder, split(survey_variable(&plan->survey, "CPATH"), ":"))
        if (survey_exists(path_join(folder, "cuda.h")))
            return !survey_same_file(path_join(folder, "cuda.h"), path_join(includedir, "cuda.h"));
    return false;
}

static void steer_toolkit(struct plan *plan, const struct description *description,
                          struct steering *steering)
{
    const char *nvcc = description->values[VALUE_NVCC];
    const char *includedir = description->values[VALUE_INCLUDEDIR];
    const struct toolkit *toolkit = plan_toolkit(plan);
    const char *first = survey_program(&plan->survey, "nvcc");
    steering->name_toolkit = *nvcc || !any_toolkit_has_nvcc(plan);
    /* Through a link in another folder, nvcc cannot find its own files. */
    steering->nvcc_is_first =
        first && *nvcc && survey_same_file(path_parent(first), path_parent(nvcc));
    steering->shares_bin =
        toolkit->layout == LAYOUT_CONDA || toolkit->layout == LAYOUT_DISTRIBUTION;
    if (!equal(includedir, survey_system_path("/usr/include"))) /* compilers look there unaided */
        steering->headers =
            header_links(plan, description, steering->shares_bin ? toolkit->root : NULL);
    steering->other_on_cpath = cpath_has_other_header(plan, includedir);
    const struct host_compiler *compiler = plan_host_compiler(plan);
    if (compiler->refused && !compiler->refused->variable && compiler->accepted)
        steering->compiler = compiler_settings(plan, compiler->accepted->path);
}

struct steering plan_steering(struct plan *plan, const struct description *description)
{
    struct steering steering = {0};
    struct architectures chosen = description->architectures;
    steering.name_architectures =
        chosen.list.count && chosen.source != SOURCE_TOOLKIT &&
        !first_unsupported(plan, plan_toolkit(plan), &(struct arch_wish){.exact = chosen.list});
    steering.override_architectures =
        chosen.source == SOURCE_OPTION || description->audience == FOR_NODES;
    if (plan_toolkit(plan))
        steer_toolkit(plan, description, &steering);
    if (!plan->survey.scope.sysroot &&
        loading_needs_repair(plan, survey_variable(&plan->survey, "LD_LIBRARY_PATH")) &&
        !(steering.load_folder = repair_folder(plan))) {
        const struct library *driver = plan_driver(plan)->library;
        steering.load_links = LIST(KEEP(struct named_file, SONAME, driver->path),
                                   KEEP(struct named_file, LINK_NAME, driver->path));
        list_extend(&steering.load_links, driver_companions(driver));
    }
    return steering;
}

struct list findings_left(struct list findings, const struct steering *steering)
{
    struct list left = {0};
    unsigned remedies = BY_ANY_SETTINGS |
                        (steering->load_folder || steering->load_links.count ? BY_LOADER_PATH : 0) |
                        (steering->compiler.count ? BY_COMPILER : 0) |
                        (steering->name_toolkit ? BY_TOOLKIT_NAME : 0);
    FOR_EACH (const struct finding, finding, findings)
        if (!(finding->kind->mended & remedies))
            list_add(&left, finding);
    return left;
}
