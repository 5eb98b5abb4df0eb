#include "run/nodes.h"

#include "cli/request.h"
#include "formats/snapshots.h"
#include "os/console.h"
#include "os/files.h"

const char *nodes_as_text(struct list nodes)
{
    struct text text = {0};
    FOR_EACH (const struct node, node, nodes)
        FOR_EACH (const char, host, node->hosts)
            text_add(&text, snapshot_format(node, host));
    return text_string(text);
}

/* Holds the last word of a temporary file's name. */
#define HANDED_NODES "CUDA_DRIVER_CONFIG_HANDED_NODES"

static const char *handed_file(const char *word)
{
    return format("%s/" PROGRAM "-nodes-%s", temporary_folder(), word);
}

void hand_over_nodes(struct list nodes)
{
    if (!nodes.count)
        return;
    const char *word = os_unique_word();
    const char *text = nodes_as_text(nodes);
    if (os_make_file(handed_file(word), (struct bytes){text, strlen(text)}, false) != OS_DONE)
        fail(EXIT_UNMET, "cannot write %s: %s", handed_file(word), os_error());
    os_set_variable(*new_variable(HANDED_NODES, word));
}

void take_over_nodes(void)
{
    if (!os_variable(HANDED_NODES))
        return;
    const char *file = handed_file(os_variable(HANDED_NODES));
    named_nodes(&(struct options){.snapshot_files = LIST(file)});
    os_remove(file);
    os_set_variable(*new_variable(HANDED_NODES, NULL));
}
