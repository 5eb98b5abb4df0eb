#include "run/setup_steps.h"

#include "check/findings.h"
#include "choose/compatibility.h"
#include "choose/toolkit.h"
#include "choose/torch.h"
#include "doctor/torch_fit.h"
#include "run/extensions.h"
#include "run/linker.h"
#include "run/setup_driver.h"
#include "run/setup_toolkit.h"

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

static void set_up_architectures(struct plan *plan, const struct description *description,
                                 struct build_setup *setup)
{
    struct architectures chosen = description->choice->architectures;
    setup->architectures = architectures_to_hand_on(chosen);
    setup->overrides_architectures =
        chosen.source == SOURCE_OPTION || description->choice->build_for == FOR_NODES;

    bool torch_needs_list = plan->request.match_torch && plan_toolkit(plan) &&
                            !setup->architectures.count &&
                            !shell_variable(this_environment(), "TORCH_CUDA_ARCH_LIST");
    if (torch_needs_list)
        setup->torch_architectures = torch_default_architectures(plan);
    if (setup->torch_architectures.count)
        list_add(&setup->notices,
                 format("no GPU or option names the architectures, so TORCH_CUDA_ARCH_LIST is "
                        "PyTorch's own %s. With --arch the build is quicker.",
                        arch_for_torch(setup->torch_architectures)));
}

void set_up_all(struct plan *plan, const struct description *description, struct build_setup *setup)
{
    setup->fixes = FIXED_BY_ANY_SETTINGS;
    if (plan_toolkit(plan)) {
        set_up_toolkit(plan, description, setup);
        set_up_compilers(plan, description, setup);
    }
    set_up_architectures(plan, description, setup);
    set_up_linking(plan, description, setup);
    set_up_loading(plan, setup);
    set_up_loaded_stub(plan, description, setup);
    set_up_extensions(plan, description, setup);
    set_up_linker_wrapper(plan, description, setup);
}
