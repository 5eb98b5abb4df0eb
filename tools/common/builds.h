/* The environment variables by which other builds find CUDA: who reads each, and what it holds. */
#pragma once

#include "choose/plan.h"
#include "formats/arch_list.h"
#include "tables/platforms.h"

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
    bool forward_slashes;            /* on every platform */
    const struct platform *platform; /* NULL for all */
    enum build_tool tool;
};

/* Of struct build_variable: all of a platform's, and those by which a user states a choice. */
struct list build_variables(const struct platform *platform);
struct list toolkit_variables(void);
struct list architecture_variables(void);

/* The user's architectures in that variable, as its readers spell them. NULL where it states none,
 * or they understand it already. */
const char *respelled(struct plan *plan, const struct build_variable *variable);

/* Adds to `contents`, which is indexed by enum content, the strings that make builds use this C++
 * compiler in place of the refused ones. */
void add_compiler_contents(struct plan *plan, const char *path, struct list contents[]);
