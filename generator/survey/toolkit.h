/* One installation of the CUDA toolkit. It is a set of folders, each with its own include/, lib/ or
 * bin/. One of them has a cuda.h for the target, and most often there is no other. */
#pragma once

#include "base/list.h"
#include "formats/headers.h"
#include "survey/survey.h"

enum layout { LAYOUT_PLAIN, LAYOUT_CONDA, LAYOUT_WHEELS, LAYOUT_DISTRIBUTION };

struct toolkit {
    const char *root; /* the folder with cuda.h below it */
    /* The others: Nix's packages, the wheels of CUDA 11 and 12, a recipe's other prefix, or the HPC
     * SDK's maths libraries. */
    struct list parts;
    const char *includedir; /* holds cuda.h */
    int version;            /* of cuda.h */
    enum layout layout;
    const char *nvcc;            /* one that runs on this machine, or NULL */
    const char *conda_prefix;    /* of the environment that holds it, or NULL */
    struct toolkit_cache *cache; /* what has been asked of it; NULL for one that is only imagined */
};

struct toolkit_cache {
    struct list *includes, *packages;
    struct wheel_libraries *wheel_libraries;
    const struct compiler_limits *limits;
    const struct lazy_loader *lazy_loader;
    struct table objections;             /* of nvcc, by host compiler */
    const char *version, *architectures; /* as nvcc prints them */
};

/* NULL where `root`, which has no links in it, holds no toolkit. It has the parts that its layout
 * keeps beside it. */
const struct toolkit *toolkit_at(struct survey *survey, const char *root);
const struct toolkit *toolkit_with_parts(const struct survey *survey, const struct toolkit *toolkit,
                                         struct list parts);
/* Whether a folder is a package of its own, with no cuda.h, that has a file of the toolkit's which
 * its root lacks. */
bool is_missing_part(struct survey *survey, const struct toolkit *toolkit, const char *folder);
/* A recipe's host and build prefixes, which together are one toolkit. Either may be NULL. */
const struct toolkit *toolkit_of_recipe(struct survey *survey, const char *host, const char *build);

/* The folders in which its parts have their include/ and lib/ for the target. */
struct list part_folders(struct survey *survey, const struct toolkit *toolkit);
/* The folders of single wheels beside nvidia/cu13 or nvidia/cuda_runtime. */
struct list wheels_beside(const char *root);
/* Its lib or lib64, or NULL. */
const char *library_folder_in(const struct platform *platform, const char *folder);
/* Every folder that a compiler needs with -I, starting with includedir. */
struct list toolkit_includes(struct survey *survey, const struct toolkit *toolkit);
/* Each is NULL where the toolkit has no such file. */
const char *toolkit_header(struct survey *survey, const struct toolkit *toolkit, const char *name);
const char *toolkit_stub(struct survey *survey, const struct toolkit *toolkit);
/* CUDA_VERSION of the cuda.h in this folder, or 0. */
int header_version_in(const char *includedir);
/* CUDART_VERSION of its cuda_runtime_api.h, or 0. */
int toolkit_runtime_version(const struct toolkit *toolkit);
/* The header that nvcc includes first, or NULL. */
const char *toolkit_host_config(struct survey *survey, const struct toolkit *toolkit);
/* The compilers that nvcc accepts, by that header or else by the table of releases. */
struct compiler_limits toolkit_compiler_limits(struct survey *survey,
                                               const struct toolkit *toolkit);
/* Of struct named_file: what is in a folder of a toolkit. Accepts NULL. */
struct list toolkit_files(struct survey *survey, const char *folder);

/* What a stub must offer: the functions of cuda.h and its companions in a folder */

struct list driver_api_symbols(const char *includedir);
bool declares_driver_api(const char *includedir);
/* Changes when those headers do, and is quick to get. */
const char *driver_api_mark(const char *includedir);
