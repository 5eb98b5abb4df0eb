/* Fixes to the kernel's side of the driver. A container, a sandbox or a batch job cannot carry
 * them out, and so is told whose they are. */
#pragma once

#include "check/fix.h"

/* Under Slurm, PBS, LSF, Grid Engine, Flux or HTCondor. */
bool in_batch_job(void);
/* The fix itself, or advice that passes it on to the host or to the cluster's administrator. */
const struct fix *fix_on_host(const struct fix *fix);
/* For a job that has no GPU. */
const struct fix *fix_by_asking_for_gpu(void);
/* For a driver library that does not fit the loaded kernel module. */
const struct fix *fix_by_matching_module(struct plan *plan);
