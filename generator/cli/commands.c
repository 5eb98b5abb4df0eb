#include "cli/commands.h"

#include "cli/cross_compiler.h"
#include "cli/help.h"
#include "cli/inheritance.h"
#include "formats/template.h"
#include "os/console.h"
#include "os/os.h"
#include "survey/gpu_details.h"
#include "survey/probe.h"

int run_command_line(struct list arguments, int (*run_command)(const struct options *typed))
{
    if (equal(list_at(arguments, 1), PROBE_COMMAND) && arguments.count == 4) {
        probe_answer(arguments.items[2], arguments.items[3]);
        return 0;
    }
    if (equal(list_at(arguments, 1), DETAILS_COMMAND)) {
        details_answer(list_from(arguments, 2));
        return 0;
    }
    /* For the module that projects copy. It is not in the help, since no person needs it. */
    if (equal(list_at(arguments, 1), "--cmake")) {
        print_result(format("%s\n%s", search_script, use_toolkit_script));
        return 0;
    }
    struct options options = parse_options(arguments);
    if (options.given[HELP])
        print_result(help_text(options.command, os_terminal_width(OS_OUTPUT)));
    else if (options.given[VERSION])
        print_result(format(PROGRAM " %s\n", program_version));
    else
        return run_command(&options);
    return 0;
}

int run_generator_command(const struct options *typed)
{
    static int (*const commands[COMMAND_COUNT])(const struct options *) = {
        [GENERATE] = command_generate,
        [GET] = command_get,
        [SNAPSHOT] = command_snapshot,
        [CLEAN] = command_clean};
    struct options options = *typed;
    inherit_options(&options, &this_environment()->record);
    follow_cross_compiler(&options);
    return commands[options.command](&options);
}
