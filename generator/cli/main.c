/* The generator alone. tools/main.c starts the whole program, and docs/architecture.md is the map.
 */
#include "cli/commands.h"
#include "os/os.h"

static int start(struct list arguments)
{
    return run_command_line(arguments, run_generator_command);
}

int main(int count, char **arguments)
{
    return os_main(count, arguments, start);
}
