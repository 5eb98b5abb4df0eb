/* A choice, laid out under a prefix: the values as builds get them, and the folders of our own that
 * they name. */
#pragma once

#include "describe/choice.h"

/* Its files below a prefix. */
#define DESCRIPTION_FILE OWN_FOLDER "/description"
#define PC_FOLDER "lib/pkgconfig"
#define PC_FILE PC_FOLDER "/cuda-driver.pc"
#define CMAKE_FOLDER "lib/cmake/CUDADriver"
#define FIND_MODULE CMAKE_FOLDER "/FindCUDADriver.cmake"
#define MESON_FILE "share/meson/native/cuda-driver.ini"
#define CLANGD_FILE "share/cuda-driver/clangd.yaml"

/* Where our own folders go. */
struct place {
    const char *prefix;
    const char *key;       /* names those that belong to the toolkit; NULL where there is none */
    const char *cuda_home; /* the assembled toolkit, where that is written elsewhere; or NULL */
};

struct description {
    const struct choice *choice;
    struct place place;
    const char *values[VALUE_COUNT];
    const char *id; /* a mark that all the files of one description share */

    /* Of struct entry, relative to the prefix. A description that was read back has none. */
    struct list folders;
    bool is_under_run; /* so the linker's wrapper gives programs their run-time path */
};
