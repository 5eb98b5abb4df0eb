#include "describe/values.h"

#include "choose/architectures.h"
#include "choose/driver.h"
#include "choose/hardware.h"
#include "choose/host_compiler.h"
#include "choose/link.h"
#include "choose/toolkit.h"
#include "choose/toolkit_parts.h"
#include "os/files.h"
#include "survey/nvcc.h"

const char *const link_kind_names[] = {"", "driver", "stub", "lazy", "generated-stub", NULL};
const char *const source_names[] = {"",     "option",  "snapshots", "environment",
                                    "gpus", "toolkit", NULL};

static const char *api_value(struct plan *plan, enum value value)
{
    int version = plan_version(plan);
    return value == VALUE_API_VERSION && version ? format("%d", version) : release_text(version);
}

static const char *link_value(struct plan *plan, enum value value)
{
    return value == VALUE_LINK_KIND ? link_kind_names[plan_link(plan)->kind]
                                    : plan_link(plan)->library;
}

static const char *toolkit_value(struct plan *plan, enum value value)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    if (!toolkit)
        return NULL;
    switch (value) {
    case VALUE_INCLUDEDIR:
        return toolkit->includedir;
    case VALUE_TOOLKIT_ROOT:
        return toolkit->root;
    case VALUE_CUDA_HOME:
        return needs_assembly(plan, toolkit) ? NULL : toolkit->root;
    case VALUE_RUNPATH:
        return join(runtime_folders(plan, toolkit), ":");
    case VALUE_NVCC:
        return toolkit->nvcc;
    case VALUE_NVCC_VERSION:
        return release_text(nvcc_version(plan->survey, toolkit));
    default:
        return plan_host_compiler(plan)->accepted ? plan_host_compiler(plan)->accepted->path : NULL;
    }
}

static const char *driver_value(struct plan *plan, enum value value)
{
    if (value == VALUE_DRIVER_LIBRARY)
        return plan_driver(plan)->library ? usable_path(plan_driver(plan)->library->path) : NULL;
    const struct node *node = oldest_driver_node(plan);
    if (!node)
        return NULL;
    if (value == VALUE_DRIVER_CUDA_VERSION)
        return release_text(node->driver_cuda);
    return value == VALUE_DRIVER_VERSION ? node->driver_version : node->kernel_version;
}

static const char *gpu_value(struct plan *plan, enum value value)
{
    (void)value;
    struct list words = {0};
    FOR_EACH (const struct gpu, gpu, distinct_capabilities(plan_gpus(plan)))
        list_add(&words, capability_text(gpu->capability));
    return join(words, " ");
}

static const char *architecture_value(struct plan *plan, enum value value)
{
    const struct architectures *chosen = plan_architectures(plan);
    const struct arch *lowest = list_at(chosen->list, 0);
    if (!lowest)
        return NULL;
    switch (value) {
    case VALUE_ARCHITECTURES:
        return arch_for_cmake(chosen->list);
    case VALUE_TORCH_ARCH_LIST:
        return arch_for_torch(chosen->list);
    case VALUE_NVCC_GENCODE:
        return arch_spelled(chosen->list, SPELLING_FLAGS);
    case VALUE_COMPUTE_CAP:
        return chosen->source == SOURCE_TOOLKIT ? NULL : format("%d", lowest->capability);
    default:
        return source_names[chosen->source];
    }
}

static const struct {
    const char *key;
    const char *(*compute)(struct plan *, enum value); /* NULL for a folder under the prefix */
    bool spaced;
} values[VALUE_COUNT] = {
    [VALUE_VERSION] = {"version", api_value, false},
    [VALUE_API_VERSION] = {"api_version", api_value, false},
    [VALUE_LINK_KIND] = {"link_kind", link_value, false},
    [VALUE_LIBRARY] = {"library", link_value, false},
    [VALUE_LIBDIR] = {"libdir", NULL, false},
    [VALUE_RPATH_LINK_DIR] = {"rpath_link_dir", NULL, false},
    [VALUE_INCLUDEDIR] = {"includedir", toolkit_value, false},
    [VALUE_TOOLKIT_ROOT] = {"toolkit_root", toolkit_value, false},
    [VALUE_NVCC] = {"nvcc", toolkit_value, false},
    [VALUE_NVCC_VERSION] = {"nvcc_version", toolkit_value, false},
    [VALUE_HOST_COMPILER] = {"host_compiler", toolkit_value, false},
    [VALUE_DRIVER_LIBRARY] = {"driver_library", driver_value, false},
    [VALUE_DRIVER_VERSION] = {"driver_version", driver_value, false},
    [VALUE_KERNEL_MODULE_VERSION] = {"kernel_module_version", driver_value, false},
    [VALUE_DRIVER_CUDA_VERSION] = {"driver_cuda_version", driver_value, false},
    [VALUE_COMPUTE_CAPABILITIES] = {"compute_capabilities", gpu_value, true},
    [VALUE_ARCHITECTURES] = {"architectures", architecture_value, false},
    [VALUE_ARCHITECTURES_SOURCE] = {"architectures_source", architecture_value, false},
    [VALUE_TORCH_ARCH_LIST] = {"torch_arch_list", architecture_value, false},
    [VALUE_NVCC_GENCODE] = {"nvcc_gencode", architecture_value, true},
    [VALUE_COMPUTE_CAP] = {"compute_cap", architecture_value, false},
    [VALUE_CUDA_HOME] = {"cuda_home", toolkit_value, false},
    [VALUE_RUNPATH] = {"runpath", toolkit_value, false},
};

const char *value_key(enum value value)
{
    return values[value].key;
}

struct list value_keys(void)
{
    struct list keys = {0};
    for (enum value value = 0; value < VALUE_COUNT; value++)
        list_add(&keys, value_key(value));
    return keys;
}

enum value value_named(const char *key)
{
    enum value value = 0;
    while (value < VALUE_COUNT && !equal(values[value].key, key))
        value++;
    return value;
}

bool value_is_spaced(enum value value)
{
    return values[value].spaced;
}

const char *plan_value(struct plan *plan, enum value value)
{
    if (!values[value].compute)
        return "";
    return or_else(values[value].compute(plan, value), "");
}
