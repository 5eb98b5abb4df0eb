/* Facts that can explain why a driver did not start, though none of them is wrong by itself. */
#pragma once

#include "survey/survey.h"

struct startup {
    bool container;
    bool uvm_module, uvm_device;
    bool fabric_manager; /* is installed */
    bool open_module;    /* the loaded one is NVIDIA's open kernel module */
    bool module_unbuilt; /* this kernel has modules, and NVIDIA's is not among them */
    bool secure_boot;
    const char *kernel_release;
};

/* This is read only once something has failed. */
struct startup survey_startup(void);
/* CUDA_VISIBLE_DEVICES, for which empty differs from unset. */
const char *survey_visible_devices(const struct survey *survey);
