/* What is known of CUDA's releases, drivers and compute capabilities, and of PyTorch's builds. */
#pragma once

#include "formats/headers.h"

struct release {
    int cuda;
    const char *linux_driver, *windows_driver; /* the oldest that support all of it */
    struct compiler_limits compilers;
};

struct capability_row {
    int capability;
    int first_cuda, last_cuda; /* inclusive; 0 where it has not been dropped */
    int a_since, f_since;      /* 0 where it has no such suffix */
    bool tegra;
};

/* Each lookup gives NULL or 0 beyond its table. */
const struct release *release_row(int cuda);
const struct release *release_at_most(int cuda);
/* The oldest drivers that run the release's machine code. */
const struct release *oldest_drivers_for(int cuda);
int cuda_of_driver(const char *version);
/* For a branch between two rows: what the older one supports. */
int least_cuda_of_driver(const char *version);
const struct capability_row *capability_row(int capability);
/* All of them, in rising order. */
struct list capability_rows(void);
/* Whether the capability rows are complete for this release. */
bool capabilities_are_known(int cuda);
/* The last branch of the driver that supports such a GPU; 0 where the newest does. */
int last_driver_branch(int capability);
/* A gcc that this nvcc lets through, and whose headers it cannot compile; or 0. */
int gcc_that_breaks(int cuda);
/* Whether the nvcc of NVIDIA's wheels in this version, such as "13.0.48", compiles nothing. */
bool is_broken_wheel_version(const char *version);

/* A build of PyTorch, by the CUDA release that it is named for. */
struct torch_build {
    int cuda;
    int lowest, highest;      /* the capabilities that it has code for, with their families */
    int lowest_on_arm;        /* 0 where there is no such build for aarch64 */
    const char *last_version; /* of PyTorch; NULL where it is still made */
    bool has_thor;            /* which runs no other GPU's code */
    bool lacks_torchaudio;
};

/* The newest first; NULL after the last. */
const struct torch_build *torch_build_at(size_t index);
