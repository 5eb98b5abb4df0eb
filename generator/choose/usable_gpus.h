/* Which GPUs this process can use. The others are hidden by CUDA_VISIBLE_DEVICES, excluded by the
 * kernel module, or not given to the container or the job. A description is of all of them, but
 * only those that can be used count against a toolkit or a PyTorch.
 *
 * On a machine with several kinds of GPU the answer costs a process. So ask only about a GPU that
 * would count against something. */
#pragma once

#include "choose/plan.h"

/* Of struct gpu: some of plan_gpus(). For other machines, all of them. Where all are of one kind,
 * it is all or none. */
struct list plan_usable_gpus(struct plan *plan);
/* Whether any of those has this compute capability. */
bool can_use_capability(struct plan *plan, int capability);

/* The value of CUDA_VISIBLE_DEVICES, or NULL. An empty one hides every GPU. */
const char *gpu_selection(const struct survey *survey);
/* False where that value certainly selects none of so many GPUs. */
bool may_select_a_gpu(const char *value, size_t count);
/* Whether this process is kept from the device node of every GPU. */
bool lacks_gpu_devices(struct survey *survey);
