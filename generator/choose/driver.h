/* Which libcuda is this machine's driver. */
#pragma once

#include "choose/plan.h"
#include "survey/driver.h"
#include "survey/gpus.h"
#include "survey/probe.h"

/* Whether a library can work with the kernel and the cards, as far as files tell */

enum fit { FITS, IN_DOUBT, DOES_NOT_FIT };

enum fit driver_fit(struct survey *survey, const struct library *library);
/* The kernel module's own library, then an ordinary driver, then the newest. */
bool is_better_driver(const struct library *a, const struct library *b, const char *module);
/* Whether cuda-compat is ruled out by the kind of card. */
bool has_consumer_gpu(struct list gpus);

/* The choice among the libraries */

/* A library, judged by its file and, where that leaves doubt, by its own answers. */
struct driver_choice {
    const struct library *library;
    enum library_kind role;    /* it may turn out to be a stub, or to work as cuda-compat */
    bool works;                /* with the loaded kernel module, if there is one */
    const struct probe *probe; /* NULL where it was not asked */
};

/* Accepts NULL. */
struct driver_choice judge_library(struct survey *survey, const struct library *library);
/* The loader's choice; where that is nothing or cannot work, the best that can. Its library is NULL
 * where there is none, and in a build for other machines. */
const struct driver_choice *plan_driver(struct plan *plan);
/* What the loader gives for libcuda.so.1 in the user's own environment, or NULL. */
const struct library *loaded_library(struct survey *survey);
/* The newest CUDA that the library supports, or 0. */
int driver_cuda(struct survey *survey, const struct library *library);
