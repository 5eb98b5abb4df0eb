/* How the driver is found: every libcuda on the machine, whether or not the loader can see it.
 * choose/driver.h picks among them. */
#pragma once

#include "base/list.h"
#include "survey/loader.h"

/* One file that goes by the name of libcuda, judged by its content */

#define SONAME "libcuda.so.1"
#define LINK_NAME "libcuda.so"

enum library_kind {
    LIBRARY_DRIVER,
    LIBRARY_COMPAT, /* a driver in a cuda-compat folder */
    LIBRARY_STUB,
    LIBRARY_FOREIGN, /* for another processor */
    LIBRARY_BROKEN,
};

struct library {
    const char *path;     /* the name that it was asked for by */
    const char *file;     /* where that leads; NULL for a dangling link */
    const char *identity; /* equal for all the names of one file */
    const char *origin;   /* in survey_libraries(): why that place was searched */
    enum library_kind kind;
    const char *problem;         /* completes "it is ...", for a foreign or broken one */
    bool forbidden;              /* this user may not read it, so it may well be sound */
    const char *version;         /* from the file's name */
    int cuda;                    /* from NVIDIA's note, as is the next */
    struct list kernel_branches; /* the kernel modules that it accepts in the role of cuda-compat */
    bool own;                    /* this user's file */
};

/* NULL where nothing has this name, or a linker script that serves for linking. */
const struct library *library_at(struct survey *survey, const char *path);
/* The file that a linker script under this name leads to; NULL where it is no such script. */
const char *library_named_by_script(const char *path);
/* The paths in a folder that are libcuda.so with or without a version: no backup copies.
 * The name that outlives upgrades comes first. */
struct list library_names_in(const char *folder);
bool is_driver(const struct library *library);

/* Which one the loader gives a program that has no RPATH or RUNPATH */

struct driver_load {
    const struct library *library;
    const char *path;
    enum load_step step;
};

struct driver_load loader_find(struct survey *survey, const char *name, const char *library_path);

/* What /etc/ld.so.conf and the files that it includes list */

struct registered_folder {
    const char *folder, *as_written, *file;
};

/* The folders that ldconfig would put in the cache now, and the file that names each. */
struct list registered_folders(void);

/* All that are on the machine */

/* Of struct library, in the loader's order and then that of the known places. */
struct list survey_libraries(struct survey *survey);

/* What goes with a driver */

/* A library that it needs and the loader would not find, or NULL. This accepts any library. */
const char *driver_lacks(struct survey *survey, const struct library *driver);
