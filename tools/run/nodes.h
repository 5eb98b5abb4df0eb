/* Passing the nodes of --for on to a later call of this program. */
#pragma once

#include "cli/options.h"

/* The snapshots of these nodes, as --for reads them. */
const char *nodes_as_text(struct list nodes);
/* Before this program starts again, which could not read a pipe of --for a second time. */
void hand_over_nodes(struct list nodes);
/* After it has started again, and before any plan is made. */
void take_over_nodes(void);
