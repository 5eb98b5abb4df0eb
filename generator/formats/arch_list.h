/* Lists of GPU architectures: every spelling in, and each consumer's out. */
#pragma once

#include "base/list.h"

#define ARCH_FORMS                                                                                 \
    "8.6, sm_86, 86-real, 86, 8.6+PTX, 86-virtual, compute_86, 9.0a, 10.0f, native, all, "         \
    "all-major or a family such as Ampere, separated by spaces, commas or semicolons"

struct arch {
    int capability;
    char suffix[2]; /* "", "a" or "f" */
    bool code, ptx; /* machine code, PTX, or both */
};

struct arch_family {
    struct list members; /* of struct arch */
    bool ptx;            /* for the highest that the toolkit knows */
};

/* A list as it was stated. Keywords and families take their meaning from the toolkit. */
struct arch_request {
    const char *text;
    struct list exact;    /* of struct arch */
    struct list families; /* of struct arch_family */
    bool native, all, all_major;
};

/* NULL if it is no list of architectures. */
const struct arch_request *arch_parse(const char *text);
/* Keeps the list sorted, with one item for each capability and suffix. */
void arch_add(struct list *list, struct arch arch);

const char *arch_for_cmake(struct list list);
const char *arch_for_torch(struct list list);

/* How each kind of build wants a list. */
enum arch_spelling {
    SPELLING_NONE,
    SPELLING_CMAKE,           /* 80-real;90a */
    SPELLING_TORCH,           /* 8.0;9.0+PTX, or Ampere */
    SPELLING_DOTTED,          /* 8.0;9.0, and nothing else */
    SPELLING_ONE_NUMBER,      /* 80, the lowest */
    SPELLING_FLASH_ATTENTION, /* 80;90: whole major versions, and only some */
    SPELLING_GENCODE,         /* arch=compute_80,code=sm_80;... */
    SPELLING_FLAGS,           /* -gencode=arch=compute_80,code=sm_80 ... */
    SPELLING_BAZEL,           /* sm_80,compute_90, where the second is machine code and PTX */
};

/* Empty where that spelling can hold none of them. */
const char *arch_spelled(struct list list, enum arch_spelling spelling);
