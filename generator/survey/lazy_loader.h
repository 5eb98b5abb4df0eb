/* The loader that --link lazy puts into programs, compiled by a C compiler for the target.
 * formats/lazy/loader.c is its text. */
#pragma once

#include "survey/toolkit.h"

#define LAZY_LOADER_OBJECT "loader.o"
/* What it must be linked with, before glibc 2.34. */
#define LAZY_LOADER_NEEDS "-ldl"
/* A linked file that holds it has a section of this name, even when it is stripped. */
#define LAZY_LOADER_SECTION ".cuda_driver_folders"

struct lazy_loader {
    struct list functions;
    const char *source;
};

/* It has the functions of the toolkit's stub and those of its headers. */
const struct lazy_loader *survey_lazy_loader(struct survey *survey, const struct toolkit *toolkit);

/* Where it looks last, as paths inside the system. */
struct list lazy_loader_folders(const struct survey *survey);

struct compiled {
    struct bytes object;
    const char *problem; /* a sentence, where there is no object */
};

struct compiled compile_lazy_loader(struct survey *survey, const struct lazy_loader *loader);
