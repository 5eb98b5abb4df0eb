/* What the user asked for, and the choices made so far. Each is made when first needed. */
#pragma once

#include "base/version.h"
#include "formats/arch_list.h"

enum link_kind { LINK_ANY, LINK_DRIVER, LINK_STUB, LINK_LAZY, LINK_GENERATED_STUB };

enum need { NEED_HEADERS, NEED_NVCC, NEED_DRIVER, NEED_GPU, NEED_COUNT };

/* Whom the build is for. Only the first uses this machine's driver and GPUs. */
enum build_for { FOR_THIS_MACHINE, FOR_NODES, FOR_ANY_MACHINE };

struct request {
    const char *toolkit;
    struct list toolkit_parts; /* those that a written description has for it */
    const char *cuda_text;
    struct release_range cuda;
    bool match_torch;
    struct list headers;
    struct list libraries; /* of struct library_row. Their headers are among those above */
    bool required[NEED_COUNT];
    enum link_kind link;
    const struct arch_request *arch;
    enum build_for build_for;
    /* What is built may name no folder of this machine. --for alone does not say so. */
    bool portable;
    struct list nodes; /* of struct node, from --for */
    /* The root of the toolkit that an earlier `env` has named to this shell, or NULL. */
    const char *toolkit_in_use;
};

/* How this program was called, for fixes that call it again. */
struct invocation {
    const char *program; /* it may not be on PATH */
    struct list options; /* those that made the request, as --name=value */
};

struct plan {
    struct request request;
    struct invocation invocation;
    struct survey *survey;
    /* Remembered choices, which only the files of choose/ read. Ask plan_driver() and its like. */
    struct driver_choice *driver;
    struct list *gpus, *usable_gpus;
    struct toolkit_choice *toolkit;
    struct torch *torch;
    struct link *link;
    struct architectures *architectures;
    struct host_compiler *host_compiler;
};
