/* get: prints one value. */
#include "base/paths.h"
#include "check/requirements.h"
#include "choose/link.h"
#include "choose/toolkit.h"
#include "choose/toolkit_parts.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/request.h"
#include "describe/changes.h"
#include "describe/description.h"
#include "describe/layout.h"
#include "describe/link_folder.h"
#include "emit/atomic_write.h"
#include "emit/cache.h"
#include "os/console.h"
#include "os/files.h"

static enum value value_asked_for(const char *key)
{
    enum value value = value_named(replace(lower_case(unquote(or_else(key, ""))), "-", "_"));
    if (value == VALUE_COUNT)
        no_such("key", key, value_keys());
    return value;
}

static const char *written_value(const struct options *options, enum value value)
{
    const struct written_description *written = read_from_option(options);
    stop_at(options, stale_toolkit(options, written));
    stop_at(options, unmet_by_description(first_unmet(&options->request, written)));
    const char *answer = written->description.values[value];
    bool is_one_path = path_is_absolute(answer) && value != VALUE_RUNPATH;
    if (is_one_path && !file_exists(answer))
        stop_at(options, stale_description(invocation_of(options, &written->choice),
                                           written->prefix, LIST(format("%s has gone", answer))));
    return answer;
}

/* Whether no real file will serve, so that the value must name one of our own. */
static bool needs_own_files(struct plan *plan, enum value value)
{
    switch (value) {
    case VALUE_CUDA_HOME:
        return needs_assembly(plan, plan_toolkit(plan));
    case VALUE_NVCC:
        return needs_assembled_nvcc(plan, plan_toolkit(plan));
    case VALUE_LIBRARY:
        return plan_link(plan)->kind == LINK_GENERATED_STUB || plan_link(plan)->kind == LINK_LAZY;
    case VALUE_LIBDIR:
    case VALUE_RPATH_LINK_DIR:
        return plan_link(plan)->kind != LINK_ANY;
    default:
        return false;
    }
}

struct lookup {
    struct plan *plan;
    enum value value;
    const char *answer;
};

/* This asks for no driver, and so is quicker than a whole choice. */
static const char *write_toolkit(struct lookup *lookup)
{
    struct toolkit_parts parts = toolkit_parts(lookup->plan, plan_toolkit(lookup->plan));
    const char *problem = write_lasting_toolkit(&parts, &lookup->answer);
    if (!problem && lookup->value == VALUE_NVCC)
        lookup->answer = path_join(lookup->answer, program_file("bin/nvcc"));
    return problem;
}

static const char *write_link_folder(const char *cache, void *work)
{
    struct lookup *lookup = work;
    const struct choice *choice = make_choice(lookup->plan);
    const struct description *description =
        lay_out(choice, (struct place){.prefix = cache, .key = choice->parts.key});
    lookup->answer = description->values[lookup->value];
    return tree_try_write(cache, LIST(link_folder(description)));
}

static const char *fresh_value(const struct options *options, enum value value)
{
    struct plan *plan = start_plan(options, PROBE_AUTO);
    stop_if_refused(options, plan, unmet_requirement(plan));
    if (needs_own_files(plan, value)) {
        struct lookup lookup = {.plan = plan, .value = value};
        bool is_in_toolkit = value == VALUE_CUDA_HOME || value == VALUE_NVCC;
        if (!is_in_toolkit)
            choose_or_stop(options, plan);
        const char *problem =
            is_in_toolkit ? write_toolkit(&lookup) : write_in_cache(write_link_folder, &lookup);
        if (!problem)
            return lookup.answer;
        print_notice("%s needs a folder of links, and this program %s. Run `" PROGRAM
                     " generate --prefix DIR`, and add `--from DIR` here.",
                     value_key(value), problem);
    }
    return plan_value(plan, value);
}

int command_get(const struct options *options)
{
    enum value value = value_asked_for(list_at(options->operands, 0));
    const char *answer =
        options->from ? written_value(options, value) : fresh_value(options, value);
    print_result(format("%s\n", answer));
    return 0;
}
