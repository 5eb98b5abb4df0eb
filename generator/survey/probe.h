/* Asking a driver library itself, in a child process that may hang or crash without harm. */
#pragma once

#include "survey/driver.h"

/* Results of the driver API. */
enum {
    CUDA_SUCCESS = 0,
    CUDA_ERROR_STUB_LIBRARY = 34,
    CUDA_ERROR_NO_DEVICE = 100,
    CUDA_ERROR_SYSTEM_NOT_READY = 802,
    CUDA_ERROR_SYSTEM_DRIVER_MISMATCH = 803,
    CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE = 804,
    CUDA_ERROR_UNKNOWN = 999,
    NO_RESULT = -2, /* old stubs answer -1 */
};

enum probe_depth {
    PROBE_VERSION,
    PROBE_DEVICES,         /* calls cuInit, which wakes the GPUs and can take seconds */
    PROBE_VISIBLE_DEVICES, /* the same under CUDA_VISIBLE_DEVICES */
};

struct probe {
    bool stub;
    int cuda;
    int init;            /* the result of cuInit */
    struct list gpus;    /* of const struct gpu */
    const char *failure; /* completes "the driver ...", where it gave no answer */
    bool timed_out;      /* so it may only be slow */
};

bool may_probe(const struct survey *survey);
/* Whether a library that was asked so far has not answered in time. */
bool driver_timed_out(const struct survey *survey);
/* NULL where probing is not allowed, and after a driver has hung. */
const struct probe *survey_probe(struct survey *survey, const struct library *library,
                                 enum probe_depth depth);

/* The child is this program again, started with this word and the arguments of probe_answer(). */
#define PROBE_COMMAND "--ask-driver"
void probe_answer(const char *path, const char *depth);
