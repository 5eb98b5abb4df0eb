#include "survey/gpu_details.h"

#include "base/paths.h"
#include "os/console.h"
#include "os/files.h"
#include "survey/gpus.h"

/* A card at a time, so that what was learned before a hang is kept. */
void details_answer(struct list paths)
{
    FOR_EACH (const char, path, paths)
        print_result(
            format("@%s\n%s\n", path_name(path_parent(path)), or_else(read_text(path), "")));
}

static const char *ask_module(struct survey *survey)
{
    struct list words = LIST(DETAILS_COMMAND);
    FOR_EACH (const char, path, expand_pattern(system_path(BOUND_GPUS), "*/information"))
        if (is_file(path))
            list_add(&words, path);
    if (words.count == 1)
        return "";
    return os_finish(os_start((struct launch){.arguments = words}), survey->options.timeout).output;
}

/* Model: \t\t NVIDIA H100 80GB HBM3 */
static const char *field(const char *text, const char *label)
{
    return unless_empty(trim(before(after(text, label), "\n"), WHITE_SPACE));
}

struct gpu_details survey_gpu_details(struct survey *survey, const struct gpu *gpu)
{
    if (!gpu->address)
        return (struct gpu_details){0};
    if (!survey->gpu_details)
        survey->gpu_details = ask_module(survey);
    const char *text = before(after(survey->gpu_details, format("@%s\n", gpu->address)), "@");
    const char *model = field(text, "Model:");
    const char *uuid = field(text, "GPU UUID:");
    const char *minor = field(text, "Device Minor:");
    /* Older modules have the second label. */
    const char *excluded = or_else(field(text, "GPU Excluded:"), field(text, "Blacklisted:"));
    return (struct gpu_details){
        .model = equal(model, "Unknown") ? NULL : model,
        .uuid = contains(uuid, "?") ? NULL : uuid, /* until the card has first been started */
        .device = minor ? system_path(format("/dev/nvidia%s", minor)) : NULL,
        .excluded = equal(excluded, "Yes"),
    };
}

struct list survey_named_gpus(struct survey *survey)
{
    struct list gpus = {0};
    FOR_EACH (const struct gpu, gpu, survey_gpus(survey)) {
        struct gpu *named = keep(gpu, sizeof *gpu);
        named->name = or_else(survey_gpu_details(survey, gpu).model, gpu->name);
        list_add(&gpus, named);
    }
    return gpus;
}
