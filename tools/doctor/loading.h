/* Why a program or library would not load, in words that `doctor`, `inspect` and `explain` share.
 */
#pragma once

#include "check/fix.h"
#include "choose/plan.h"
#include "common/load_graph.h"
#include "survey/survey.h"

/* Fixes for a symbol that no library has */

/* The names to give -l. */
const struct fix *fix_by_linking(struct list libraries);
/* Builds a package again, against the installed PyTorch. NULL is the project in this folder. */
const struct fix *fix_by_reinstalling_extension(struct plan *plan, const char *package);
/* For a version, such as GLIBCXX_3.4.30, that the library at this path is too old to have. */
const struct fix *fix_by_newer_library(struct survey *survey, const char *path,
                                       const char *version);

/* The problems */

enum load_problem_kind {
    LIBRARY_MISSING,
    SYMBOL_MISSING,
    LIBRARY_SHADOWED,
    LIBRARY_UNLINKED,
    FILE_REFUSED,
    /* The rest leave it in doubt. */
    CALL_MAY_FAIL,
    LOADED_FIRST_PERHAPS,
    PYTHON_UNCHECKED,
};

struct load_problem {
    enum load_problem_kind kind;
    const struct load *by;
    const char *cause;  /* equal for the problems of many files that have one cause */
    const char *symbol; /* the one that no library has, where that is the problem */
    const char *words;  /* follow the name of the file */
    const struct fix *fix;
};

/* Of struct load_problem. The driver's own libraries are left to the findings on the driver. */
struct list load_problems(struct plan *plan, const struct load_graph *graph,
                          struct load_context context, bool with_symbols);
/* Whether the file would not load. */
bool is_certain(const struct load_problem *problem);

/* For a need that the loader does not meet. Its `by` may be NULL, for any program. */
const struct load_problem *missing_library(struct survey *survey, const struct library_need *need,
                                           struct load_context context);
const struct fix *fix_by_installing_library(const char *name);

/* "through LD_LIBRARY_PATH" */
const char *how_found(enum load_step step);
