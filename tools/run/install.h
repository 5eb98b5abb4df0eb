/* --install, for run and generate. */
#pragma once

#include "cli/options.h"

/* Adds to the options what --install implies, and returns a plan for them in which nothing is
 * lacking that could be installed. It exits where the plan's nvcc cannot compile a kernel. Where it
 * has to install, it starts this program again, with these variables (of struct variable) put back.
 */
struct plan *plan_with_install(struct options *options, struct list variables);

/* After a refusal, where --install would end it. */
void mention_install(const struct options *options, struct plan *plan);

/* `generate --install`. It returns the exit status. */
int generate_with_install(const struct options *options);
