/* The search for toolkits. It goes only as far as it is asked to. choose/toolkit.h picks among
 * them. */
#pragma once

#include "survey/named_folders.h"
#include "survey/survey.h"
#include "survey/toolkit.h"

struct toolkit_variable {
    const char *name, *value;
    bool names_compiler;           /* and not a folder */
    const struct toolkit *toolkit; /* NULL where it leads to none */
};

/* In order of preference, each once; NULL after the last. */
const struct toolkit *survey_toolkit(struct survey *survey, size_t index);
struct list survey_all_toolkits(struct survey *survey);
/* How one of those was found, in words. */
const char *toolkit_origin(struct survey *survey, const struct toolkit *toolkit);
/* The first variable that names it, or NULL. */
const char *variable_naming(struct survey *survey, const struct toolkit *toolkit);
/* The variables that are set, as struct toolkit_variable. */
struct list survey_toolkit_variables(struct survey *survey);

/* The toolkit that a path leads to: its root, a folder such as bin or lib64, or its nvcc. */
const struct toolkit *survey_toolkit_named(struct survey *survey, const char *path);

/* That of the first nvcc in these folders which leads to one. */
const struct toolkit *toolkit_on_path(struct survey *survey, struct list path);
/* That which a variable's value leads to, with these folders as PATH; or NULL. */
const struct toolkit *toolkit_of_value(struct survey *survey, const char *value, struct list path);
/* NVIDIA's wheels in these site-packages folders. */
struct list wheel_toolkits(struct survey *survey, struct list sites);

/* In an assembled toolkit, the link to the real one's root; on Windows, a file that names it.
 * The links to its named parts have a number after that name. */
#define ASSEMBLED_FROM "assembled-from"
