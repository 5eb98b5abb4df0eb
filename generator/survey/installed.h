/* What --install has left on this machine, finished or not. */
#pragma once

#include "survey/survey.h"

/* Where it makes environments of its own. NULL for a sysroot, and where the user has no home. */
const char *survey_toolkits_folder(const struct survey *survey);
/* The prefixes there whose names match a pattern of matches(), less those that are half made. */
struct list survey_own_environments(const struct survey *survey, const char *pattern);
bool is_own_environment(const char *prefix);

/* An installer that is killed cannot take back what it has half done. So while it works on an
 * environment, this file lists what it is to bring: files, as tables/components.h knows them. */
const char *unfinished_mark(const char *prefix);
/* What the mark is to hold, before an installer adds these files to an environment that exists. */
const char *mark_for_adding(const struct survey *survey, const char *prefix, struct list files);
/* The files that the mark lists at this moment. Accepts NULL. */
struct list unfinished_files(const char *prefix);
/* Stands among them for the environment itself. */
#define WHOLE_ENVIRONMENT "*"

/* Differs once an installer has put anything of CUDA's into the environment. */
const char *environment_contents(const struct survey *survey, const char *prefix);
/* The site-packages folders of the environment itself. */
struct list sites_at(const struct survey *survey, const char *prefix);
/* A line "name==version" for each package in these folders. Of two of a name, the first counts. */
const char *package_pins(struct list sites);
/* The dist-info folders of the wheels that the marked install began, and did not finish. */
struct list half_installed_wheels(const struct survey *survey, const char *prefix);
