#include "choose/link.h"

#include "choose/driver.h"
#include "choose/toolkit.h"
#include "os/files.h"
#include "survey/driver.h"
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
