/* The host compilers that nvcc might call. */
#pragma once

#include "base/memory.h"
#include "survey/survey.h"
#include "survey/toolkit.h"

struct compiler {
    const char *path;     /* the name alone, where it is absent */
    const char *variable; /* the one that names it, if any */
    bool for_pytorch;     /* it is PyTorch's builds that would use it */
    bool absent, clang, msvc;
    bool lacks_cxx; /* a gcc without cc1plus */
    int major;      /* for MSVC, _MSC_VER; 0 is unknown */
};

/* The one that this nvcc runs in this shell: the last -ccbin, else NVCC_CCBIN, else gcc. */
const struct compiler *survey_nvcc_compiler(struct survey *survey, const struct toolkit *toolkit);
/* The one that a variable names, or NULL. */
const struct compiler *survey_named_compiler(struct survey *survey, const char *variable);

/* Those of PyTorch's builds: it gives CC to nvcc, and refuses a CXX or c++ that is too new. */
struct list survey_torch_compilers(struct survey *survey, bool with_default);
/* The g++ beside a gcc and the like, or NULL. */
const struct compiler *survey_sibling(struct survey *survey, const struct compiler *compiler);
/* All the C++ compilers that can be found. This is slow. */
struct list survey_installed_compilers(struct survey *survey);

/* nvcc's flags without -ccbin and its value, which goes to `compiler` if there is one. */
const char *flags_without_ccbin(const char *flags, const char **compiler);
