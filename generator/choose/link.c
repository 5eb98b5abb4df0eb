#include "choose/link.h"

#include "base/paths.h"
#include "choose/driver.h"
#include "choose/toolkit.h"
#include "formats/stub.h"
#include "os/files.h"
#include "survey/driver.h"
#include "survey/nvml.h"
#include "survey/toolkit.h"

static struct link stub_of(struct survey *survey, const struct toolkit *toolkit)
{
    if (!toolkit)
        return (struct link){.kind = LINK_ANY};
    const char *stub = toolkit_stub(survey, toolkit);
    if (stub)
        return (struct link){.kind = LINK_STUB, .library = stub};
    if (declares_driver_api(toolkit->includedir))
        return (struct link){.kind = LINK_GENERATED_STUB};
    return (struct link){.kind = LINK_ANY};
}

static struct link choose_link(struct plan *plan)
{
    enum link_kind wanted = plan->request.link;
    if (wanted == LINK_LAZY) { /* it takes its functions from where a stub would */
        bool has_functions = stub_of(plan->survey, plan_toolkit(plan)).kind != LINK_ANY;
        return (struct link){.kind = has_functions ? LINK_LAZY : LINK_ANY};
    }
    const struct library *driver = wanted == LINK_STUB ? NULL : plan_driver(plan)->library;
    if (!driver && wanted == LINK_DRIVER)
        return (struct link){.kind = LINK_ANY};
    /* An import library is the only way to link to a DLL, so there it stands for the driver. */
    if (!driver || plan->survey->options.platform->import_library)
        return stub_of(plan->survey, plan_toolkit(plan));

    /* ld refuses a driver whose own libraries it cannot find. */
    if (wanted == LINK_ANY && driver_lacks(plan->survey, driver)) {
        struct link stub = stub_of(plan->survey, plan_toolkit(plan));
        if (stub.kind != LINK_ANY)
            return stub;
    }
    return (struct link){.kind = LINK_DRIVER, .library = usable_path(driver->path)};
}

const struct link *plan_link(struct plan *plan)
{
    if (!plan->link) {
        struct link link = choose_link(plan);
        plan->link = keep(&link, sizeof link);
    }
    return plan->link;
}

int plan_version(struct plan *plan)
{
    if (plan_toolkit(plan))
        return plan_toolkit(plan)->version;
    const struct library *driver = plan_driver(plan)->library;
    return driver ? driver_cuda(plan->survey, driver) : 0;
}

/* NVIDIA's stub needs libc as the real library does, and is known by its folder. */
static bool is_drivers_own(struct survey *survey, const char *path)
{
    const struct binary *binary = nvml_at(survey, path);
    return binary && binary->elf.needed.count &&
           !equal(path_name(path_parent(binary->file)), "stubs");
}

const char *plan_real_nvml(struct plan *plan)
{
    struct survey *survey = plan->survey;
    enum link_kind wanted = plan->request.link;
    if (plan->request.build_for != FOR_THIS_MACHINE || wanted == LINK_STUB || wanted == LINK_LAZY)
        return NULL;
    const struct library *driver = plan_driver(plan)->library;
    const char *path = driver ? path_join(path_parent(driver->path), NVML_SONAME) : NULL;
    /* cuda-compat has none, and a container may have no other driver. */
    if (!is_drivers_own(survey, path)) {
        const char *library_path = user_variable(survey->environment, "LD_LIBRARY_PATH");
        path = loader_search(survey, NVML_SONAME, NULL, library_path).path;
    }
    return is_drivers_own(survey, path) ? usable_path(path) : NULL;
}
