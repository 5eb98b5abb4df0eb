/* What a Python would import, read from files. Python is asked only where they leave doubt. */
#pragma once

#include "survey/survey.h"

struct python {
    const char *prefix;  /* NULL where there is none */
    const char *program; /* NULL where it is not known */
    bool isolated;     /* a virtualenv or a conda environment, which is the user's to install in */
    const char *site;  /* where pip installs */
    bool is_in_doubt;  /* code in one of its sites adds others */
    struct list sites; /* all the folders that it imports packages from, in order */
};

/* The one that --match-torch names, or else the active one. */
const struct python *survey_python(struct survey *survey);
/* Those of the active Python, where --match-torch names one. */
struct list other_active_sites(struct survey *survey);
/* Where the interpreter of an environment would be. */
const char *python_in_prefix(const struct platform *platform, const char *prefix);
