/* What --install has left on this machine, finished or not. */
#pragma once

#include "survey/survey.h"

/* Where it makes environments of its own. NULL for a sysroot, and where the user has no home. */
const char *survey_toolkits_folder(const struct survey *survey);
/* The prefixes there whose names match a pattern of matches(), less those that are half made. */
struct list survey_own_environments(const struct survey *survey, const char *pattern);
bool is_own_environment(const char *prefix);

/* An installer that is killed cannot take back what it has half done. So while it works on an
 * environment, this file lists what it is to install: a file a line, as tables/components.h knows
 * them. While nvcc is listed, the toolkit's compiler is ignored, and while cuda.h is, all of it. */
const char *unfinished_mark(const char *prefix);
/* The files that the mark lists at this moment. Accepts NULL. */
struct list unfinished_files(const char *prefix);
/* Stands among them for the environment itself. */
#define WHOLE_ENVIRONMENT "*"

/* Starts the line of a mark that names the wheels which were there before the install:
 * their dist-info folders, with / between. A later install never removes those, and without this
 * line it removes nothing. */
#define ALREADY_THERE "had="

/* The site-packages folders of the environment itself. */
struct list sites_at(const struct survey *survey, const char *prefix);
