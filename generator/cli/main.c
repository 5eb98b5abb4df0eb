/* docs/architecture.md is the map. */
#include "check/tools.h"
#include "cli/commands.h"
#include "cli/help.h"
#include "cli/inheritance.h"
#include "cli/install.h"
#include "cli/output.h"
#include "diagnose/examination.h"
#include "diagnose/remedies.h"
#include "formats/template.h"
#include "os/console.h"
#include "os/os.h"
#include "survey/probe.h"
#include "survey/survey.h"

static int (*const commands[COMMAND_COUNT])(const struct options *) = {
    [CLEAN] = command_clean,       [INSPECT] = command_inspect,   [DOCTOR] = command_doctor,
    [CHECK] = command_check,       [GENERATE] = command_generate, [RUN] = command_run,
    [ENV] = command_env,           [GET] = command_get,           [JSON] = command_json,
    [SNAPSHOT] = command_snapshot, [EXPLAIN] = command_explain,
};

static int start(struct list arguments)
{
    if (equal(list_at(arguments, 1), PROBE_COMMAND) && arguments.count == 4) {
        probe_answer(arguments.items[2], arguments.items[3]);
        return 0;
    }
    if (equal(list_at(arguments, 1), COMPLETE_COMMAND) && arguments.count > 2) {
        print_result(completions(list_of(arguments.items + 2, arguments.count - 3),
                                 arguments.items[arguments.count - 1]));
        return 0;
    }
    if (equal(list_at(arguments, 1), MANUAL_COMMAND)) {
        print_result(manual_page());
        return 0;
    }
    /* For the module that projects copy. It is not in the help, since no person needs it. */
    if (equal(list_at(arguments, 1), "--cmake")) {
        print_result(format("%s\n%s", search_script, use_toolkit_script));
        return 0;
    }
    /* An error in the options quotes them. But the word may turn out to be for what `run` starts.
     */
    share_messages(list_has(arguments, "--share"));
    struct options options = parse_options(arguments);
    share_messages(options.given[SHARE]);
    if (options.given[HELP]) {
        print_result(help_text(options.command, os_terminal_width(OS_OUTPUT)));
    } else if (options.given[VERSION]) {
        print_result(format(PROGRAM " %s\n", program_version));
    } else {
        inherit_options(&options, &this_environment()->record);
        return commands[options.command](&options);
    }
    return 0;
}

int main(int count, char **arguments)
{
    static const struct tools all = {
        .add_fix = add_exact_fix, .examine = examine_plan, .after_refusal = mention_install};
    tool_hooks = &all;
    return os_main(count, arguments, start);
}
