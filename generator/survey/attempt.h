/* One run of a compiler on a few lines, in a temporary folder of its own. */
#pragma once

#include "survey/survey.h"
#include "survey/toolkit.h"

struct attempt_request {
    struct list command;
    const char *source_name, *source;
    const char *result_name; /* the file that it must make, or NULL */
    bool reads_result;
    struct list variables; /* of struct variable */
    /* A launcher may start a server that outlives the folder, and so must not be led to it. */
    bool may_start_server;
};

enum attempt_end { ATTEMPT_PASSED, ATTEMPT_FAILED, ATTEMPT_TIMED_OUT, ATTEMPT_CRASHED };

struct attempt {
    enum attempt_end end;
    const char *output;      /* all that it said */
    const char *first_error; /* or why it did not finish */
    struct bytes result;     /* of one that has passed, if the request asks for it */
    const char *unusable;    /* the temporary folder, where not even the source could be written */
};

/* The line of a compiler's output that most likely says why it failed. */
const char *first_error(const char *output);

/* Several can run at once. Each that is started must be finished. The timeout counts from the
 * start. */
struct running_attempt *start_attempt(struct attempt_request request);
struct attempt finish_attempt(struct running_attempt *running, double timeout);

/* What nvcc says against this host compiler, or NULL where it accepts it or fails with any. */
const char *nvcc_objection(struct survey *survey, const struct toolkit *toolkit,
                           const char *compiler);
