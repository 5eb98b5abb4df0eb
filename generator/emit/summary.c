#include "emit/summary.h"

#include "base/paths.h"
#include "check/fix.h"
#include "describe/description.h"
#include "formats/snapshots.h"

enum { NODE_GROUPS_SHOWN = 8 };

static const char *toolkit_summary(const struct report *report)
{
    FOR_EACH (const struct candidate, toolkit, report->toolkits)
        if (toolkit->chosen)
            return format("CUDA %s in %s (%s)", toolkit->version, toolkit->name, toolkit->remark);
    return report->toolkits.count ? "none that meets the requirements" : "none";
}

static const char *driver_summary(const char *version, const char *cuda)
{
    struct list parts = LIST(unless_empty(version));
    if (unless_empty(cuda))
        list_add(&parts, format("for CUDA up to %s", cuda));
    return unless_empty(join(parts, ", "));
}

static const char *gpu_summary(struct list gpus, const char *none)
{
    return gpus.count ? name_gpus(gpus) : none;
}

static void add_nodes(struct text *text, struct list nodes, struct style style)
{
    size_t shown =
        style.verbose || nodes.count <= NODE_GROUPS_SHOWN ? nodes.count : NODE_GROUPS_SHOWN;
    for (size_t i = 0; i < shown; i++) {
        const struct node *node = nodes.items[i];
        const char *driver = driver_summary(node->driver_version, release_text(node->driver_cuda));
        const char *hosts = style.verbose ? join(node->hosts, ", ") : name_hosts(node->hosts);
        add_labelled(text, style, format("%s ", counted(node->hosts.count, "node")),
                     format("%s; driver %s: %s", gpu_summary(node->gpus, "no GPU"),
                            or_else(driver, "none"), hosts));
    }
    if (shown < nodes.count)
        add_labelled(
            text, style, "",
            format("and %zu more kinds of node: see doctor --verbose", nodes.count - shown));
}

static void add_this_machine(struct text *text, const char *const values[], struct list gpus,
                             struct style style)
{
    const char *driver =
        driver_summary(values[VALUE_DRIVER_VERSION], values[VALUE_DRIVER_CUDA_VERSION]);
    if (*values[VALUE_DRIVER_LIBRARY])
        driver = format("%s: %s", or_else(driver, "version unknown"), values[VALUE_DRIVER_LIBRARY]);
    add_labelled(text, style, "Driver", or_else(driver, "none"));
    add_labelled(text, style, "GPUs", gpu_summary(gpus, "none"));
}

void add_choices(struct text *text, const struct choice *choice, const struct report *report,
                 struct style style)
{
    static const char *const sources[SOURCE_COUNT] = {
        [SOURCE_NONE] = "",
        [SOURCE_OPTION] = "from --arch",
        [SOURCE_SNAPSHOTS] = "to match the GPUs",
        [SOURCE_ENVIRONMENT] = "from an environment variable",
        [SOURCE_GPUS] = "to match the GPUs",
        [SOURCE_TOOLKIT] = "toolkit's default",
    };
    const char *const *values = choice->values;
    add_labelled(text, style, "Toolkit", toolkit_summary(report));
    if (choice->from_wheels)
        add_labelled(text, style, "Wheels", choice->from_wheels);
    if (choice->build_for == FOR_NODES) {
        add_nodes(text, choice->nodes, style);
    } else if (choice->build_for == FOR_ANY_MACHINE) {
        add_labelled(text, style, "Driver", "not looked for");
        add_labelled(text, style, "GPUs", "not looked for");
    } else {
        add_this_machine(text, values, report->gpus, style);
    }
    if (choice->link == LINK_STUB)
        add_labelled(text, style, choice->platform->stub_label, values[VALUE_LIBRARY]);
    if (choice->link == LINK_GENERATED_STUB)
        add_labelled(text, style, choice->platform->stub_label, "made from cuda.h");
    if (choice->link == LINK_LAZY)
        add_labelled(text, style, "Link", "lazy: programs load the driver at their first call");
    if (*values[VALUE_ARCHITECTURES])
        add_labelled(
            text, style, "Build for",
            format("%s (%s)", values[VALUE_ARCHITECTURES], sources[choice->architectures.source]));
}

const char *generate_report(const struct choice *choice, const struct report *report,
                            const char *prefix, struct style style)
{
    struct text text = {0};
    add_choices(&text, choice, report, style);
    struct list libraries = {0};
    FOR_EACH (const struct toolkit_library, library, choice->libraries)
        if (!library->lack)
            list_add(&libraries, library->row->pc_name);
    if (libraries.count)
        add_labelled(&text, style, "Libraries", join(libraries, ", "));
    const struct fix *use =
        fix_by_putting_first("PKG_CONFIG_PATH", path_parent(path_join(prefix, PC_FILE)));
    const struct fix *cmake = fix_by_running(
        LIST("cmake", "-S", ".", "-B", "build", format("-DCMAKE_PREFIX_PATH=%s", prefix)));
    text_format(&text,
                "\nWrote cuda-driver.pc and FindCUDADriver.cmake. To use them:\n  %s\n"
                "  cc main.c $(pkg-config --cflags --libs cuda-driver)\n"
                "or, for find_package(CUDADriver):\n  %s\n",
                fix_text(use, style.shell), fix_text(cmake, style.shell));
    if (!*choice->values[VALUE_NVCC])
        return text_string(text);
    const char *toolkit_file = path_join(prefix, CMAKE_FOLDER "/CUDADriverToolkit.cmake");
    const struct fix *any =
        fix_by_running(LIST("cmake", "-S", ".", "-B", "build",
                            format("-DCMAKE_PROJECT_INCLUDE_BEFORE=%s", toolkit_file)));
    text_format(&text, "or, for any CMake project that uses CUDA:\n  %s\n",
                fix_text(any, style.shell));
    return text_string(text);
}
