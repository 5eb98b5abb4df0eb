/* Which packages bring libraries to a wheel. Those that are installed in the active environment are
 * read. What the others would bring is predicted. */
#pragma once

#include "inspect/predicted_suppliers.h"
#include "survey/torch.h"

struct suppliers {
    /* Of struct requirement: the wheel's, and those of each that is installed, and so on. */
    struct list requirements;
    struct list absent;     /* those of them that are not installed in a version that they allow */
    struct table installed; /* a struct supplier for each library of the others, by its name */
    struct torch torch;     /* the installed one, where it is required in that version */
};

const struct suppliers *survey_suppliers(struct survey *survey, struct list requirements);
/* Whether the active environment has a folder such as "pack-1.0.dist-info". */
bool is_installed(struct survey *survey, const char *dist_info);

/* Each takes a library's name as a file asks for it. */

/* Its package is NULL where none is known to bring the library. */
struct supplier supplier_of(struct survey *survey, const char *library,
                            const struct suppliers *suppliers);
/* Whether PyTorch is required, and brings and loads the library. */
bool is_supplied_by_torch(const struct suppliers *suppliers, const char *library);
/* The name of a requirement that is not installed, and may bring the library through requirements
 * of its own; or NULL. A library of NULL stands for one whose name is not known. */
const char *possible_supplier(const struct suppliers *suppliers, const char *library);
