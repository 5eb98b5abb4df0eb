/* The GPUs, and the kernel's side of the driver, as files show them. */
#pragma once

#include "survey/survey.h"

/* The kernel module */

/* How a program reaches the GPU. */
enum driver_kind { DRIVER_LINUX_MODULE, DRIVER_WSL, DRIVER_TEGRA, DRIVER_WINDOWS };

struct kernel {
    enum driver_kind driver_kind;
    const char *module_version; /* of the module that is loaded, not the one on disk */
    const char *device;         /* the node that the driver opens first; NULL in `docker build` */
    struct list board;          /* the device tree's "compatible" strings */
};

const struct kernel *survey_kernel(struct survey *survey);
/* NVRM version: NVIDIA UNIX x86_64 Kernel Module  525.60.13  Wed Nov 30 06:39:21 UTC 2022
 * NULL where the module does not say. It is read at each call. */
const char *survey_module_banner(const struct survey *survey);

/* The GPUs on the PCI bus, or in a Jetson's device tree */

/* The kernel module has a folder here for each card that it has taken. */
#define BOUND_GPUS "/proc/driver/nvidia/gpus"

/* Of struct gpu, in the order of the bus, and named for their chips. survey/gpu_details.h has the
 * names of the cards. */
struct list survey_gpus(struct survey *survey);
/* All that are on the bus, also those that a loaded kernel module has not taken. This is slower. */
struct list survey_cards(void);

/* What can keep a driver from reaching the GPU, though none of it is wrong by itself */

/* The nodes /dev/nvidia0 and so on. A container has those of the GPUs that it was given. */
struct list survey_gpu_devices(void);
/* That sandbox passes calls on to the host's module, and shows only one of the module's files. */
bool in_gvisor(void);
/* Or in a sandbox. Either way, the kernel and its modules are the host's. */
bool in_container(void);
/* The other kernel driver that holds a card of the bus, such as "nouveau"; or NULL. */
const char *survey_card_holder(const char *address);
/* A file that shows NVIDIA's driver to be here, whether or not libcuda is; or NULL. */
const char *survey_driver_sign(struct survey *survey);
