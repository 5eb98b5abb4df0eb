/* The parts of the toolkit and the libraries beside it: their files, and who packages them. */
#pragma once

#include "base/list.h"

enum component_role {
    ROLE_CORE,     /* it must be of the toolkit's own release, and never comes from other wheels */
    ROLE_TOOL,     /* numbered like the toolkit */
    ROLE_LIBRARY,  /* it has version numbers of its own */
    ROLE_SEPARATE, /* no part of a toolkit: its packages are named for the major version alone */
};

/* apt and dnf mean NVIDIA's repository, whose names end in the release, as -12-8. pip's end in
 * -cu11 or -cu12, and from CUDA 13 in nothing. A conda name ending in "_" takes the platform. */
struct component {
    enum component_role role;
    int from, to; /* releases, inclusive; 0 is open */
    const char *conda, *apt, *dnf, *pip;
    const char *extra;     /* its name in pip's cuda-toolkit[...], from CUDA 13 */
    const char *files[40]; /* patterns for its headers, libraries and programs */
    /* Wider ones, for files that are known to be CUDA's. Projects give their own such names too. */
    const char *wider[12];
};

/* By a file's name, or a header's path below include/. NULL where it is not known. */
const struct component *component_with(const char *file, int release);

struct list all_components(void);
/* Whether a package of conda's or pip's has the version of the toolkit that it belongs to. */
bool follows_toolkit_version(const char *package);
/* A file of some component, or one of the toolkit's other programs. */
bool is_toolkit_file(const char *name, int release);
/* By a shared library's name. */
bool is_driver_library(const char *name);
