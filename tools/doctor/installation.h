/* What --install is to do. It takes the commands of the fixes that we print, and keeps to those
 * that need no root and only add to what the user has. */
#pragma once

#include "choose/plan.h"
#include "survey/toolkit.h"

/* What the request lacks */

struct shortage {
    const struct toolkit *toolkit; /* the one to build with; NULL where none here will do */
    struct list headers;           /* that builds commonly use, and it has not got */
    struct list broken;            /* of struct toolkit: those that are neither used nor added to */
};

/* A toolkit that the user has named is taken even if it is among the broken ones. */
struct shortage find_shortage(struct plan *plan, struct list broken);
/* Whether the chosen nvcc accepts no C++ compiler that is here. */
bool lacks_host_compiler(struct plan *plan);

/* The ways to get it */

enum installer { INSTALLER_PIP, INSTALLER_CONDA };

struct installation {
    enum installer installer;
    const char *prefix; /* of the environment */
    bool is_new;        /* the steps make it, among our own */
    struct list files;  /* that it brings */
    struct list steps;  /* of struct step. The last one calls the installer */
};

/* What installers bring is for this machine, and a recipe has requirements of its own. */
bool may_install(const struct scope *scope);
/* Of struct installation, to be tried in this order. */
struct list ways_to_install(struct plan *plan, struct shortage shortage);
/* A g++ that the chosen nvcc accepts. */
struct list ways_to_install_compiler(struct plan *plan);
