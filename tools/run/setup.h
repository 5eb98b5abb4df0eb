/* What `env` and `run` set up for builds: the folders and names that the variables are to hold. It
 * allows for this shell, so as to break no build that works now. run/variables.h turns it into
 * variables. */
#pragma once

#include "describe/description.h"
#include "run/build.h"

struct build_setup {
    struct build_command command;
    bool loads_stub;      /* by --load-stub */
    bool has_loaded_stub; /* since no driver loads */
    bool keeps_flags;     /* of a PyTorch extension, by --keep-flags */
    struct place place;   /* that `files` are written under */
    struct list files;    /* of struct entry: the folders that the contents name */
    /* The same for the folders that hold scripts. The prefix is NULL where none can be run. */
    const char *script_prefix;
    struct list scripts;
    /* The strings for each, in the order that they are added. */
    struct list contents[CONTENT_COUNT];

    /* The user's own wrapper of the chosen nvcc, such as ccache's link; or NULL. */
    const char *nvcc_wrapper;
    /* Of struct arch; none for a guess, or a list that would stop nvcc. */
    struct list architectures;
    bool overrides_architectures;    /* those of the user's variables */
    struct list torch_architectures; /* for a PyTorch that would find no GPU to ask */

    unsigned fixes;      /* bits of enum setting_part */
    struct list notices; /* sentences for the user */
};

/* Leads pkg-config and CMake to the description, once it is known where that is written. */
void add_description(struct build_setup *setup, const char *prefix);

/* Adds a folder that is named by its entries to the files, and returns its path. */
const char *add_settings_folder(struct build_setup *setup, struct list entries);
/* The same for one that holds scripts. */
const char *add_script_folder(struct build_setup *setup, struct list entries);
/* Where it returns false, the user is warned of the consequence. */
bool can_add_scripts(struct build_setup *setup, const char *consequence);

/* Without those whose cause the settings take away. */
struct list findings_left(struct list findings, const struct build_setup *setup);
