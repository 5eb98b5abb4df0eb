/* One compiled file, and what has been found out about it. */
#pragma once

#include "common/fatbin.h"
#include "inspect/static_runtime.h"
#include "inspect/wheel.h"

struct inspected_file {
    const char *path;    /* as it is shown: a wheel's files are below the wheel's name */
    const char *package; /* what findings name it by */
    const char *found_at;
    /* The path given that it came with; NULL for a library that one of those needs. */
    const char *operand;
    const struct binary *binary;
    struct gpu_code code;
    bool is_cut_off;
    bool is_lazy;          /* it was linked with --link lazy */
    bool runtime_is_known; /* it is looked for only where it could matter */
    struct static_runtime runtime;
    bool named;     /* by the user, or needed by such a file: it is judged in full */
    bool required;  /* a Python module, a program, or a library that one of those needs */
    bool is_module; /* of Python: by its name, or by its entry function */
    bool in_wheel;
    bool resolved;         /* its needs have been looked for, or it can have none */
    struct list needs;     /* of struct named_file; a path is NULL where the library is missing */
    struct list needed_by; /* of struct inspected_file */
};

bool has_gpu_code(const struct inspected_file *file);
/* The name that Python would import it by, and whether it has the function that Python then calls.
 */
const char *module_name(const struct inspected_file *file);
bool has_entry_function(const struct inspected_file *file);
/* The same for files whose paths differ only in numbers, of which a package may choose one. */
const char *variant_name(const struct inspected_file *file);
/* Whether the wheel's Python code names that file of it. */
bool is_opened_by_name(const struct wheel *wheel, const struct inspected_file *file);
