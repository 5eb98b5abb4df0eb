/* What can keep a driver from reaching the GPU. None of it is a fault by itself. */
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
/* The other kernel driver that holds a card of the bus, such as "nouveau"; or NULL. */
const char *survey_card_holder(const char *address);
/* A file that shows NVIDIA's driver to be here, whether or not libcuda is; or NULL. */
const char *survey_driver_sign(struct survey *survey);
/* CUDA_VISIBLE_DEVICES, for which empty differs from unset. */
const char *survey_visible_devices(const struct survey *survey);
