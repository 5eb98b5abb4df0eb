/* Which of pip's packages hold which of NVIDIA's shared libraries, and in which folder. */
#pragma once

#include "tables/components.h"

/* The major versions of CUDA that the table has a column for. */
enum { FIRST_WHEEL_CUDA = 11, LAST_WHEEL_CUDA = 13 };

/* A row of the table. */
struct library_wheel {
    const char *libraries[4];
    const char *folder;
    /* After ".so.", for each CUDA. A library that is no part of a toolkit has none. */
    int numbers[LAST_WHEEL_CUDA - FIRST_WHEEL_CUDA + 1];
    bool is_in_torch;
    const char *required_by[4];  /* other wheels of the same CUDA */
    const char *package, *extra; /* where tables/components.c does not have them */
};

struct supplier {
    const char *package;
    const char *folder; /* below site-packages; NULL where it is not known */
    const char *path;   /* of the library, where that package is installed */
};

const struct component *component_of_wheel(const struct library_wheel *row);
/* Whether it is no part of a toolkit, as cuDNN is not. */
bool is_separate_wheel(const struct library_wheel *row);
/* Its name and folder for a major version of CUDA. */
struct supplier wheel_for_cuda(const struct library_wheel *row, int cuda);
/* By a package's name: whether the table has it. */
bool is_library_wheel(const char *package);

/* Each takes a library's name as a file asks for it, such as "libcudart.so.13". */

/* NULL where the table lacks the library. If it has it, no other package is taken to bring it. */
const struct library_wheel *library_wheel(const char *library);
/* The number after ".so.", or -1. */
int soname_number(const char *library);
/* For one that the table has: whether that major version of CUDA has it under this name. */
bool is_of_cuda(const char *library, int cuda);
/* The newest major version of CUDA that could have it. */
int last_cuda_for(const char *library);
/* The wheel to require for it. Its package is NULL where none has that version. */
struct supplier wheel_with(const char *library);
