/* What keeps a driver from loading or starting: on this machine, and on the nodes of --for. */
#pragma once

#include "check/findings.h"
#include "choose/driver.h"
#include "formats/snapshots.h"

/* The driver's version against the GPUs and the kernel module. Each finding may be NULL. */

/* Those of the GPUs that a driver of this version ignores. */
struct list dropped_by(const char *version, struct list gpus);
/* Whether it was started, and listed some. */
bool shows_gpus(const struct driver_choice *driver);
/* Where this machine's driver supports none of its GPUs any longer. */
const struct finding *driver_dropped_gpus(struct survey *survey,
                                          const struct driver_choice *driver);
const struct finding *kernel_mismatch(struct plan *plan);
/* Whether a restart would probably end that mismatch. */
bool driver_was_upgraded(struct plan *plan);

/* The faults that a snapshot records, and that `doctor` puts into words. NULL is none. */

/* With what the loader has found. */
const struct finding_kind *load_fault(struct plan *plan, struct driver_load load);
const struct finding_kind *start_fault(struct plan *plan);
/* Whether this user may not open the GPU's device. */
bool lacks_permission(const struct kernel *kernel);
/* The other kernel driver that holds every one of them, or NULL. */
const char *holder_of_cards(struct list gpus);
bool driver_was_started(struct plan *plan);
/* This machine, with its first fault. */
const struct node *diagnosed_node(struct plan *plan);

/* The nodes of --for, as their snapshots tell of them */

void check_nodes(struct list nodes, struct list *findings);
