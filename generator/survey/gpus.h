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

/* The GPUs on the PCI bus, or in a Jetson's device tree */

/* Of struct gpu. */
struct list survey_gpus(struct survey *survey);
/* All that are on the bus, also those that a loaded kernel module has not taken. This is slower. */
struct list survey_cards(void);

/* What can keep a driver from reaching the GPU, though none of it is wrong by itself */

bool in_container(void);
/* The other kernel driver that holds a card of the bus, such as "nouveau"; or NULL. */
const char *survey_card_holder(const char *address);
/* A file that shows NVIDIA's driver to be here, whether or not libcuda is; or NULL. */
const char *survey_driver_sign(struct survey *survey);
