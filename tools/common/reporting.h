/* A report on its way to the terminal and the exit status. */
#pragma once

#include "cli/options.h"
#include "emit/style.h"

struct style report_style(const struct options *options);
/* The exit status: an error fails, and under --strict a warning does too. */
int status_of(const struct options *options, struct list findings);
/* Whether what goes to standard error from now on is without names and secrets, as for --share. */
void share_messages(bool is_shared);
/* To standard output; under --share, without the names of the user, this machine and the `nodes`.
 */
void print_report(const struct options *options, const char *report, struct list nodes);
