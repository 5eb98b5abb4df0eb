/* The packages of CUDA that pip and conda have installed. */
#pragma once

#include "survey/survey.h"
#include "survey/toolkit.h"

struct package {
    const char *name, *version;
};

/* Of struct package: those that are numbered like a toolkit. */
struct list conda_packages(const char *prefix);
struct list wheel_packages(const char *site);
struct list toolkit_packages(const struct toolkit *toolkit);
/* The release of NVRTC's wheel for this major version of CUDA; 0 for none. Accepts a NULL site. */
int nvrtc_wheel_release(const char *site, int major);

/* The prefix of the environment that pip or conda put it in; NULL for any other toolkit. */
const char *toolkit_environment(const struct survey *survey, const struct toolkit *toolkit);
