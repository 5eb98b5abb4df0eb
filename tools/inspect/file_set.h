/* Files that are judged together: those of one wheel, or all the others that were given. */
#pragma once

#include "choose/plan.h"
#include "common/load_graph.h"
#include "inspect/file_findings.h"

/* What the sets of one inspection have shown, beside findings. */
struct observations {
    bool uses_cuda, has_kernels;
    bool has_lazy_file;
    bool needs_driver;       /* some file cannot load without it */
    bool asks_system_loader; /* some file needs the driver, or has a runtime that opens it */
    bool finds_own_driver;   /* some file leads the loader to a driver that works */
    bool driver_unchecked, python_unchecked; /* no library is here to look for their symbols in */
    struct list unserved; /* the capabilities that a needed file has no code for, as text */
};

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
    struct observations *seen;
    void (*progress)(const char *path);

    /* What judging their loading has shown. */
    size_t modules;
    struct list sound_modules; /* of struct inspected_file: those that load */
};

/* Adds a file, or the compiled files in a folder. What cannot be read gets a finding.
 * Returns the paths of the wheels in the folder. */
struct list add_path(struct file_set *set, const char *path);
/* The file for a library that the loader would bring in. */
struct inspected_file *file_for_load(struct file_set *set, const struct load *load);
/* For a file of a wheel or an environment that its package may work without, a sentence that says
 * so. NULL for any other file, whose failure to load is then an error. Among those are a module
 * that its package always imports, a public module outside any package, and a command. So is a file
 * whose package has no other module that loads, unless the code imports the file only at times, or
 * works out the names of what it imports or opens. */
const char *doubt_about_use(struct file_set *set, const struct inspected_file *file);
/* The text with the wheel's name in place of its temporary folder. Passes NULL on. */
const char *as_shown(const struct file_set *set, const char *text);
/* Adds a finding for each file that was written to while it was read. */
void check_unchanged(struct file_set *set);
