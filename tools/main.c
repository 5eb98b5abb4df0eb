/* The whole program: the generator, and the tools that stand on it. */
#include "check/tools.h"
#include "cli/commands.h"
#include "cli/cross_compiler.h"
#include "cli/inheritance.h"
#include "common/manual.h"
#include "common/recorded_options.h"
#include "common/reporting.h"
#include "doctor/commands.h"
#include "doctor/examination.h"
#include "doctor/remedies.h"
#include "explain/command.h"
#include "inspect/command.h"
#include "os/console.h"
#include "os/os.h"
#include "run/commands.h"
#include "run/install.h"
#include "run/nodes.h"

static const struct tools hooks = {
    .add_fix = add_exact_fix, .examine = examine_plan, .after_refusal = mention_install};

static int run_command(const struct options *typed)
{
    static int (*const commands[COMMAND_COUNT])(const struct options *) = {
        [GENERATE] = generate_with_install,
        [DOCTOR] = command_doctor,
        [CHECK] = command_check,
        [JSON] = command_json,
        [RUN] = command_run,
        [ENV] = command_env,
        [INSPECT] = command_inspect,
        [EXPLAIN] = command_explain};
    share_messages(typed->given[SHARE]);
    if (!commands[typed->command] || (typed->command == GENERATE && !typed->given[INSTALL]))
        return run_generator_command(typed);
    take_over_nodes();
    struct options options = *typed;
    inherit_options(&options, &this_environment()->record);
    follow_env(&options, typed, &this_environment()->record);
    follow_cross_compiler(&options);
    return commands[options.command](&options);
}

static int start(struct list arguments)
{
    if (equal(list_at(arguments, 1), COMPLETE_COMMAND) && arguments.count > 2) {
        struct list words = list_of(arguments.items + 2, arguments.count - 3);
        print_result(completions(words, list_last(arguments)));
        return 0;
    }
    if (equal(list_at(arguments, 1), MANUAL_COMMAND)) {
        print_result(manual_page());
        return 0;
    }
    /* An error in the options quotes them. But the word may turn out to be for what `run` starts.
     */
    share_messages(list_has(arguments, "--share"));
    return run_command_line(arguments, run_command);
}

int main(int count, char **arguments)
{
    tool_hooks = &hooks;
    return os_main(count, arguments, start);
}
