#include "tables/platforms.h"

#include "base/paths.h"

#include <stddef.h>

static const char *const linux_usual_places[] = {"/usr/local/cuda", "/opt/cuda", "/usr", NULL};

static const char *const linux_other_places[] = {
    "/usr/local/cuda-*",
    "/opt/cuda-*",
    "/opt/cuda/#*",
    "/opt/nvidia/hpc_sdk/Linux_{processor}/*/cuda/#*",
    "$NVHPC_ROOT/cuda/#*",
    "$EBROOTCUDA", /* EasyBuild's modules */
    "$SPACK_ROOT/opt/spack/*/cuda-#*",
    "$SPACK_ROOT/opt/spack/*/*/cuda-#*",
    NULL,
};

static const char *const linux_sites[] = {"lib/{python}/site-packages",
                                          "lib64/{python}/site-packages", NULL};

/* Distributions keep pip's packages apart from their own, and put them first. */
static const char *const linux_system_sites[] = {
    "local/lib/{python}/dist-packages", "local/lib64/{python}/site-packages",
    "local/lib/{python}/site-packages", "lib/python3/dist-packages",
    "lib/{python}/dist-packages",       NULL,
};

const struct platform linux_platform = {
    .name = "linux",
    .shell = SHELL_SH,
    .loader = LOADER_ELF,
    .compilers = COMPILERS_GNU,
    .has_linux_folders = true,
    .stub_label = "Stub",
    .data_places = {"$XDG_DATA_HOME/cuda-driver-config", "$HOME/.local/share/cuda-driver-config"},
    .cache_places = {"$XDG_CACHE_HOME/cuda-driver-config", "$HOME/.cache/cuda-driver-config",
                     "$TMPDIR/cuda-driver-config-{user}", "/tmp/cuda-driver-config-{user}"},
    .tells_owners = true,

    .usual_toolkit_places = linux_usual_places,
    .other_toolkit_places = linux_other_places,
    .places_in_words = "/usr/local/cuda*, /opt/cuda*, /usr, the HPC SDK",
    .library_folders = {"lib", "lib64"},
    .stub = "lib/stubs/libcuda.so",
    .has_targets = true,
    .nvcc_profile =
        "TOP = $(_HERE_)/..\n"
        "CICC_PATH = {cicc}\n"
        "NVVMIR_LIBRARY_DIR = $(TOP)/nvvm/libdevice\n"
        "PATH += $(CICC_PATH):$(_HERE_):{path}\n"
        "INCLUDES += \"-I$(TOP)/{target}include\" $(_SPACE_)\n"
        "{cccl}"
        "LIBRARIES =+ $(_SPACE_) \"-L$(TOP)/{target}lib/stubs\" \"-L$(TOP)/{target}lib\"\n",
    .cccl_profile = "SYSTEM_INCLUDES += \"-isystem\" \"$(TOP)/{target}include/cccl\" $(_SPACE_)\n",
    .install_advice =
        "Get the runfile of CUDA {version} from https://developer.nvidia.com/cuda-toolkit-archive, "
        "run it with --toolkit --toolkitpath=$HOME/cuda-{version} (no root needed), and {name} "
        "that folder.",

    .pythons = {"bin/python"},
    .python_command = "python3",
    .pip = "bin/pip",
    .sites = linux_sites,
    .system_sites = linux_system_sites,
    .python_depth = 2,
    .site_depth = 3,

    .conda_stub_package = "cuda-driver-dev",
};

static const char *const nowhere[] = {NULL};
static const char *const windows_places[] = {"$ProgramFiles/NVIDIA GPU Computing Toolkit/CUDA/v#*",
                                             NULL};
static const char *const windows_sites[] = {"Lib/site-packages", NULL};

const struct platform windows_platform = {
    .name = "windows",
    .shell = SHELL_POWERSHELL,
    .loader = LOADER_WINDOWS,
    .compilers = COMPILERS_MSVC,
    .import_library = "cuda.lib",
    .stub_label = "Import lib",
    .cache_places = {"$LOCALAPPDATA/cuda-driver-config", "$TEMP/cuda-driver-config"},

    .usual_toolkit_places = nowhere,
    .other_toolkit_places = windows_places,
    .places_in_words = "NVIDIA's folder in Program Files",
    .versioned_variable = "CUDA_PATH_V",
    .library_folders = {"lib/x64", "lib", "lib64"},
    .library_patterns = {"*.lib", "*.dll"},
    .stub = "lib/x64/cuda.lib",
    .nvcc_profile = "TOP = $(_HERE_)/..\n"
                    "CICC_PATH = {cicc}\n"
                    "NVVMIR_LIBRARY_DIR = $(TOP)/nvvm/libdevice\n"
                    "PATH += $(CICC_PATH);$(_HERE_);\n"
                    "INCLUDES += \"-I$(TOP)/include\" {cccl}$(_SPACE_)\n"
                    "LIBRARIES =+ $(_SPACE_) \"/LIBPATH:$(TOP)/lib/$(_WIN_PLATFORM_)\"\n",
    .cccl_profile = "\"-I$(TOP)/include/cccl\" ",
    .install_advice =
        "Install CUDA {version} from https://developer.nvidia.com/cuda-toolkit-archive, and open a "
        "new terminal. It can stand beside other versions.",

    .pythons = {"python.exe", "Scripts/python.exe"},
    .python_command = "python",
    .pip = "Scripts/pip.exe",
    .sites = windows_sites,
    .system_sites = nowhere,
    .python_depth = 1,
    .site_depth = 2,

    .conda_folder = "Library",
    .conda_platform = "win-64",
};

const struct platform *platform_named(const char *name)
{
    FOR_EACH (const struct platform, platform, LIST(&linux_platform, &windows_platform))
        if (equal(platform->name, name))
            return platform;
    return NULL;
}

const char *component_file_name(const struct platform *platform, const char *name)
{
    if (matches_any(name, platform->library_patterns))
        return format("lib%s.so", before(name, "6."));
    return program_name(name);
}

/* Where Linux keeps drivers, libraries and compilers */

const struct driver_place driver_places[] = {
    {"/usr/lib/{multiarch}", "a system folder"},
    {"/usr/lib64", "a system folder"},
    {"/usr/lib", "a system folder"},
    {"/usr/local/lib", "a system folder"},
    {"/usr/local/lib64", "a system folder"},
    {"/usr/lib/wsl/lib", "WSL2"},
    {"/usr/lib/wsl/drivers/nv*", "WSL2"},
    {"/usr/lib64-nvidia", "Colab"},
    {"/usr/local/nvidia/lib64", "Kaggle and GKE"},
    {"/usr/local/nvidia/lib", "Kaggle and GKE"},
    {"/home/kubernetes/bin/nvidia/lib64", "a GKE node"},
    {"/var/lib/nvidia/lib64", "Container-Optimized OS"},
    {"/run/nvidia/driver/usr/lib/{multiarch}", "the GPU Operator"},
    {"/run/nvidia/driver/usr/lib64", "the GPU Operator"},
    {"/.singularity.d/libs", "Apptainer"},
    {NIXOS_DRIVER_FOLDER, "NixOS"},
    {"/usr/lib/{multiarch}/nvidia/current", "Debian's alternatives"},
    {"/usr/lib64/nvidia", "RHEL"},
    {"/usr/lib/{multiarch}/nvidia", "Jetson"},
    {"/usr/lib/{multiarch}/tegra", "Jetson"},
    {"/opt/nvidia/l4t-gpu-libs/*", "Jetson"},
    {"/usr/local/cuda*/compat", "cuda-compat"},
    {"/usr/local/cuda*/compat_orin", "cuda-compat"},
    {"/usr/local/cuda/compat/lib.real", "cuda-compat"},
    {"$CUDA_HOME/compat", "cuda-compat"},
    {"$CONDA_PREFIX/cuda-compat", "cuda-compat"},
    {0},
};

const char *const compiler_places[] = {"/opt/rh/*toolset-*/root/usr/bin", "/usr/lib/llvm-*/bin",
                                       NULL};

const char *const isolated_build_places[] = {
    "*/*build-env-*/*", /* pip, build and PDM */
    "*/builds-v#*/*",   /* uv */
    /* Poetry, in a folder of Python's tempfile. The backslash keeps C from reading a trigraph. */
    "*/tmp/tmp???????\?/.venv/*",
    NULL,
};
