/* Why the builds or programs of some logs failed, and what to do about it on this machine. Each log
 * is answered by the first of these that gives something:
 *
 * 1. the messages of explain/messages.def, which cause.c weighs against each other;
 * 2. the error that ended it, which reading.c reads;
 * 3. what is wrong with this machine, which is no cause, but a thing to rule out. */
#pragma once

#include "explain/cause.h"

/* What can be said of a log that shows no cause. */
struct unexplained {
    const struct log *log;
    const struct passage *error; /* or NULL */
    const char *other_log;       /* a file that it names, which may hold the reason; or NULL */
};

struct explanation {
    size_t log_count;
    struct list causes; /* of struct cause, each code once */
    /* Where there are none: */
    struct list unexplained; /* of struct unexplained, for each log */
    struct list findings;
};

/* For a list of struct log. `plan` is as the options ask, and `may_probe` tells that none of them
 * says how closely to look. */
struct explanation explain(struct list logs, const struct plan *plan, bool may_probe);
