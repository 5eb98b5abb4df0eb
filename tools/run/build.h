/* The build that `run` is to start. */
#pragma once

#include "base/list.h"
#include "common/builds.h"

/* What the command, and the folder that it starts in, say of it */

/* The tools that set up a build folder, which keeps the flags that they are given. */
enum setup_tool { SETUP_NONE, SETUP_CMAKE, SETUP_MESON, SETUP_CONFIGURE };

struct build_command {
    struct list words;
    bool uses[TOOL_COUNT];
    enum setup_tool sets_up;    /* only where that is all that the command does */
    bool builds_python_package; /* or installs one */
    bool builds_own_wheel;      /* of a project in a folder, to hand on */
    bool starts_python;
};

/* `env` has no words. */
struct build_command survey_build_command(struct list words);

/* What an earlier configure has left in a build folder */

struct build_tree {
    const char *folder;
    const char *nvcc;         /* as CMake has cached it, or NULL */
    const char *description;  /* the prefix of one whose flags it has cached, or NULL */
    const char *anew;         /* the option that makes it forget */
    bool is_configured_again; /* by the command, which otherwise only builds in it */
};

/* The tree that this command would configure again, or build in. Its folder is NULL where there is
 * none. */
struct build_tree survey_build_tree(struct list command);
