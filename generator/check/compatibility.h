/* Findings on how the toolkit suits the drivers and the GPUs. */
#pragma once

#include "choose/plan.h"
#include "formats/snapshots.h"
#include "survey/gpus.h"

/* The nodes that share a finding, so that it is reported once */

struct affected_nodes {
    const struct node *oldest; /* by driver; NULL where there are none */
    struct list hosts;
};

void add_affected(struct affected_nodes *affected, const struct node *node);

/* " Nodes: a, b.", to end a message. It is empty for this machine. */
const char *on_hosts(struct affected_nodes affected);
/* "The driver 550.54.15 supports CUDA up to 12.4" */
const char *describe_driver(struct affected_nodes affected);

/* What a driver that is too old needs */

/* "driver 525.60.13 or newer". `in_full` asks for one that can also compile the release's PTX. */
const char *driver_for(enum driver_kind driver_kind, int release, bool in_full);

/* The findings */

void check_compatibility(struct plan *plan, struct list *findings);
