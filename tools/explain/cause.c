#include "explain/cause.h"

#include "common/fixes.h"
#include "doctor/loading.h"
#include "doctor/shell.h"
#include "doctor/verdicts.h"

#include <ctype.h>

#define LOADING_FAULTS                                                                             \
    "stub-at-runtime", "driver-not-loadable", "driver-shadowed", "kernel-mismatch",                \
        "driver-incomplete"
#define HIDING_FAULTS                                                                              \
    "gpus-hidden", "driver-dropped-gpu", "gpu-taken", "stub-at-runtime", "driver-not-loadable",    \
        "driver-shadowed", "kernel-mismatch", "probe-failed"
#define RUN_DOCTOR "Run `cuda-driver-config doctor` where it failed."

const struct cause_kind cause_kinds[CAUSE_COUNT] = {
    [CAUSE_BUILD_ISOLATION] = {.code = "build-isolation",
                               .usually = "The package was built in an environment of its own, "
                                          "with another PyTorch than the installed one.",
                               .follow = {CAUSE_NO_TOOLKIT}},
    [CAUSE_TORCH_ABSENT] = {.code = "build-isolation",
                            .usually = "pip and uv build a package in an environment of their own, "
                                       "which does not have the installed PyTorch."},
    [CAUSE_STALE_FOLDER] =
        {.code = "stale-build-folder",
         .usually = "This usually means that the build folder keeps a toolkit that has gone, or an "
                    "earlier failure to find one. The path may also come from a dependency that "
                    "was built with that toolkit.",
         .advice = "Remove the build folder, or configure with `cmake --fresh`, and build again. "
                   "If the path comes back, build that dependency again too.",
         .follow = {CAUSE_NO_TOOLKIT, CAUSE_HEADER, CAUSE_LINK_LIBRARY}},
    [CAUSE_NO_TOOLKIT] = {.code = "toolkit-not-found",
                          .usually = "The build found no nvcc or no CUDA toolkit. Usually there is "
                                     "none, or it is not on PATH.",
                          .probe_level = BY_COMPILING,
                          .follow = {CAUSE_HEADER, CAUSE_LINK_LIBRARY, CAUSE_LINK_DRIVER,
                                     CAUSE_ARCHITECTURE_UNSTATED}},
    [CAUSE_OLD_TOOLKIT] = {.code = "toolkit-too-old",
                           .usually = "The project demands a newer CUDA than the build found.",
                           .follow = {CAUSE_NO_TOOLKIT}},
    [CAUSE_NEW_TOOLKIT] =
        {.code = "toolkit-too-new",
         .usually = "The project refuses a CUDA as new as the one that the build found."},
    [CAUSE_CHANGED_NAME] = {.code = "toolkit-too-new",
                            .usually = "The project was written for another release of CUDA."},
    [CAUSE_OLD_STANDARD_OF_NVCC] =
        {.code = "toolkit-too-old",
         .usually = "The project asks for a newer C++ than the nvcc that it found knows."},
    [CAUSE_STANDARD_OF_CMAKE] =
        {.code = "toolkit-too-old",
         .usually = "The project asks for a newer C++ than its nvcc or its CMake knows."},
    [CAUSE_OLD_BUILD_TOOL] = {.code = "build-tool-too-old",
                              .usually = "The build tool is older than the architecture, or the "
                                         "part of CUDA, that it was asked for.",
                              .follow = {CAUSE_ARCHITECTURE_UNSTATED}},
    [CAUSE_LANGUAGE_STANDARD] =
        {.code = "language-standard",
         .usually = "The project asks for an older C++ than the headers of PyTorch or CUDA need.",
         .advice = "Raise -std=c++ in the project's setup.py or build files, or get a newer "
                   "version of the project.",
         .follow = {CAUSE_HOST_COMPILER}},
    [CAUSE_HOST_COMPILER] = {.code = "host-compiler",
                             .usually =
                                 "This usually means that nvcc cannot work with the C++ compiler "
                                 "that it calls: it is absent, or too new for that toolkit.",
                             .advice = "Install a version of g++ or MSVC that the toolkit "
                                       "supports, and build under `cuda-driver-config run`.",
                             .probe_level = BY_COMPILING,
                             .findings = {"host-compiler", "compile-failed"}},
    [CAUSE_NEWER_GLIBC] = {.code = "compile-failed",
                           .usually = "This usually means that the system's glibc is newer than "
                                      "the toolkit, and declares some functions differently.",
                           .advice =
                               "Use a newer toolkit, or add noexcept(true) to the declarations in "
                               "its crt/math_functions.h that the compiler names.",
                           .probe_level = BY_COMPILING,
                           .findings = {"compile-failed"},
                           .follow = {CAUSE_HOST_COMPILER}},
    [CAUSE_MIXED_TOOLKIT] =
        {.code = "mixed-toolkit",
         .usually = "This usually means that the compiler's parts or headers "
                    "are of different releases of CUDA.",
         .advice = "Install all of CUDA's packages in the newest of those versions, so that its "
                   "nvcc and ptxas come first, and build under `cuda-driver-config run`.",
         .probe_level = BY_COMPILING,
         .findings = {"mixed-toolkit", "nvcc-differs"}},
    [CAUSE_COMPILER_PART] = {.code = "compile-failed",
                             .usually =
                                 "nvcc did not find one of its own programs. Usually a package of "
                                 "it is missing, or it was called through a link.",
                             .advice = "Install the whole compiler, such as conda's cuda-nvcc, and "
                                       "build under `cuda-driver-config run`.",
                             .probe_level = BY_COMPILING,
                             .findings = {"compile-failed", "incomplete-toolkit"}},
    [CAUSE_TEMPORARY_FOLDER] =
        {.code = "compile-failed",
         .usually =
             "nvcc could not write to the temporary folder, which is full, absent or read-only.",
         .advice = "Set TMPDIR to a folder with free space.",
         .probe_level = BY_COMPILING,
         .findings = {"compile-failed"}},
    [CAUSE_COMPILER_FAILS] = {.code = "compile-failed",
                              .usually = "The CUDA compiler failed on the build's own small test, "
                                         "so the project's source is not at fault.",
                              .advice = RUN_DOCTOR,
                              .probe_level = BY_COMPILING,
                              .findings = {"host-compiler", "compile-failed", "mixed-toolkit",
                                           "bad-variable", "needs-settings"}},
    [CAUSE_COMPILER_KILLED] =
        {.code = "compiler-killed",
         .usually = "The system killed a compiler, most likely for lack of memory. One job at a "
                    "time takes longer, and needs the least. For make or ninja, give -j1."},
    [CAUSE_NO_TOOLSET] =
        {.code = "no-cuda-toolset",
         .usually = "This usually means that Visual Studio lacks the toolkit's build rules.",
         .advice =
             "Use CMake's Ninja generator, or install the toolkit's Visual Studio integration.",
         .findings = {"no-cuda-toolset"}},
    [CAUSE_CLANGD] = {.code = "needs-settings",
                      .usually =
                          "clangd does not find the toolkit, or cannot take the flags of nvcc.",
                      .advice = "Run `cuda-driver-config generate --prefix cuda`, and copy "
                                "cuda/share/cuda-driver/clangd.yaml to the project's .clangd.",
                      .follow = {CAUSE_NO_TOOLKIT, CAUSE_HEADER}},
    [CAUSE_HEADER] = {.code = "header-missing",
                      .usually = "The compiler did not find a header of CUDA's."},
    [CAUSE_ARCHITECTURE] = {.code = "architecture-refused",
                            .usually =
                                "The build names an architecture that its nvcc does not know."},
    [CAUSE_ARCHITECTURE_UNSTATED] =
        {.code = "no-gpu",
         .usually = "The build takes its architectures from the GPU, and usually it saw none, as "
                    "in `docker build` or on a login node.",
         .advice = "State them: build under `cuda-driver-config run --arch 8.0`, with your GPU's "
                   "compute capability. A CMake folder must be configured afresh."},
    [CAUSE_ARCHITECTURE_MISSPELT] =
        {.code = "bad-variable",
         .usually = "The build was given an architecture in a spelling that it cannot read, or one "
                    "that is newer than itself.",
         .advice = "Build under `cuda-driver-config run --arch` with the compute capability, which "
                   "spells it for each kind of build.",
         .findings = {"bad-variable"}},
    /* For a GPU that it detects, PyTorch takes no newer architecture than it knows. */
    [CAUSE_ARCHITECTURE_OF_TORCH] =
        {.code = "bad-variable",
         .usually = "TORCH_CUDA_ARCH_LIST, or the project, names an architecture that this PyTorch "
                    "cannot build for.",
         .advice = "Build under `cuda-driver-config run --arch` with your GPU's compute capability "
                   "alone. If that is the one refused, install a newer PyTorch.",
         .findings = {"bad-variable", "torch-lacks-gpu"}},
    [CAUSE_ARCHITECTURE_TOO_LOW] =
        {.code = "gpu-not-targeted",
         .usually = "The code needs a newer GPU than the oldest that it was being built for.",
         .advice = "Build for newer GPUs alone: give `cuda-driver-config run --arch` at least the "
                   "architecture that the line names."},
    [CAUSE_OLD_NVIDIA_SMI] = {.code = "old-nvidia-smi",
                              .usually = "The build asked nvidia-smi for the GPU's compute "
                                         "capability, and that is absent or too old to tell.",
                              .advice = "Build under `cuda-driver-config run`, with --arch if "
                                        "there is no GPU. That sets CUDA_COMPUTE_CAP.",
                              .findings = {"old-nvidia-smi"}},
    [CAUSE_LINK_DRIVER] = {.code = "no-link-name",
                           .usually =
                               "The linker found no libcuda.so. Usually there is no driver, or it "
                               "lacks that name, and the toolkit's stub is not on the search path.",
                           .probe_level = BY_COMPILING,
                           .findings = {"no-link-library", "link-failed", "broken-library",
                                        "no-link-name", "wrong-architecture"},
                           .follow = {CAUSE_UNLINKED}},
    [CAUSE_LINK_DRIVER_INDIRECTLY] =
        {.code = "library-missing",
         .usually = "A library that is being linked needs the driver, and the linker found none. "
                    "That is usual on a machine without a GPU.",
         .advice = "Add -Wl,-rpath-link,\"$(cuda-driver-config get rpath_link_dir)\" to the "
                   "linker's flags, such as LDFLAGS.",
         .follow = {CAUSE_UNLINKED}},
    [CAUSE_LINK_LIBRARY] = {.code = "library-missing",
                            .usually = "The linker did not find a library of CUDA's.",
                            .follow = {CAUSE_UNLINKED, CAUSE_SHADOWED}},
    [CAUSE_UNLINKED] = {.code = "library-unlinked",
                        .usually =
                            "The code calls a function of CUDA's, and its library was not linked."},
    [CAUSE_DEVICE_LINK] =
        {.code = "device-link-missing",
         .usually =
             "Relocatable GPU code needs nvcc's device-link step, and the build left that out.",
         .advice =
             "Compile with -rdc=true, and link with nvcc, or add the object of `nvcc -dlink`. In "
             "CMake, set CUDA_SEPARABLE_COMPILATION and CUDA_RESOLVE_DEVICE_SYMBOLS on the target.",
         .follow = {CAUSE_UNLINKED}},
    [CAUSE_LOAD_LIBRARY] = {.code = "library-missing",
                            .usually =
                                "The program needs a library of CUDA's, and the loader did not "
                                "find it. Often it was built for another major version of CUDA.",
                            .advice =
                                "Install the CUDA libraries of the version that the program was "
                                "built for, and put their folder where the loader searches.",
                            .follow = {CAUSE_WITHOUT_CUDA, CAUSE_NO_DEVICE}},
    [CAUSE_TORCH_LIBRARY] =
        {.code = "library-missing",
         .usually = "PyTorch did not find one of NVIDIA's wheels that it was built for. Usually it "
                    "was installed without its dependencies, or another package has removed one.",
         .advice = "Install the same PyTorch again with its dependencies: give pip "
                   "--force-reinstall, and no --no-deps.",
         .findings = {"library-missing"},
         .follow = {CAUSE_LOAD_LIBRARY}},
    [CAUSE_LIBRARY_MISMATCH] =
        {.code = "library-mismatch",
         .usually = "The program got another version of a CUDA library than it was built for.",
         .follow = {CAUSE_WITHOUT_CUDA, CAUSE_NO_DEVICE, CAUSE_UNAVAILABLE, CAUSE_LOAD_LIBRARY}},
    [CAUSE_SHADOWED] = {.code = "library-shadowed",
                        .usually = "This usually means that another copy of a CUDA library was "
                                   "found first than the one that was meant, and lacks a symbol.",
                        .advice = "Take other toolkits off LD_LIBRARY_PATH, or start the program "
                                  "under `cuda-driver-config run`.",
                        .probe_level = BY_STARTING_DRIVER,
                        .findings = {"library-shadowed", "symbol-missing"}},
    [CAUSE_TORCH_SYMBOL] =
        {.code = "symbol-missing",
         .usually = "This usually means that an extension was built against another PyTorch, as "
                    "happens where pip builds in isolation or takes a ready wheel."},
    [CAUSE_OLD_LIBSTDCXX] = {.code = "symbol-missing",
                             .usually = "A file was built with a newer g++ than the libstdc++ that "
                                        "was loaded, which is often that of a conda environment."},
    [CAUSE_NO_DRIVER] =
        {.code = "driver-not-loadable",
         .usually =
             "The program did not find NVIDIA's driver. Usually there is none, the container was "
             "started without GPUs, or the driver is in a folder that programs do not search.",
         .advice = "Start it under `cuda-driver-config run` on a machine with a driver. In Docker, "
                   "give --gpus all.",
         .probe_level = BY_STARTING_DRIVER,
         .findings = {"driver-dropped-gpu", LOADING_FAULTS, "broken-library", "no-driver"},
         .follow = {CAUSE_NO_DEVICE, CAUSE_DRIVER_REFUSES, CAUSE_WITHOUT_CUDA, CAUSE_OLD_DRIVER}},
    [CAUSE_BROKEN_DRIVER] = {.code = "broken-library",
                             .usually = "A libcuda is empty or damaged. Images that were built "
                                        "under NVIDIA's container runtime keep empty ones.",
                             .advice = RUN_DOCTOR,
                             .findings = {"broken-library", "driver-shadowed",
                                          "wrong-architecture"},
                             .follow = {CAUSE_NO_DRIVER}},
    [CAUSE_DRIVER_NOT_IN_CACHE] = {.code = "driver-not-in-cache",
                                   .usually = "Triton asks ldconfig for the driver, and usually "
                                              "that is in a folder which ldconfig does not know.",
                                   .findings = {"driver-not-in-cache", "driver-not-loadable",
                                                "no-link-name", "no-driver"}},
    [CAUSE_STUB] =
        {.code = "stub-at-runtime",
         .usually = "The program loaded a stub in place of the driver. A stub is only for linking.",
         .advice = "Take the stubs folder off LD_LIBRARY_PATH. If it is in the program's RUNPATH, "
                   "build it again under `cuda-driver-config run`.",
         .findings = {"stub-at-runtime"},
         .follow = {CAUSE_NO_DEVICE, CAUSE_DRIVER_REFUSES, CAUSE_WITHOUT_CUDA}},
    [CAUSE_KERNEL_MISMATCH] =
        {.code = "kernel-mismatch",
         .usually =
             "The driver's library does not fit the loaded kernel module. Usually the driver was "
             "upgraded since the last start, or a cuda-compat hides the right library.",
         .advice = "After an upgrade, restart the machine. In a container, put the folder of the "
                   "host's driver first on LD_LIBRARY_PATH, ahead of any cuda-compat.",
         .probe_level = BY_STARTING_DRIVER,
         .findings = {"kernel-mismatch", "driver-shadowed"},
         .follow = {CAUSE_NO_DEVICE, CAUSE_DRIVER_REFUSES, CAUSE_WITHOUT_CUDA, CAUSE_CONTAINER}},
    [CAUSE_OLD_DRIVER] =
        {.code = "driver-too-old",
         .usually = "The program was built with a newer CUDA than the driver supports. The runtime "
                    "says the same where it finds no driver at all.",
         .advice = "Get a build for an older CUDA, or have the driver updated. `cuda-driver-config "
                   "inspect` on the program tells which it needs.",
         .probe_level = BY_STARTING_DRIVER,
         .findings = {LOADING_FAULTS, "driver-too-old", "torch-needs-newer-driver"},
         .follow = {CAUSE_NO_DEVICE, CAUSE_DRIVER_REFUSES, CAUSE_WITHOUT_CUDA}},
    [CAUSE_NO_DEVICE] =
        {.code = "no-gpu",
         .usually = "The program saw no GPU. Usually the job or container was given none, or "
                    "CUDA_VISIBLE_DEVICES hides them.",
         .advice =
             "Ask the scheduler for a GPU, give Docker --gpus all, or unset CUDA_VISIBLE_DEVICES.",
         .probe_level = BY_STARTING_DRIVER,
         .findings = {HIDING_FAULTS, "no-gpu"},
         .follow = {CAUSE_WITHOUT_CUDA}},
    [CAUSE_UNAVAILABLE] =
        {.code = "no-gpu",
         .usually =
             "The program could not use a GPU, and does not say why. Usually the job or container "
             "was given none, or the program is a build for the CPU or for a newer driver.",
         .advice = "Give the job or container a GPU. If nvidia-smi shows one there, run "
                   "`cuda-driver-config doctor` there, which names the build of PyTorch or the "
                   "setting that is needed.",
         .probe_level = BY_STARTING_DRIVER,
         .findings = {HIDING_FAULTS, "torch-without-cuda", "torch-needs-newer-driver", "no-gpu"}},
    [CAUSE_DRIVER_REFUSES] =
        {.code = "probe-failed",
         .usually = "The driver did not start. Usually a kernel module is not loaded, as after an "
                    "update of the kernel, or the machine has woken from sleep.",
         .advice = "Restart the machine. If that does not help, `cuda-driver-config doctor` there "
                   "tells which module or device is missing.",
         .probe_level = BY_STARTING_DRIVER,
         .findings = {"driver-dropped-gpu", "probe-failed", "gpu-taken", LOADING_FAULTS},
         .follow = {CAUSE_NO_DEVICE, CAUSE_WITHOUT_CUDA}},
    [CAUSE_DROPPED_GPU] = {.code = "driver-dropped-gpu",
                           .usually = "The installed driver no longer supports the GPU.",
                           .probe_level = BY_STARTING_DRIVER,
                           .findings = {"driver-dropped-gpu"},
                           .follow = {CAUSE_NO_DEVICE, CAUSE_DRIVER_REFUSES, CAUSE_NO_DRIVER,
                                      CAUSE_HOST_WITHOUT_DRIVER}},
    [CAUSE_NO_FABRIC_MANAGER] =
        {.code = "probe-failed",
         .usually = "Error 802 means that the GPUs wait for NVIDIA's Fabric Manager, which "
                    "machines with NVSwitch need.",
         .advice = "On the host, install nvidia-fabricmanager in exactly the driver's version, and "
                   "run `sudo systemctl enable --now nvidia-fabricmanager`.",
         .probe_level = BY_STARTING_DRIVER,
         .findings = {"probe-failed"},
         .follow = {CAUSE_NO_DEVICE, CAUSE_DRIVER_REFUSES, CAUSE_WITHOUT_CUDA}},
    [CAUSE_NO_PERMISSION] =
        {.code = "probe-failed",
         .usually = "The program may not open the GPU's device files.",
         .advice = "For a container under SELinux, give --security-opt=label=disable. Otherwise "
                   "have your user added to the group that owns /dev/nvidia0, and log in again.",
         .probe_level = BY_STARTING_DRIVER,
         .findings = {"probe-failed"},
         .follow = {CAUSE_NO_DEVICE, CAUSE_DRIVER_REFUSES}},
    [CAUSE_LOST_DEVICES] =
        {.code = "probe-failed",
         .usually = "In a container, this means that it has lost its access to the GPU's devices, "
                    "as happens when the host's systemd is reloaded.",
         .advice =
             "Restart the container. To keep it from happening again, give it the GPU through CDI, "
             "as --device nvidia.com/gpu=all. Outside a container, restart the machine.",
         .probe_level = BY_STARTING_DRIVER,
         .findings = {"probe-failed"},
         .follow = {CAUSE_NO_DEVICE, CAUSE_DRIVER_REFUSES}},
    [CAUSE_BUSY_GPU] = {.code = "gpu-taken",
                        .usually = "The GPU took no new work. Usually it is in exclusive mode, and "
                                   "another process holds it.",
                        .advice = "End the process that nvidia-smi lists, or choose a free GPU "
                                  "with CUDA_VISIBLE_DEVICES. To share the GPU, an administrator "
                                  "can run `nvidia-smi -c DEFAULT`."},
    [CAUSE_INVALID_IMAGE] =
        {.code = "driver-too-old",
         .usually = "The driver could not read the program's GPU code. Usually a newer CUDA made "
                    "that than the driver supports, as Triton's own ptxas may be.",
         .advice = "Have the driver updated, or get a build for the CUDA that nvidia-smi shows. "
                   "For Triton, name the ptxas of such a toolkit in TRITON_PTXAS_PATH.",
         .findings = {"driver-too-old", "torch-needs-newer-driver", "ptx-unsupported"}},
    [CAUSE_INCOMPLETE_DRIVER] =
        {.code = "driver-incomplete",
         .usually = "One of the driver's other libraries is missing, such as the one that compiles "
                    "PTX or encodes video.",
         .advice =
             "In a container, set NVIDIA_DRIVER_CAPABILITIES to all. Elsewhere, install all of the "
             "driver's packages. With cuda-compat, put its whole folder on LD_LIBRARY_PATH.",
         .findings = {"driver-incomplete"}},
    [CAUSE_NO_KERNEL_IMAGE] =
        {.code = "no-kernel-image",
         .usually = "The program has no code for the GPU that it ran on.",
         .advice = "Get a build for that GPU, or build it from clean under `cuda-driver-config "
                   "run`. `cuda-driver-config inspect` names the file that lacks it.",
         .findings = {"torch-lacks-gpu", "gpu-not-targeted", "gpu-too-old"}},
    [CAUSE_PTX_TOO_NEW] =
        {.code = "ptx-too-new",
         .usually = "The driver had to compile PTX, and is older than the toolkit that made it.",
         .advice = "Build machine code for the GPU under `cuda-driver-config run`, use a toolkit "
                   "that is no newer than the driver, or have the driver updated.",
         .findings = {"ptx-unsupported", "driver-too-old"},
         .follow = {CAUSE_MIXED_TOOLKIT}},
    [CAUSE_TORCH_MISMATCH] =
        {.code = "torch-mismatch",
         .usually = "The toolkit that the build found is of another major version than PyTorch's.",
         .advice = "Install a toolkit of PyTorch's version, and build under `cuda-driver-config "
                   "run --match-torch`.",
         .findings = {"torch-mismatch"}},
    [CAUSE_TORCH_MINOR] =
        {.code = "torch-minor-mismatch",
         .usually = "This extension demands the very release of CUDA that PyTorch was built with.",
         .advice = "Install that toolkit, and build under `cuda-driver-config run --match-torch`.",
         .findings = {"torch-mismatch", "torch-minor-mismatch"}},
    [CAUSE_TORCH_LACKS_GPU] = {.code = "torch-lacks-gpu",
                               .usually = "That build of PyTorch has no code for the GPU.",

                               .findings = {"torch-lacks-gpu"},
                               .follow = {CAUSE_NO_KERNEL_IMAGE, CAUSE_TRITON_LACKS_GPU}},
    [CAUSE_TORCH_OLD_DRIVER] =
        {.code = "torch-needs-newer-driver",
         .usually = "That build of PyTorch is for a newer CUDA than the driver supports.",

         .findings = {"torch-needs-newer-driver"},
         .follow = {CAUSE_NO_DEVICE, CAUSE_OLD_DRIVER, CAUSE_ARCHITECTURE_UNSTATED}},
    [CAUSE_TORCH_WITHOUT_CUDA] =
        {.code = "torch-without-cuda",
         .usually =
             "That PyTorch was built without CUDA, or was not imported before its extension.",

         .findings = {"torch-without-cuda"},
         .follow = {CAUSE_NO_DEVICE}},
    [CAUSE_TRITON_LACKS_GPU] = {.code = "triton-lacks-gpu",
                                .usually =
                                    "The ptxas that Triton brings with it does not know the GPU.",
                                .advice = "Start it under `cuda-driver-config run` with a toolkit "
                                          "that knows the GPU, or install a newer PyTorch.",
                                .findings = {"triton-lacks-gpu"},
                                .follow = {CAUSE_ARCHITECTURE}},
    [CAUSE_WITHOUT_CUDA] =
        {.code = "built-without-cuda",
         .usually = "The program says that it was built or installed without CUDA.",
         .advice = "Install its build for CUDA. If you built it, build it from clean under "
                   "`cuda-driver-config run --require nvcc`, with its option for CUDA."},
    [CAUSE_CONTAINER_FAILS] = {.code = "no-container-runtime",
                               .usually = "NVIDIA's Container Toolkit is installed, and could not "
                                          "set up the container, for the reason in that line.",
                               .advice =
                                   "On the host, see that nvidia-smi works, and update the "
                                   "Container Toolkit. For rootless containers, set no-cgroups = "
                                   "true in /etc/nvidia-container-runtime/config.toml."},
    [CAUSE_STALE_CDI] =
        {.code = "no-container-runtime",
         .usually = "The container was to get a file of the driver that the host does not have. "
                    "Usually the driver has changed since its CDI specification was written.",
         .advice = "On the host, run nvidia-smi, and then `sudo nvidia-ctk cdi generate "
                   "--output=/etc/cdi/nvidia.yaml`. Create the container again."},
    [CAUSE_HOST_WITHOUT_DRIVER] =
        {.code = "no-driver",
         .usually = "NVIDIA's Container Toolkit found no working driver on the host.",
         .advice =
             "Install or load NVIDIA's driver on the host, until nvidia-smi works there. If it "
             "does, Docker Desktop or a snap is keeping it out of sight: use Docker Engine.",
         .probe_level = BY_STARTING_DRIVER,
         .findings = {"driver-dropped-gpu", "probe-failed", "gpu-taken", "kernel-mismatch"}},
    [CAUSE_DRIVER_IN_IMAGE] =
        {.code = "broken-library",
         .usually =
             "The image holds files of a driver, where NVIDIA's runtime must put the host's.",
         .advice = "Build an image from it that removes the file which the line names, with any "
                   "libcuda.so.1 and libnvidia-ml.so.1. Build that without NVIDIA's runtime."},
    [CAUSE_CONTAINER] = {.code = "no-container-runtime",
                         .usually = "Docker or Podman cannot give the container a GPU. Usually "
                                    "NVIDIA's Container Toolkit is not installed, or not set up.",
                         .advice =
                             "Install nvidia-container-toolkit. For Docker, run `sudo nvidia-ctk "
                             "runtime configure --runtime=docker` and restart it. For Podman, run "
                             "`sudo nvidia-ctk cdi generate --output=/etc/cdi/nvidia.yaml`."},
};

/* From matches to causes */

bool is_plain_name(const char *name)
{
    return consists_of(name, ALPHANUMERIC "_.+-/") &&
           (isalnum((unsigned char)*name) || *name == '_') && !contains(name, "..");
}

static bool explains_certain_cause(const struct log *log, enum cause_id id)
{
    for (const enum cause_id *effect = cause_kinds[id].follow; *effect; effect++)
        FOR_EACH (const struct match, match, log->matches[*effect])
            if (match->role == IS_CAUSE && !match->was_overcome)
                return true;
    return false;
}

static bool counts(const struct log *log, const struct match *match)
{
    if (match->was_overcome)
        return false;
    if (log->shows[SHOWS_NO_SEARCH] && contains(match->message->pattern, "CUDA::"))
        return false;
    if (match->cause == CAUSE_TORCH_ABSENT)
        return log->shows[SHOWS_ISOLATED_BUILD];
    if (match->cause == CAUSE_COMPILER_KILLED && match->role == IS_WARNING)
        return log->shows[SHOWS_BUILD];
    return match->role != IS_WARNING || log->last_unrelated_error < match->last_line ||
           explains_certain_cause(log, match->cause);
}

/* NULL where none of its matches counts. */
static struct cause *cause_shown(const struct log *log, enum cause_id id)
{
    struct cause cause = {.id = id, .log = log};
    bool has_more_than_hints = false;
    FOR_EACH (const struct match, match, log->matches[id]) {
        if (!counts(log, match))
            continue;
        bool is_certain = match->role == IS_CAUSE || match->role == IS_REFUSAL;
        if (!cause.first || (is_certain && !cause.is_certain))
            cause.first = match;
        cause.is_certain |= is_certain;
        has_more_than_hints |= match->role != IS_HINT;
        if (is_plain_name(match->captures.last))
            list_add(&cause.names, match->captures.last);
    }
    return has_more_than_hints ? keep(&cause, sizeof cause) : NULL;
}

static bool leads_to(enum cause_id cause, enum cause_id effect)
{
    for (const enum cause_id *each = cause_kinds[cause].follow; *each; each++)
        if (*each == effect)
            return true;
    return false;
}

/* A guess gives way to a certain cause, unless it is what explains that. */
static bool is_root(const struct cause *cause, struct list all)
{
    bool is_outranked = false;
    bool explains_other = false;
    FOR_EACH (const struct cause, other, all) {
        if (other == cause)
            continue;
        if (leads_to(other->id, cause->id) && other->first->role != IS_VAGUE)
            return false;
        bool is_vaguer = cause->first->role == IS_VAGUE && other->first->role != IS_VAGUE;
        is_outranked |= is_vaguer || (other->is_certain && !cause->is_certain);
        explains_other |= leads_to(cause->id, other->id) && !is_vaguer;
    }
    return !is_outranked || explains_other;
}

static int by_line(const void *a, const void *b)
{
    const struct cause *first = *(const void *const *)a;
    const struct cause *second = *(const void *const *)b;
    return (first->first->passage.number > second->first->passage.number) -
           (first->first->passage.number < second->first->passage.number);
}

/* The same message means another thing in some logs. */
static enum cause_id in_circumstances(const struct cause *cause)
{
    const bool *shows = cause->log->shows;
    enum cause_id id = cause->id;
    bool is_of_torch = id == CAUSE_TORCH_MISMATCH || id == CAUSE_TORCH_MINOR ||
                       id == CAUSE_TORCH_WITHOUT_CUDA || id == CAUSE_TORCH_OLD_DRIVER;
    if (is_of_torch && shows[SHOWS_ISOLATED_TORCH])
        return CAUSE_BUILD_ISOLATION;
    if (id != CAUSE_ARCHITECTURE || !equal(cause->first->message->printed_by, "ptxas"))
        return id;
    if (shows[SHOWS_TRITON])
        return CAUSE_TRITON_LACKS_GPU;
    /* nvcc chose its own default architecture, so the ptxas is another release's. */
    return shows[SHOWS_COMPILER_TEST] ? CAUSE_MIXED_TOOLKIT : id;
}

struct list root_causes(const struct log *log)
{
    struct list roots = {0};
    if (log_ends_well(log))
        return roots;
    struct list all = {0};
    for (enum cause_id id = 0; id < CAUSE_COUNT; id++) {
        struct cause *cause = cause_shown(log, id);
        if (cause)
            cause->id = in_circumstances(cause);
        list_add(&all, cause);
    }
    FOR_EACH (const struct cause, cause, all)
        if (is_root(cause, all))
            list_add(&roots, cause);
    list_sort(&roots, by_line);
    return roots;
}

/* Holding a cause against this machine */

struct plan *plan_anew(const struct plan *plan)
{
    struct plan *new = KEEP(struct plan, .request = plan->request,
                            .invocation.program = plan->invocation.program, .survey = plan->survey);
    list_extend(&new->invocation.options, plan->invocation.options);
    return new;
}

struct list all_findings(struct machine *machine)
{
    if (!machine->findings) {
        struct list findings = plan_findings(machine->plan);
        list_add(&findings, needs_settings(machine->plan, findings));
        machine->findings = keep(&findings, sizeof findings);
    }
    return *machine->findings;
}

const struct finding *machine_finding(struct machine *machine, const char *const codes[])
{
    for (; *codes; codes++)
        FOR_EACH (const struct finding, finding, all_findings(machine))
            if (equal(finding->kind->code, *codes))
                return finding;
    return NULL;
}

void confirm(struct cause *cause, const char *message, const struct fix *fix)
{
    cause->confirmed = true;
    cause->message = message;
    cause->fix = fix;
    cause->is_fixed_by_run = false;
}

void add_to_message(struct cause *cause, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    cause->message = format("%s %s", cause->message, format_arguments(pattern, arguments));
    va_end(arguments);
}

bool confirm_by(struct cause *cause, const struct finding *finding)
{
    if (!finding)
        return false;
    cause->code = finding->kind->code;
    cause->message = finding->message;
    cause->confirmed = true;
    if (finding->fix) {
        cause->fix = finding->fix;
        cause->is_fixed_by_run = finding->kind->fixed_by && lasts_for_one_shell(finding->fix);
    }
    return true;
}

void fix_with_run(struct cause *cause, const struct machine *machine, const struct plan *plan)
{
    cause->fix = fix_by_settings(&plan->invocation);
    cause->is_fixed_by_run =
        plan->invocation.options.count == machine->plan->invocation.options.count;
}
