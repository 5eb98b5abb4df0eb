/* What pip, conda, apt, dnf and environment modules could install here, and how each is called. */
#pragma once

#include "survey/toolkit.h"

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
