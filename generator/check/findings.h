/* What is wrong or worth knowing. One cause gives one finding, of a kind in catalogue.def. */
#pragma once

#include "check/fix.h"

#include <stdbool.h>

enum level { LEVEL_ERROR, LEVEL_WARNING, LEVEL_NOTE, LEVEL_COUNT };

enum question {
    QUESTION_NONE,
    QUESTION_COMPILE,
    QUESTION_LINK,
    QUESTION_LOAD,
    QUESTION_RUN,
    QUESTION_PYTORCH,
    /* Does the driver start and show a GPU? It is not printed, but is part of the two before it. */
    QUESTION_START,
    QUESTION_COUNT,
};

/* From best to worst. */
enum answer { ANSWER_YES, ANSWER_UNKNOWN, ANSWER_ELSEWHERE, ANSWER_NO, ANSWER_COUNT };

/* Bits: the parts of the settings of `env` and `run`. */
enum setting_part {
    FIXED_BY_NOTHING = 0,
    FIXED_BY_ANY_SETTINGS = 1,
    FIXED_BY_LOADER_PATH = 2,
    FIXED_BY_COMPILER = 4,
    FIXED_BY_TOOLKIT_NAME = 8,
    FIXED_BY_OWN_LIBRARIES = 16,
    FIXED_BY_PTXAS = 32,
};

struct finding_kind {
    const char *code;
    enum level level;
    enum question question;     /* the one that it bears on, if any */
    enum answer answer;         /* the best answer that it leaves to that question */
    const char *words;          /* of that answer */
    enum setting_part fixed_by; /* what of `env` and `run` takes its cause away */
    bool breaks_build;          /* so `run` warns of it before a build */
};

/* A catalogue is a file of rows, and is included once with FINDING as each of these. */
#define DECLARE_KIND(name, ...) extern const struct finding_kind *const F_##name;
#define DEFINE_KIND(name, ...)                                                                     \
    const struct finding_kind *const F_##name = &(const struct finding_kind){__VA_ARGS__};

#define FINDING DECLARE_KIND
#include "check/catalogue.def"
#undef FINDING

extern const char *const level_names[LEVEL_COUNT];

struct finding {
    const struct finding_kind *kind;
    const char *message;
    const struct fix *fix;
};

PRINTF_LIKE(3)
const struct finding *new_finding(const struct finding_kind *kind, const struct fix *fix,
                                  const char *pattern, ...);

bool has_finding(struct list findings, const struct finding_kind *kind);
bool has_code(struct list findings, const char *code);
/* Errors first, and otherwise as they were. */
struct list by_level(struct list findings);
