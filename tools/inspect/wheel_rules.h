/* Whether a wheel's files get their libraries on any machine, and not only on this one.
 *
 * The loader does not search site-packages, so a file needs a run-time path from $ORIGIN to each
 * library. A wheel may instead load the library first. The signs of that are that it requires
 * PyTorch or cuda-pathfinder, or that its Python code both opens libraries and names this one. The
 * verdict is then Unknown, and the wheel passes --strict. */
#pragma once

#include "doctor/loading.h"
#include "inspect/file_set.h"

/* What it means if a file does not load. */
enum importance {
    FILE_NEEDED,
    FILE_PERHAPS_NEEDED, /* a warning */
    FILE_OPTIONAL,       /* a note */
    FILE_FOR_EXTRA,      /* a note, and the verdict is Unknown */
};

/* One file, loaded by itself. */
struct loading {
    struct inspected_file *root;
    struct load_graph graph;
    struct list problems; /* of struct load_problem */
    enum importance importance;
};

/* Whether a wheel may expect the library of any Linux: the chief ones of PEP 600's manylinux. */
bool is_on_every_system(const char *name);
/* Whether the wheel has a file of that name. */
bool is_bundled(const struct file_set *set, const char *library);
/* Whether it is for check_wheel_stands_alone() to judge, whatever this machine has. */
bool is_left_to_requirements(const struct file_set *set, const struct load_problem *problem);
/* Whether the wheel gives a sign of loading the library before a file that needs it. */
bool may_load_first(const struct file_set *set, const char *library);
/* Whether the wheel's code names the library, or may find it through cuda-pathfinder. */
bool looks_for_library(const struct wheel *wheel, const char *library);
/* The names of the libraries that neither the wheel nor a package that it requires has. */
struct list unrequired_libraries(const struct file_set *set, const struct load_graph *graph);

/* Each gives a sentence on what may yet bring the wheel something that it lacks, or NULL. */
const char *doubt_about_library(const struct file_set *set, const char *library);
const char *doubt_about_symbol(const struct file_set *set, const char *symbol);

/* Adds a finding for each library that an empty environment would lack, or the loader not reach. */
void check_wheel_stands_alone(struct file_set *set, const struct loading *loading);
/* For what its files bring with them from the machine that built them. */
void check_traces_of_builder(struct file_set *set);
