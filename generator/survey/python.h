/* The active Python environment, read without starting Python. */
#pragma once

#include "survey/survey.h"

struct python {
    const char *prefix; /* NULL where there is none */
    bool isolated;      /* a virtualenv or a conda environment, which is the user's to install in */
    struct list sites;  /* its site-packages folders */
};

struct torch {
    const char *file; /* torch/version.py; NULL where PyTorch is absent */
    const char *site;
    int cuda; /* 0 for a build without CUDA */
};

/* The virtualenv, else the conda environment, else that of the python3 on PATH. */
const struct python *survey_python(struct survey *survey);
/* In the environment at `prefix`, or with NULL the active one. */
struct torch survey_torch(struct survey *survey, const char *prefix);
/* Of struct arch: the code that this PyTorch has; none where its files do not say. */
struct list torch_architectures(struct torch torch);
/* Whether a file or folder that matches the pattern is in a site-packages folder. */
bool python_has(struct survey *survey, const char *pattern);
