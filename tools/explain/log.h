/* What a log has shown so far. It stays small, however long the log is. */
#pragma once

#include "base/list.h"
#include "explain/messages.h"
#include "explain/package.h"

enum { PASSAGE_LIMIT = 2000, ERRORS_KEPT = 8, ENDINGS_KEPT = 4, ARCHITECTURE_LIMIT = 200 };

/* A line, and as many of the next as there is room for. */
struct passage {
    unsigned long long number; /* of that line, as grep -n gives it; 0 for no passage */
    char text[PASSAGE_LIMIT + 1];
};

/* A line that a message fits. */
struct match {
    const struct message *message; /* NULL where it was read by its words */
    enum message_role role;        /* a cause on a line that calls itself a warning is one */
    enum cause_id cause;
    struct captures captures;
    unsigned long long last_line; /* where it was repeated */
    bool was_overcome;
    struct passage passage;
};

/* Since the last success. */
struct errors {
    /* The first of a compiler's, which are the telling ones. */
    struct passage in_source[ERRORS_KEPT];
    struct passage others[ERRORS_KEPT]; /* a ring of the last: see log_error() */
    size_t source_count, other_count;
    bool ends_in_other_error; /* which is surely no fault of the set-up */
    /* The few lines before each of the first consequences, and those that end the log. A script
     * seldom calls its complaint an error. */
    struct passage endings[ENDINGS_KEPT];
    size_t ending_count;
    struct passage first_consequence, last_cause;
};

struct log {
    const char *name;
    /* Of struct match: the first few that name different things. */
    struct list matches[CAUSE_COUNT];
    struct errors errors;
    bool shows[ROLE_COUNT];
    char named[ROLE_COUNT][CAPTURE_LIMIT]; /* what each circumstance captured */
    bool asks_for[ARCHITECTURE_LIMIT];     /* by compute capability */
    struct packages packages;
    /* Of struct match: those among `matches` that a later error may overcome. */
    struct list refusals;
    unsigned long long last_unrelated_error, last_consequence, last_success, last_trouble,
        last_harmless, last_retry;
};

/* A place in a text of cleaned lines, which ends in NUL. */
struct place_in_log {
    const char *window; /* the start of all that can be seen */
    const char *line;
    const char *at; /* the pattern's first text */
    unsigned long long number;
};

/* The match needs only its message, cause and captures. */
void log_add(struct log *log, struct match *match, struct place_in_log place);
/* `end` is the place after its last line. */
void log_finish(struct log *log, struct place_in_log end);

/* The last error that is no compiler's, or the one so many before it; NULL where none is kept. */
const struct passage *log_error(const struct log *log, size_t back);
/* Whether it ends in a success, with no trouble after that. */
bool log_ends_well(const struct log *log);
bool log_is_of_build(const struct log *log);

/* Whether it speaks of CUDA, and does not only name a folder of that name. */
bool mentions_cuda(const char *text, size_t length);
/* Where "(12)" or ":12" starts in the first line of a compiler's error; or NULL. */
const char *line_number_in(const char *error);
/* Compilers and Python show the source that they speak of, and that may hold a message. */
bool is_shown_source(const char *line);
/* Its first line, as far as that is worth quoting. */
const char *quotation(const struct passage *passage);
/* As much, but across lines, since a message may be wrapped. */
const char *opening_of(const struct passage *passage);
