/* What package managers have installed, and what they could install. */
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
/* Whether it has the wheel of that name in a version whose nvcc compiles nothing. */
bool has_broken_wheel(const struct toolkit *toolkit, const char *name);

enum system_manager { SYSTEM_UNKNOWN, SYSTEM_APT, SYSTEM_DNF };

enum system_manager survey_system_manager(void);
/* Whether that manager has the package installed, or on its lists. */
bool system_offers(const char *package);
/* The name to call conda by; NULL where there is no sign of it. */
const char *survey_conda(struct survey *survey);
/* Its path; NULL where it cannot be found. */
const char *survey_conda_program(struct survey *survey);
/* The prefix of the environment that pip or conda put it in; NULL for any other toolkit. */
const char *toolkit_environment(const struct survey *survey, const struct toolkit *toolkit);
/* Whether the Python on PATH can put a pip into a virtualenv. Debian packages that part apart. */
bool python_has_ensurepip(struct survey *survey);
/* Whether the current folder is in a project of uv's that requires PyTorch. */
bool uv_project_needs_torch(void);
/* The words that start "pip install" for the environment at a prefix. */
struct list pip_install_words(struct survey *survey, const char *prefix);

/* The name by which pip knows the package that installed a file in site-packages; or NULL. */
const char *package_owning(const char *path);

/* The toolkits that a cluster offers as environment modules */

struct module {
    const char *name; /* "cuda/12.4.1" */
    int release;      /* 0 where its name does not say */
    bool is_loaded;
};

/* Of struct module: those in the folders of MODULEPATH, the oldest first. */
struct list survey_cuda_modules(const struct survey *survey);
