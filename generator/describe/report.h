/* What was seen and found on the way to a description. No value depends on it. */
#pragma once

#include "check/findings.h"

/* The answers that `doctor` opens with. The generator alone gives none. */
struct verdict {
    enum answer answer;
    const char *words; /* NULL where the question does not arise */
};

struct verdicts {
    struct verdict of[QUESTION_COUNT];
};

extern const char *const question_keys[QUESTION_START], *const answer_names[ANSWER_COUNT];

/* A toolkit or a libcuda that was seen. No string is NULL. */
struct candidate {
    const char *name; /* a toolkit's root, or a library's path */
    const char *version, *kind;
    const char *remark; /* where it was found, and why it won or lost */
    bool chosen;
};

struct report {
    struct list findings;
    struct verdicts verdicts;
    const char *missing[NEED_COUNT]; /* the cause and the fix; NULL where it is present */
    struct list toolkits, drivers;   /* of struct candidate */
    struct list gpus;
};

struct report make_report(struct plan *plan);

/* For a description that is packaged. What is found on its builder would not be true elsewhere. */
struct report packaged_report(struct plan *plan);
