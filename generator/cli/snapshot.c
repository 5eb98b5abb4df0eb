/* snapshot: prints this machine's driver and GPUs in one line. */
#include "check/driver.h"
#include "cli/commands.h"
#include "cli/request.h"
#include "formats/snapshots.h"
#include "os/console.h"
#include "os/os.h"

int command_snapshot(const struct options *options)
{
    struct options local = {.command = SNAPSHOT,
                            .root = options->root,
                            .survey = options->survey,
                            .invocation.program = options->invocation.program,
                            .given = {[PROBE] = options->given[PROBE], [NO_PORTABLE] = true}};
    local.survey.names_cards = local.given[PROBE];
    if (!local.root)
        local.survey.target = this_processor();
    const struct node *node = diagnosed_node(start_plan(&local, PROBE_ALWAYS));
    print_result(snapshot_format(node, os_host_name()));
    return 0;
}
