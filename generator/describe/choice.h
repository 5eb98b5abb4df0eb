/* What was chosen for builds. It names only this machine's own files, and never changes.
 * describe/description.h lays it out under a prefix. */
#pragma once

#include "choose/architectures.h"
#include "choose/libraries.h"
#include "describe/assembly.h"
#include "describe/values.h"
#include "formats/linker_wrapper.h"
#include "survey/lazy_loader.h"

/* The files of the chosen toolkit, as far as a folder of ours must lead to them. */
struct toolkit_parts {
    /* For the toolkit, the target and the Python environment that may add libraries. It does not
     * depend on which packages are installed, so build trees can keep a path that holds it. */
    const char *key;
    /* Tells apart two environments that have one key, as they do in two containers. */
    const char *identity;
    /* Links in the layout of NVIDIA's installer, with no path yet; NULL where none are needed. */
    const struct entry *assembly;
    const char *assembled_files; /* the folder in it with CUDA's own include and lib */
    bool needs_assembled_nvcc;
    /* NULL where programs need no run-time path, or can be given none. */
    const struct linker_wrapper *linker;
};

struct lazy_recipe {
    struct survey *survey;
    const struct lazy_loader *loader;
};

struct choice {
    const char *values[VALUE_COUNT]; /* empty where only a file of ours would serve */

    int version;
    enum link_kind link;
    struct architectures architectures;
    enum build_for build_for;
    bool is_packaged;
    const struct platform *platform;
    const struct processor *processor;
    struct list named_parts; /* of the toolkit, which another shell may not name */
    struct list includes;
    const char *from_wheels;      /* what the wheels provide, in words; or NULL */
    unsigned long long nvcc_size; /* while it stays, nvcc need not be asked its version again */

    struct list options; /* the words that asked for it */
    struct list nodes;   /* from --for */

    /* These are not stored, since packages come and go. */
    struct toolkit_parts parts;
    const char *sysroot;        /* which other tools will put before our paths; or NULL */
    const char *driver_runpath; /* where programs must be led to the driver; or NULL */
    struct stub_recipe stub;    /* where one is made */
    struct lazy_recipe lazy;    /* where the link is lazy */
    struct list libraries;      /* of struct toolkit_library */
    /* What -lnvidia-ml finds: the driver's library, or else this entry for a stub, or else nothing.
     */
    const char *real_nvml;
    const struct entry *nvml_stub;
};

const struct choice *make_choice(struct plan *plan);
/* A stored choice, with the parts that its toolkit has today. The plan must have adopted that. */
const struct choice *read_choice(struct plan *plan, const struct choice *stored);
/* Accepts NULL. */
struct toolkit_parts toolkit_parts(struct plan *plan, const struct toolkit *toolkit);

bool links_stub(const struct choice *choice);
/* A value that some pkg-config would give back changed, or NULL. */
const char *value_unfit_for_pc(const struct choice *choice);
