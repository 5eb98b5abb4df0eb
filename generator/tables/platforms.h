/* What CUDA is like on each operating system. The program reaches a row through the survey's
 * options, so a test on Linux can describe a Windows machine. Each list ends in NULL. */
#pragma once

#include "formats/script.h"

enum loader_kind {
    LOADER_ELF,     /* ld.so searches for libcuda.so.1, and a program can have a RUNPATH */
    LOADER_WINDOWS, /* the driver is a DLL in the system folder, and other DLLs are on PATH */
};

enum compiler_family { COMPILERS_GNU, COMPILERS_MSVC };

struct platform {
    const char *name;
    enum shell shell; /* the one that people paste into */
    enum loader_kind loader;
    enum compiler_family compilers;
    bool has_linux_folders; /* /usr for libraries, and /proc and /sys for the kernel */

    /* The file that -lcuda finds, where that is never the driver itself; or NULL. */
    const char *import_library;
    const char *stub_label; /* in reports */

    /* Where we write without --prefix, in order. {user} stands for the user's number. */
    const char *cache_places[5];
    const char *data_places[3]; /* come first for what a built program may name */
    bool tells_owners;          /* of every folder. Windows does not, outside the user's profile */

    /* The toolkit */
    const char *const *usual_toolkit_places, *const *other_toolkit_places;
    const char *places_in_words;
    const char *versioned_variable;  /* the start of a name such as CUDA_PATH_V12_4, or NULL */
    const char *library_folders[4];  /* below its root, the installer's own first */
    const char *library_patterns[3]; /* for names that are not of the form libNAME.so */
    const char *stub;                /* below its root, in the installer's layout */
    bool has_targets;                /* targets/<target>/ and lib64 */
    const char *nvcc_profile, *cccl_profile; /* for an assembled toolkit: see describe/assembly.c */
    const char *install_advice;              /* {version} stands for the release */

    /* Python, below the prefix of an environment */
    const char *pythons[3]; /* the first that exists counts, and else the last */
    const char *python_command, *pip;
    const char *const *sites, *const *system_sites; /* {python} stands for python3.12 */
    int python_depth, site_depth; /* how many folders down the interpreter and site-packages are */

    /* conda */
    const char *conda_folder;       /* the toolkit's root inside an environment, or NULL */
    const char *conda_platform;     /* NULL where it is the processor's */
    const char *conda_stub_package; /* NULL where the runtime's package has the stub */
};

extern const struct platform linux_platform, windows_platform;

/* NULL where there is no such row. */
const struct platform *platform_named(const char *name);
/* The name by which tables/components.h knows a file: libcudart.so for cudart64_12.dll. */
const char *component_file_name(const struct platform *platform, const char *name);

/* Where Linux keeps drivers and compilers. Each table ends in an empty row. A place
 * starts with "/" or a $VARIABLE, and may hold wildcards, {multiarch} and {processor}. */

struct driver_place {
    const char *place, *origin;
};

extern const struct driver_place driver_places[];
#define NIXOS_DRIVER_FOLDER "/run/opengl-driver/lib"
/* Compilers that distributions install off the PATH. */
extern const char *const compiler_places[];
/* Patterns for a path in the environment of an isolated Python build, which goes when that ends. */
extern const char *const isolated_build_places[];
