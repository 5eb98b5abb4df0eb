/* From the paths that `inspect` is given to the compiled files in them. */
#pragma once

#include "diagnose/causes.h"

struct subjects {
    struct list given,
        all; /* of struct subject; the second also has the libraries that they need */
    struct table by_identity;
    struct table nearby;  /* the given files' paths, by name */
    struct list unpacked; /* of struct named_file: each wheel, and its temporary folder */
    void (*progress)(const char *path);
};

/* What cannot be read gets a cause of its own. */
void gather_subjects(struct plan *plan, struct subjects *subjects, const char *path,
                     struct causes *causes);
/* The subject for a library that the loader would bring in. */
struct subject *subject_of(struct subjects *subjects, const struct load *load);
/* The text with each wheel's name in place of its temporary folder. */
const char *as_shown(const struct subjects *subjects, const char *text);
