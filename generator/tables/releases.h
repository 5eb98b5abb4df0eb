/* What is known of CUDA's releases, drivers and compute capabilities, and of PyTorch's builds.
 * Later releases will come: past a table's last row, ask the machine, PyTorch or the installer. */
#pragma once

#include "base/version.h"
#include "formats/headers.h"

/* The first release of which each thing is true. */
enum {
    CRT_FOLDER_SINCE = CUDA_RELEASE(9, 0), /* host_config.h is in crt/ */
    MINOR_COMPATIBLE_SINCE =
        CUDA_RELEASE(11, 0), /* its machine code runs on older drivers of its major version */
    NVIDIA_CHANNEL_SINCE = CUDA_RELEASE(11, 3), /* it has a label on NVIDIA's conda channel */
    CONDA_FORGE_SINCE = CUDA_RELEASE(12, 0),
    CONDA_TEGRA_SINCE = CUDA_RELEASE(12, 9),     /* conda-forge has it for Jetsons from Orin on */
    ONE_ARM_TOOLKIT_SINCE = CUDA_RELEASE(13, 0), /* Jetsons take the toolkit of Arm servers */
    PREPEND_FLAGS_SINCE = CUDA_RELEASE(12, 1),   /* nvcc was seen to read NVCC_PREPEND_FLAGS */
    SIZE_COMPRESSION_SINCE =
        CUDA_RELEASE(12, 4), /* its driver reads code made with --compress-mode=size */
    NVCC_CCBIN_SINCE = CUDA_RELEASE(12, 6), /* nvcc reads NVCC_CCBIN; that of 12.4 does not */
    NEW_CUBINS_SINCE =
        CUDA_RELEASE(13, 0), /* it uses Blackwell's format of machine code for every GPU */
    CCCL_FOLDER_SINCE = CUDA_RELEASE(13, 0), /* Thrust and CUB are in include/cccl */
    ONE_WHEEL_FOLDER_SINCE =
        CUDA_RELEASE(13, 0), /* its wheels share a folder such as nvidia/cu13 */
    NVCC_WHEELS_SINCE = CUDA_RELEASE(13, 0),
    ORIN_FAMILY_CODE_SINCE = CUDA_RELEASE(13, 2), /* an Orin runs its code for 8.0 and 8.6 */
    ORIN_COMPAT_SINCE = CUDA_RELEASE(13, 2),   /* its cuda-compat for Orin has a name of its own */
    FATBIN_GROUPS_SINCE = CUDA_RELEASE(13, 4), /* its fat binaries may hold groups of entries */
};

/* The last release whose nvcc was seen on conda-forge. For a later one, conda is given a range. */
enum { CONDA_FORGE_UNTIL = CUDA_RELEASE(13, 2) };
/* The one to suggest where nothing on the machine says which. */
enum { USUAL_RELEASE = CUDA_RELEASE(12, 9) };

enum { ORIN = 87 }; /* the compute capability of that Jetson */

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

/* The soname of its runtime. */
const char *runtime_soname(int release);
/* The release that writes this version of PTX. */
int cuda_of_ptx(int major, int minor);

/* The first releases of CUDA and of CMake that take a standard of C++ for CUDA files. */
struct cxx_standard {
    int year, cuda;
    const char *cmake; /* NULL where that is not known */
};

const struct cxx_standard *cxx_standard_row(int year);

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
