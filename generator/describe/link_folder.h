/* The folder of our own in which builds find -lcuda and -lnvidia-ml, and the other paths that the
 * flags of a description name. */
#pragma once

#include "describe/description.h"

/* Adds it to the description's folders, and sets the values that lie in it. */
void lay_out_link_folder(struct description *description);
const struct entry *link_folder(const struct description *description);

/* The file in libdir that -lcuda finds. */
const char *link_file(const struct description *description);
/* A linker script that leads to the same. */
const char *script_file(const struct description *description);
/* The same for -lnvidia-ml, where that finds anything. */
const char *nvml_script_file(const struct description *description);

/* pkg-config puts the sysroot before each path in the flags, and ld does so in a script that lies
 * inside it. This spelling starts by climbing out, and so names one file with that or without. */
const char *past_sysroot(const struct choice *choice, const char *path);
/* The -I folders, with a plainly named link standing in for an awkward path. */
struct list flag_includes(const struct description *description);

/* Where builds find one of the toolkit's other libraries. */
struct library_folders {
    struct list includes;
    const char *includedir; /* one that holds all its headers, where there is such a one */
    const char *libdir;
    const char *file;    /* the library itself, or a linker script for it */
    const char *runpath; /* NULL where a program needs none from the flags */
};

struct library_folders folders_of(const struct description *description,
                                  const struct toolkit_library *library);
/* One folder with all the toolkit's headers, or else that of cuda.h. */
const char *whole_includedir(const struct description *description);
