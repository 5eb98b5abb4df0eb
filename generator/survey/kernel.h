/* The kernel's side of the driver. */
#pragma once

#include "survey/survey.h"

/* How a program reaches the GPU. */
enum route { ROUTE_LINUX_MODULE, ROUTE_WSL, ROUTE_TEGRA, ROUTE_WINDOWS };

struct kernel {
    enum route route;
    const char *module_version; /* of the module that is loaded, not the one on disk */
    const char *device;         /* the node that the driver opens first; NULL in `docker build` */
    struct list board;          /* the device tree's "compatible" strings */
};

const struct kernel *survey_kernel(struct survey *survey);
