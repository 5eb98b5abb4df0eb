/* What the code must run on: this machine, the nodes of --for, or for a portable build nothing. */
#pragma once

#include "choose/plan.h"
#include "formats/snapshots.h"
#include "survey/gpus.h"

/* Snapshots do not say, so other machines count as ordinary Linux. */
enum driver_kind plan_driver_kind(struct plan *plan);
/* Of struct gpu. */
struct list plan_gpus(struct plan *plan);
/* Of struct node. This machine is one node with no host name. */
struct list plan_nodes(struct plan *plan);
/* The node whose driver supports the least; NULL where none has a driver. */
const struct node *oldest_driver_node(struct plan *plan);
