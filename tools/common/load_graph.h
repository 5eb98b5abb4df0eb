/* All that the loader would bring in for one program or library, and what it would miss. */
#pragma once

#include "common/elf_symbols.h"
#include "common/inventory.h"
#include "common/library_wheels.h"
#include "survey/loader.h"

struct suppliers;

struct load_context {
    const char *library_path;
    /* A module has its interpreter's symbols, and its packages load their libraries first. */
    bool python;
    struct library_index *nearby; /* the libraries that came with it; may be NULL */
    /* For a file of a wheel, which may count only on the packages that the wheel requires. */
    const char *wheel_folder;
    /* Which of those packages brings a library. It is NULL where the wheel requires none. */
    struct supplier (*supplier_of)(struct survey *survey, const char *library,
                                   const struct suppliers *suppliers);
    const struct suppliers *suppliers;
};

struct library_need {
    const struct load *by;
    const char *name;
    const struct load *got; /* its path is NULL where nothing was found */
};

struct load_graph {
    const struct load *root;
    struct list loads; /* of struct load: those that can be used, in the loader's order */
    struct list needs; /* of struct library_need */
    struct table by_name;
    bool complete;
};

struct load_graph survey_load_graph(struct survey *survey, const char *path,
                                    struct load_context context);
bool is_usable(const struct survey *survey, const struct load *load);
/* Whether a program's interpreter is this system's loader, as far as that can be told. */
bool is_system_loader(struct survey *survey, const char *interpreter);
/* The copy that would be taken but for LD_LIBRARY_PATH or LD_PRELOAD; NULL if that is the same. */
const struct load *shipped_copy(struct survey *survey, const struct library_need *need,
                                struct load_context context);

/* The symbols and versions that the files of a graph need, and would not get */

struct unbound {
    const struct load *by;
    struct symbol symbol;            /* its name is NULL where a whole version is missing */
    const struct library_need *need; /* the library that should have it, where that is known */
    const struct load *shipped;      /* the copy of that library which does have it, or NULL */
};

/* Of struct unbound: a version that a file would not get, or else each such symbol. The symbols of
 * a library that the graph lacks are among them. */
struct list survey_unbound(struct survey *survey, const struct load_graph *graph,
                           struct load_context context);

/* Whether a program would start without it, and fail only if it calls that function. */
bool is_bound_lazily(struct survey *survey, const struct load_graph *graph,
                     const struct unbound *unbound);
