/* The command line. Wrong usage exits 2, with the accepted forms. */
#pragma once

#include "choose/plan.h"
#include "cli/option_table.h"
#include "formats/script.h"
#include "survey/survey.h"

/* It stands for --from. A site's module sets it. */
#define FROM_VARIABLE "CUDA_DRIVER_CONFIG_FROM"

struct options {
    enum command command;  /* COMMAND_COUNT where none is given */
    struct list arguments; /* the whole command line */
    struct list operands;  /* for `run`, the command to execute */
    bool given[OPTION_COUNT];
    const char *prefix, *from, *root;
    struct list snapshot_files;
    enum shell shell;
    bool for_github; /* --shell github: settings go into its file, and fixes are for sh */
    struct request request;
    struct invocation invocation;
    struct survey_options survey;
};

/* `arguments` starts with the program's name. */
struct options parse_options(struct list arguments);
/* The same call, shaped by the options that a description records. */
struct options with_recorded(const struct options *options, struct list words);
/* Of a word such as --name=value. */
enum option option_named(const char *word);
/* Exits 2 for a command, option or key that is none of `names`. */
_Noreturn void no_such(const char *what, const char *word, struct list names);
/* Takes in one word of the command line. Returns how many further ones it used. */
size_t take_option(struct options *options, const char *word, const char *next);
