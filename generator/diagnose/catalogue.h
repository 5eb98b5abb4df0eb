/* The kinds of finding, which catalogue.def lists. */
#pragma once

#include <stdbool.h>

enum level { LEVEL_ERROR, LEVEL_WARNING, LEVEL_NOTE, LEVEL_COUNT };

enum verdict {
    VERDICT_COMPILE,
    VERDICT_LINK,
    VERDICT_LOAD,
    VERDICT_RUN,
    VERDICT_PYTORCH,
    VERDICT_START, /* the driver starts and shows a GPU: not printed, but part of the two before it
                    */
    VERDICT_COUNT,
    VERDICT_NONE = VERDICT_COUNT,
};

/* From best to worst. */
enum answer { ANSWER_YES, ANSWER_UNKNOWN, ANSWER_ELSEWHERE, ANSWER_NO, ANSWER_COUNT };

/* Bits: the parts of the settings of `env` and `run`. */
enum remedy {
    BY_NOTHING = 0,
    BY_ANY_SETTINGS = 1,
    BY_LOADER_PATH = 2,
    BY_COMPILER = 4,
    BY_TOOLKIT_NAME = 8,
    BY_OWN_LIBRARIES = 16,
};

enum finding_id {
#define FINDING(name, ...) F_##name,
#include "diagnose/catalogue.def"
#undef FINDING
    FINDING_COUNT
};

struct finding_kind {
    const char *code;
    enum level level;
    enum verdict spoils;
    enum answer answer;
    const char *reply;
    enum remedy mended;
    bool dooms_builds;
};

extern const struct finding_kind catalogue[FINDING_COUNT];
extern const char *const level_names[LEVEL_COUNT];

/* The first row with this code and level. A code of a later version gets a row that spoils nothing.
 */
const struct finding_kind *kind_of_stored(const char *code, enum level level);
/* Whether it keeps the driver from loading or starting. */
bool is_fault(const struct finding_kind *kind);
/* The row for a snapshot's fault=CODE. */
const struct finding_kind *kind_of_fault(const char *code);
