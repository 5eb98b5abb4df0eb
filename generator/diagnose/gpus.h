/* Findings on the GPUs: whether the driver starts and shows one. */
#pragma once

#include "check/findings.h"
#include "choose/driver.h"

/* NULL unless this machine's driver supports none of its GPUs any longer. */
const struct finding *driver_dropped_gpus(struct survey *survey,
                                          const struct driver_choice *driver);
/* On this machine. `findings` already has those on the driver. */
void check_start(struct plan *plan, struct list *findings);
/* On the nodes of --for, as their snapshots tell of them. */
void check_nodes(struct list nodes, struct list *findings);
