/* The GPU code of compiled files, against the GPUs and drivers that are to run it. */
#pragma once

#include "inspect/file_set.h"

/* Of struct gpu: one of each capability among them. */
struct list gpus_to_serve(struct plan *plan);

/* Adds a finding for each file whose code or runtime does not suit them. */
void check_gpu_code(struct file_set *set);
