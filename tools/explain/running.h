/* Libraries, symbols, drivers and builds of PyTorch that a program did not get. Each function
 * corrects a cause's usual message and fix by the log and this machine. */
#pragma once

#include "explain/cause.h"

void explain_unlinked_library(struct cause *cause, struct machine *machine);
void explain_build_without_cuda(struct cause *cause, struct machine *machine);
void explain_unloaded_library(struct cause *cause, struct machine *machine);
void explain_foreign_extension(struct cause *cause, struct machine *machine);
void explain_old_libstdcxx(struct cause *cause, struct machine *machine);
void explain_library_mismatch(struct cause *cause, struct machine *machine);
void explain_old_driver(struct cause *cause, struct machine *machine);
void explain_dropped_gpu(struct cause *cause, struct machine *machine);
void explain_lost_devices(struct cause *cause, struct machine *machine);
void explain_torch_build(struct cause *cause, struct machine *machine);
void explain_no_kernel_image(struct cause *cause, struct machine *machine);
