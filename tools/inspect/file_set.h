/* Files that are judged together: those of one wheel, or all the others that were given. */
#pragma once

#include "check/findings.h"
#include "choose/plan.h"
#include "common/fatbin.h"
#include "common/load_graph.h"
#include "inspect/wheel.h"

struct inspected_file {
    const char *path;    /* as it is shown: a wheel's files are below the wheel's name */
    const char *package; /* what findings name it by */
    const char *found_at;
    /* The path given that it came with; NULL for a library that one of those needs. */
    const char *operand;
    const struct binary *binary;
    struct gpu_code code;
    bool runtime_is_known;
    int static_runtime; /* its major version, or 0 */
    bool named;         /* by the user, or needed by such a file: it is judged in full */
    bool required;      /* a Python module, a program, or a library that one of those needs */
    bool is_module;     /* of Python: by its name, or by its entry function */
    bool in_wheel;
    bool resolved;         /* its needs have been looked for, or it can have none */
    struct list needs;     /* of struct named_file; a path is NULL where the library is missing */
    struct list needed_by; /* of struct inspected_file */
};

bool has_gpu_code(const struct inspected_file *file);
/* The name that Python would import it by, and whether it has the function that this calls. */
const char *module_name(const struct inspected_file *file);
bool has_entry_function(const struct inspected_file *file);
/* The same for files whose paths differ only in numbers, of which a package may choose one. */
const char *variant_name(const struct inspected_file *file);
/* Whether the wheel's Python code names that file of it. */
bool is_opened_by_name(const struct wheel *wheel, const struct inspected_file *file);

/* The findings of many files, gathered so that each cause is reported once, by package */

struct file_findings {
    struct list all;
    struct table by_key;
};

/* `words` follow the first file's name. Findings with the same kind and key are one. */
void add_file_finding(struct file_findings *findings, const struct finding_kind *kind,
                      const char *key, const struct inspected_file *file, const char *words,
                      const struct fix *fix);
/* For a wheel or a folder that cannot be opened. `problem` completes "it was not inspected:". */
void add_unopened(struct file_findings *findings, const char *path,
                  const struct obstacle *obstacle);
/* Of struct finding. */
struct list grouped_findings(const struct file_findings *findings);

/* The set */

struct file_set {
    struct survey *survey;
    struct plan *plan;         /* for the driver and the GPUs that the files are held against */
    const struct wheel *wheel; /* or NULL */
    struct list given;         /* of struct inspected_file */
    struct list all;           /* those, and the libraries that they need */
    struct table by_identity;
    struct library_index nearby; /* the given files */
    struct table code_by_folder; /* a struct python_code for packages of an environment */
    struct file_findings *findings;
    void (*progress)(const char *path);

    /* What judging their loading has shown. */
    size_t modules;
    struct list sound_modules; /* of struct inspected_file: those that load */
    bool needs_driver;         /* some file names it, or the runtime */
    bool finds_own_driver;     /* one of them leads the loader to a driver that works */
    bool driver_unchecked, python_unchecked; /* no library is here to look for their symbols in */
};

/* Adds a file, or the compiled files in a folder. What cannot be read gets a cause of its own.
 * Returns the paths of the wheels in the folder. */
struct list add_path(struct file_set *set, const char *path);
/* The file for a library that the loader would bring in. */
struct inspected_file *file_for_load(struct file_set *set, const struct load *load);
/* For a file of a wheel or an environment that its package may work without, a sentence that says
 * so. NULL for any other file. */
const char *doubt_about_use(struct file_set *set, const struct inspected_file *file);
/* The text with the wheel's name in place of its temporary folder. Passes NULL on. */
const char *as_shown(const struct file_set *set, const char *text);
/* Adds a finding for each file that was written to while it was read. */
void check_unchanged(struct file_set *set);
