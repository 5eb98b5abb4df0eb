/* The PyTorch that Python would import, read without importing it. */
#pragma once

#include "survey/survey.h"

struct torch {
    const char *file; /* torch/version.py; NULL where PyTorch is absent */
    const char *site;
    const char *version; /* "2.8.0", without the name of the build */
    int cuda;            /* 0 for a build without CUDA */
};

struct torch survey_torch(struct survey *survey);
