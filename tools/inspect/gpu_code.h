/* The GPU code of compiled files, against the GPUs and drivers that are to run it. */
#pragma once

#include "inspect/file_set.h"

/* Of struct gpu: one of each capability among them. */
struct list gpus_to_serve(struct plan *plan);

/* Adds the capabilities that have no code to `unserved`, as text. */
void check_gpu_code(struct file_set *set, struct list *unserved);
