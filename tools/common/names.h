/* Whose a header, a library or a symbol is, by its name alone. */
#pragma once

#include "tables/components.h"

/* One header of each library that projects usually expect a toolkit to have. */
struct list usual_headers(void);
/* By its path below include/: a header of any CUDA release, and not a project's cuda_utils.h. */
bool is_cuda_header(const char *name);
/* By a shared library's name, in any release. NULL where it is not CUDA's. */
const struct component *component_of_library(const char *name);
/* By a shared library's name: a part of CUDA. */
bool is_cuda_library(const char *name);
/* By a shared library's name: one of PyTorch's own. */
bool is_torch_library(const char *name);
/* Whether a word such as "cuBLAS" is the name of one of CUDA's libraries. */
bool is_library_name(const char *word);
/* One that nvcc's device link defines, and no library. */
bool is_device_link_symbol(const char *name);
/* By its name, mangled or not. */
bool is_torch_symbol(const char *name);
/* The name to give -l for a function of CUDA's, such as "curand"; NULL for any other symbol. */
const char *library_of_symbol(const char *name);
