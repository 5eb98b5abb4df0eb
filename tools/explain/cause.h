/* Which of the things that a log has shown are causes of its failure, and what each usually means.
 *
 * - A warning is a cause, unless the log ends in an unrelated error and the warning explains no
 *   other failure in the log.
 * - A failure that the build got past is no cause. Nor are skipped tests, the lines of a diff, or
 *   the lines that TensorFlow and JAX print at every start.
 * - An architecture that nvcc refused is a cause, unless the build went on to compile other code,
 *   or said that it tries again. A refusal of -arch=native is no cause where any other error
 *   follows.
 * - A package that pip failed to build is still a failure after pip has installed another. */
#pragma once

#include "check/findings.h"
#include "choose/plan.h"
#include "explain/api_names.h"
#include "explain/log.h"
#include "explain/sentence.h"

/* How closely the machine is looked at. */
enum probe_level { BY_FILES, BY_STARTING_DRIVER, BY_COMPILING, PROBE_LEVEL_COUNT };

/* A row of explain/causes.def. */
struct cause_kind {
    const char *code;
    const char *usually; /* it claims nothing of this machine */
    const char *advice;  /* NULL for the settings of `env` */
    enum probe_level probe_level;
    /* The codes that would confirm it, the likeliest first, ending in NULL. */
    const char *findings[12];
    enum cause_id follow[6]; /* the causes that follow from it, ending in NO_CAUSE */
};

extern const struct cause_kind cause_kinds[CAUSE_COUNT];

struct cause {
    /* What the log shows */
    enum cause_id id;
    const struct log *log;
    const struct match *first;
    struct list names;               /* the distinct plain names that its matches captured */
    bool is_certain;                 /* and not only a warning */
    struct stated_releases releases; /* where it was read by its words */
    const struct api_change *change; /* where it was read by a name */
    /* What that means on this machine */
    const char *code, *message;
    const struct fix *fix; /* NULL where none is known to help */
    bool was_checked;      /* against this machine */
    bool confirmed;        /* this machine shows it too */
    bool is_disproved;     /* a reading, by the log or the machine */
    const char *checks;    /* a sentence on what was looked at, unless it is confirmed */
    bool is_fixed_by_run;  /* as well as by the settings of `env` */
};

/* Of struct cause, with only what the log shows: root causes alone, in the order of the log. */
struct list root_causes(const struct log *log);

/* Only such a name from a log may reach a command that we print. */
bool is_plain_name(const char *name);

/* Holding a cause against this machine */

/* This machine, at one probe level. */
struct machine {
    struct plan *plan;
    struct list *findings; /* NULL until they are asked for */
};

/* The first that it has among these codes, which end in NULL; or NULL. */
const struct finding *machine_finding(struct machine *machine, const char *const codes[]);
struct list all_findings(struct machine *machine);
/* The same plan with nothing chosen yet, for the caller to ask more of. */
struct plan *plan_anew(const struct plan *plan);

/* Takes the machine's finding with one of these codes for the cause, if it has one. */
bool confirm_by(struct cause *cause, struct machine *machine, const char *const codes[]);
/* The same, with the codes of the cause's own row. */
bool confirm_by_findings(struct cause *cause, struct machine *machine);
/* Takes these for what this machine shows. */
void confirm(struct cause *cause, const char *message, const struct fix *fix);
PRINTF_LIKE(2) void add_to_message(struct cause *cause, const char *pattern, ...);
/* Makes the settings of `env` the fix, with the options of this plan. */
void fix_with_run(struct cause *cause, const struct machine *machine, const struct plan *plan);
