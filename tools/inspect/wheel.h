/* A wheel, as it will lie once it is installed. */
#pragma once

#include "common/load_graph.h"
#include "inspect/python_code.h"
#include "inspect/suppliers.h"

/* Why a wheel or a folder cannot be opened, and what to do. */
struct obstacle {
    const char *problem, *advice;
};

struct wheel {
    const char *path;
    const char *scratch; /* for scratch_remove(); NULL where it was not unpacked */
    const char *folder;  /* inside that: the top of an environment, laid out as pip would do it */
    const char *site;    /* its site-packages */
    const char *data;    /* the name of the wheel's folder NAME.data, or NULL */
    bool is_installed;   /* that version is in the active environment */
    struct requirements requirements;
    const struct suppliers *suppliers;
    struct list pythons; /* as wheel_pythons() gives them */
    struct python_code *code;
    const struct obstacle *obstacle; /* NULL where it was unpacked */
};

struct wheel unpack_wheel(struct survey *survey, const char *path);
/* The text with the wheel's own names in place of those in the temporary folder. */
const char *as_in_wheel(const struct wheel *wheel, const char *text);

/* Where the run-time path of one of its files leads. Folders are given below site-packages, which
 * itself is "". One that lies outside it starts with "../". */

/* The folder of a file of the unpacked wheel. */
const char *folder_in_wheel(const struct wheel *wheel, const char *path);
/* The entry, from $ORIGIN, that leads a file of the unpacked wheel to a folder. */
const char *run_path_entry(const struct wheel *wheel, const char *path, const char *folder);
/* Whether the loader would look in the folder for that need. Where the folder is NULL, any will do
 * that is not the wheel's, and is named after the library. */
bool run_path_reaches(struct survey *survey, const struct wheel *wheel,
                      const struct library_need *need, const char *folder);
