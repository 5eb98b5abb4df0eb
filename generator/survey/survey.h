/* Facts about a machine, without judgement. Each question is looked into once, when first asked,
 * and its answer never changes. */
#pragma once

#include "formats/settings_record.h"
#include "tables/platforms.h"
#include "tables/processors.h"

/* Environment variables, as builds get them. An empty one counts as unset, and is NULL. */

struct environment {
    bool is_empty; /* as for a sysroot, to which our variables mean nothing */
    struct settings_record record;
};

const struct environment *this_environment(void);

/* As programs started from this shell get it, with the settings of an earlier `env` or `run`. */
const char *shell_variable(const struct environment *environment, const char *name);
/* As the user had it, before those settings. */
const char *user_variable(const struct environment *environment, const char *name);

/* The folder that a variable's value names, unquoted and absolute. Passes NULL on. */
const char *folder_named(const char *value);
/* The absolute entries of a search path, each once. The others mean another folder after every
 * `cd`, and one that a stranger may have written to. */
struct list search_folders(const char *search_path, const char *separators);

/* The survey */

enum probe_mode { PROBE_AUTO, PROBE_ALWAYS, PROBE_NEVER };

struct survey_options {
    const struct platform *platform;
    const struct processor *target;
    bool sysroot; /* another system's files: run none of them, and leave our variables out of it */
    bool conda_build;   /* toolkits come from PREFIX and BUILD_PREFIX alone */
    bool is_packaged;   /* what is described is one conda environment, with no compiler, wherever it
                           is installed */
    const char *python; /* an environment or interpreter, in place of the active one */
    enum probe_mode probe;
    bool names_cards; /* by their models, which takes a process where the driver is not asked */
    bool leaves_compilers_alone; /* however the driver is probed */
    /* No program is started just to make a fix exact. That is for the reports which `generate` and
     * `run` make in passing, and which few will read. */
    bool fixes_by_files;
    double timeout;       /* in seconds, for each child process but the next */
    double trial_timeout; /* for a trial compile or start, which may well be slow */
};

struct survey {
    struct survey_options options;
    const struct environment *environment;
    /* Remembered answers, which only the files of survey/ read. */
    struct compiled *compiled_loader;
    struct kernel *kernel;
    struct loader *loader;
    struct table binary, library, probe, toolkit;
    struct list *drivers, *gpus;
    const char *gpu_details;
    struct toolkit_search *toolkits;
    struct python *python;
    struct list *path, *named_folders;
    bool probe_hung;
};

struct survey *start_survey(struct survey_options options);

/* This system's, unless a test has named another. */
const struct platform *this_platform(void);
void use_platform(const struct platform *platform);
/* NULL for one that CUDA does not run on. */
const struct processor *this_processor(void);
bool survey_is_administrator(void);

/* NULL for a sysroot, and where there is none. */
const char *survey_home(const struct survey *survey);
/* The folders of PATH, as user_variable() and shell_variable() give it. */
struct list user_path(struct survey *survey);
struct list shell_path(struct survey *survey);
/* A program as a variable names it: by its path, or by its name on PATH. */
const char *survey_program(struct survey *survey, const char *name);

/* False where no sysroot is described. */
bool is_in_sysroot(const struct survey *survey, const char *path);
/* What a program prints, or NULL where it may not be run. */
const char *survey_run(const struct survey *survey, const char *program, struct list arguments);
/* The paths that match a row of tables/platforms.h, or each of several. */
struct list survey_place(const struct survey *survey, const char *row);
struct list survey_places(const struct survey *survey, const char *const rows[]);
