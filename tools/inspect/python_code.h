/* What a package's Python code shows of the modules that it imports and the libraries that it
 * loads. The code is searched, and never run. Comments and docstrings are left out. */
#pragma once

#include "base/list.h"

struct python_code;

/* That below `folder`, whose modules are named from `site`. It is read when first asked about. */
struct python_code *python_code_in(const char *folder, const char *site);
/* By its name: Python code, or a JSON file from which that may take the names of libraries. */
bool is_source(const char *name);

/* Whether any of it can be seen to open some library by its path. */
bool opens_libraries(struct python_code *code);
/* By its name with or without ".so.13", though not with another number. */
bool names_library(struct python_code *code, const char *name);
/* By its whole name. */
bool names_file(struct python_code *code, const char *name);

/* From the least sure to the surest. */
enum import_kind {
    IMPORT_UNSEEN,
    IMPORT_SOMETIMES,       /* as in a function, an "if" or a "try" */
    IMPORT_WITH_SUBPACKAGE, /* whenever an inner package is, which itself may never be */
    IMPORT_ALWAYS,          /* whenever an outermost package is */
};

/* How the code imports the module at a path, such as SITE/pack/ops.abi3.so. */
enum import_kind import_of(struct python_code *code, const char *path);
/* Whether it may also import modules whose names it works out as it runs. */
bool imports_by_name(struct python_code *code);
