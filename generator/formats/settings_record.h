/* The one record that `env` and `run` leave in the environment: what they changed, and what the
 * user asked of them. It holds percent-encoded words with spaces between, and others are ignored:
 *
 *   NAME=NEW, NAME=NEW=OLD     a variable was set
 *   NAME:ENTRY                 an entry was added to a search path, or to flags
 *   @run=OPTION, @env=OPTION   that command was given this option
 *   @description=PREFIX        the settings name this description
 */
#pragma once

#include "base/list.h"

#define SETTINGS_RECORD "CUDA_DRIVER_CONFIG_ENV"

struct variable_change {
    const char *name;
    const char *value; /* the new value, or the entry that was added */
    const char *old;   /* the value that was replaced, or NULL */
    bool is_entry;     /* one entry of a search path, or of a list of flags */
};

struct settings_record {
    struct list changes; /* of struct variable_change */
    /* The options that each command was given, as --name=value. */
    struct list run_options, env_options;
    const char *description; /* the prefix of the description that the settings name, or NULL */
};

/* Accepts NULL. Words that it does not know are passed over. */
struct settings_record settings_record_parse(const char *text);
const char *settings_record_format(const struct settings_record *record);

/* What a variable would hold without the recorded changes. A value that the user has set since
 * stays as it is. */
const char *without_changes(const struct settings_record *record, const char *name,
                            const char *value);
