/* The one planner of an install. It lists where a toolkit, or a part of one, could be installed.
 * A fix prints the first plan. --install leaves out the manual ones, and tries the rest in turn.
 * `files` are headers and programs, as tables/components.h knows them. */
#pragma once

#include "check/fix.h"
#include "survey/toolkit.h"

enum installer { INSTALLER_PIP, INSTALLER_CONDA, INSTALLER_SYSTEM, INSTALLER_MODULE };

struct install_plan {
    enum installer installer;
    const char *prefix; /* of the environment, for pip and conda */
    bool is_new;        /* the commands make that environment */
    /* Only the user may carry it out: it needs root or their shell, changes packages that they
     * have, or goes into an environment that is not ours to add to. */
    bool is_manual;
    struct list files;          /* that it brings */
    const struct fix *commands; /* the last one calls the installer. A recipe gets advice */
    const char *root;           /* of the new toolkit, where CUDA_HOME should follow; or NULL */
    int release; /* of a new virtualenv, whose root depends on its Python and is not known yet */
};

/* What builds commonly use beside the compiler: one header of each component. */
struct list common_headers(void);
/* Those of the files that it has not got, and any that an installer has left unfinished. */
struct list files_lacking(struct plan *plan, const struct toolkit *toolkit, struct list files);
/* What installers bring is for this machine, and a recipe has requirements of its own. */
bool may_install(const struct survey_options *survey_options);
/* Whether --install may add wheels of this release to the active virtualenv. */
bool may_add_wheels(struct plan *plan, int release);

/* The oldest release that accepts a g++ of this machine. 0 where none does, and where conda can
 * bring a g++ for any release. */
int oldest_release_for_gcc(struct survey *survey);
/* The best one for the request, though it may not meet the requirements. */
int release_to_install(struct plan *plan);
/* The one that is to replace the chosen toolkit, or its own where none is better. */
int release_to_move_to(struct plan *plan);

/* Each gives a list of struct install_plan, the best first. `broken` lists the toolkits that
 * nothing is to be added to. */

/* Adds the files to a toolkit, by the package manager that installed it or from wheels. */
struct list plans_to_add(struct plan *plan, const struct toolkit *toolkit, struct list files);
/* Gets a toolkit of this release that has the files, and all that the request needs. */
struct list plans_to_get(struct plan *plan, int release, struct list files, struct list broken);
/* The same, followed where need be by those for a release that is no worse and that pip has. */
struct list plans_to_get_best(struct plan *plan, int release, struct list files,
                              struct list broken);
/* A g++ that the chosen nvcc accepts, from conda. */
struct list plans_to_get_gcc(struct plan *plan);

/* Builds get the libraries that the system's toolkit lacks from the active Python's wheels. This
 * adds them there. NULL where that Python has no wheels of the toolkit's major version. */
const struct install_plan *plan_to_add_wheels(struct plan *plan, const struct toolkit *toolkit,
                                              struct list files);

/* Without the manual ones. */
struct list automatic_plans(struct list plans);

/* The newest g++ that the chosen nvcc can work with, or 0. */
int gcc_to_install(struct plan *plan);
