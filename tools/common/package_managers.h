/* What pip, conda, apt, dnf and environment modules have installed or could install here, and how
 * each is called. */
#pragma once

#include "survey/toolkit.h"

enum system_manager { SYSTEM_UNKNOWN, SYSTEM_APT, SYSTEM_DNF };

enum system_manager survey_system_manager(void);

/* Whether apt, Python or a compiler may be started to make a fix exact. */
bool may_ask_for_fixes(const struct survey *survey);

/* Those of the packages that are installed, or that apt-cache lists. */
struct list known_to_apt(struct survey *survey, struct list packages);
/* Whether apt or dnf has these packages of NVIDIA's. Where apt-cache is not asked, and for dnf, it
 * goes by whether that repository is set up. */
bool nvidias_repository_has(struct survey *survey, struct list packages);
/* The name to call conda by; NULL where there is no sign of it. */
const char *survey_conda(struct survey *survey);
/* Its path; NULL where it cannot be found. */
const char *survey_conda_program(struct survey *survey);
/* Whether a file or folder that matches the pattern is in the Python environment's site-packages.
 */
bool python_has(struct survey *survey, const char *pattern);
/* Whether the Python on PATH can put a pip into a virtualenv. Debian packages that part apart. */
bool python_has_ensurepip(struct survey *survey);
/* Whether the current folder is in a project of uv's that requires PyTorch. */
bool uv_project_needs_torch(void);
/* The words that start "pip install" for the environment at a prefix. */
struct list pip_install_words(struct survey *survey, const char *prefix);

/* The name by which pip knows the package that installed a file in site-packages; or NULL. */
const char *package_owning(const char *path);

/* The toolkits that a cluster has as environment modules */

struct module {
    const char *name; /* "cuda/12.4.1" */
    int release;      /* 0 where its name does not say */
    bool is_loaded;
};

/* Of struct module: those in the folders of MODULEPATH, the oldest first. */
struct list survey_cuda_modules(const struct survey *survey);
