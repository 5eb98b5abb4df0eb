/* What an environment holds before and after --install works on it. */
#pragma once

#include "survey/survey.h"

/* What the mark is to hold, before an installer adds these files to an environment that exists. */
const char *mark_for_adding(const struct survey *survey, const char *prefix, struct list files);
/* Differs once an installer has put anything of CUDA's into the environment. */
const char *environment_contents(const struct survey *survey, const char *prefix);
/* A line "name==version" for each package in these folders. Of two of a name, the first counts. */
const char *package_pins(struct list sites);
/* The dist-info folders of the wheels that the marked install began, and did not finish. */
struct list half_installed_wheels(const struct survey *survey, const char *prefix);
