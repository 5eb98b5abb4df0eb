/* Facts that can explain why a driver did not start, though none of them is wrong by itself. */
#pragma once

#include <stdbool.h>

struct startup {
    bool uvm_module, uvm_device;
    bool fabric_manager; /* is installed */
    bool module_unbuilt; /* this kernel has modules, and NVIDIA's is not among them */
    bool secure_boot;
    const char *kernel_release;
};

/* It reads the files at each call, so it is for when something has failed. */
struct startup survey_startup(void);
