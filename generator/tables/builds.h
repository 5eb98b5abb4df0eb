/* What other builds read in order to find CUDA. */
#pragma once

#include "formats/arch_list.h"
#include "tables/platforms.h"

/* The environment variables: who reads each, and what it holds */

enum content {
    HOLDS_PKG_CONFIG_FOLDER,
    HOLDS_DESCRIPTION_PREFIX,
    HOLDS_LINK_FOLDER,
    HOLDS_LIBRARY_FOLDER,
    HOLDS_TOOLKIT_MARK,
    HOLDS_LINKER_FOLDER,
    HOLDS_LINKER_FLAGS,
    HOLDS_USE_OF_SDK,
    HOLDS_LINK_FOLDER_FOR_CMAKE,
    HOLDS_LINK_FOLDER_FOR_TRITON,
    HOLDS_PTXAS,
    HOLDS_PTXAS_FOR_BLACKWELL,
    HOLDS_LOADER_FOLDERS,
    HOLDS_PRELOADED_LIBRARIES,
    HOLDS_TOOLKIT,
    HOLDS_TOOLKIT_FOR_JAX,
    HOLDS_TOOLKIT_FOR_PYTORCH,
    HOLDS_TARGET_HEADERS,
    HOLDS_NVCC,
    HOLDS_PROGRAM_FOLDERS,
    HOLDS_DLL_FOLDERS,
    HOLDS_HEADER_FOLDER,
    HOLDS_OVERRIDING_HEADER_FOLDER,
    HOLDS_ARCHITECTURES,
    /* For the build of a PyTorch extension. */
    HOLDS_FORCING,
    HOLDS_WRAPPER_FOLDER,
    HOLDS_WRAPPER_FILE,
    HOLDS_WRAPPED_CXX,
    HOLDS_WRAPPED_NVCC,
    /* Where nvcc refuses the host compiler that builds would use. */
    HOLDS_HOST_COMPILER,
    HOLDS_HOST_COMPILER_FOLDER,
    HOLDS_FIRST_NVCC_FLAGS,
    HOLDS_LAST_NVCC_FLAGS,
    HOLDS_C_COMPILER,
    HOLDS_CXX_COMPILER,
    CONTENT_COUNT,
};

/* What becomes of a value that the user has set. */
enum placing {
    REPLACE,
    UNLESS_SET,
    UNLESS_WRAPPER, /* a command such as "ccache nvcc" stays */
    FIRST,          /* in a search path */
    LAST,
    LAST_UNLESS_HIDDEN, /* first where the user's folders lead to another toolkit's files */
    AFTER_FLAGS,
};

/* Some variables mean something else to other builds, and are set only for their own. */
enum build_tool { ANY_TOOL, TOOL_MESON, TOOL_CARGO, TOOL_COUNT };

struct build_variable {
    const char *name; /* {version} stands for 12_4 */
    const char *readers;
    enum content content;
    enum placing placing;
    enum arch_spelling spelling;
    bool states_choice;              /* we read it too. The first row that is set counts */
    bool forward_slashes;            /* on every platform */
    const struct platform *platform; /* NULL for all */
    enum build_tool tool;
};

/* Of struct build_variable: all of a platform's, and those by which a user states a choice. */
struct list build_variables(const struct platform *platform);
struct list toolkit_variables(void);
struct list architecture_variables(void);

/* How each common kind of build searches by itself, and what it prints when it finds nothing */

enum consumer_id {
    CONSUMER_PYTORCH,
    CONSUMER_CMAKE,
    CONSUMER_NVCC,
    CONSUMER_CC,
    CONSUMER_CUDARC,
    CONSUMER_BINDGEN_CUDA,
    CONSUMER_TRITON,
    CONSUMER_COUNT
};

/* What it takes from the place where its search ends. */
enum consumer_takes {
    TAKES_NVCC,         /* which then finds the rest */
    TAKES_ROOT,         /* bin/nvcc, include and lib64, from the first place that is named at all */
    TAKES_FIRST_HEADER, /* include/cuda.h, from the first place that has one */
    TAKES_COMPILERS_HEADER, /* the cuda.h that the C compiler finds, which is asked */
    TAKES_DRIVER,           /* from the loader's cache. It brings its own toolkit */
};

/* A place is "$VARIABLE", an absolute folder, or this, for the first nvcc on PATH. */
#define NVCC_ON_PATH "nvcc"

struct consumer {
    const char *name;
    enum consumer_takes takes;
    const char *places[8]; /* in order, and ending in NULL */
    const char *failure;
    const char *other_failure; /* what it prints on some machines instead, or NULL */
    const char *program;       /* without this on PATH, the user makes no such builds; or NULL */
};

extern const struct consumer consumers[CONSUMER_COUNT];
