/* The command line, and the generator's commands. Each returns the exit status. */
#pragma once

#include "cli/options.h"

/* Parses the arguments, and answers those that need no command, such as --help. For any other it
 * calls `run_command`. */
int run_command_line(struct list arguments, int (*run_command)(const struct options *typed));
/* Runs one of the four below, with the options that it inherits. */
int run_generator_command(const struct options *typed);

int command_generate(const struct options *options);
int command_get(const struct options *options);
int command_snapshot(const struct options *options);
int command_clean(const struct options *options);

/* The two halves of `generate`, between which --install does its work. */
struct plan *start_generating(const struct options *options, const char **prefix);
void finish_generating(const struct options *options, struct plan *plan, const char *prefix);
