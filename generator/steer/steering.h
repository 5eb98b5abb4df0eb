/* What `env` and `run` must allow for in this shell, so as to break no build that works now. */
#pragma once

#include "describe/description.h"

struct steering {
    bool name_toolkit;       /* false where that would take an nvcc away from builds */
    bool nvcc_is_first;      /* on PATH already */
    bool shares_bin;         /* the folder of nvcc holds other programs */
    bool other_on_cpath;     /* CPATH, which outranks C_INCLUDE_PATH, leads to another cuda.h */
    struct list compiler;    /* of struct variable, where nvcc refuses the default one */
    bool name_architectures; /* false for a guess, or a list that would stop nvcc */
    bool override_architectures;
    struct list headers; /* of struct named_file: what compilers must be led to */
    /* To repair loading, a folder for LD_LIBRARY_PATH, or else the files to link into a new one. */
    const char *load_folder;
    struct list load_links; /* of struct named_file */
};

struct steering plan_steering(struct plan *plan, const struct description *description);
/* Without those whose cause the settings take away. */
struct list findings_left(struct list findings, const struct steering *steering);
