/* How the build was made: its isolation, architectures and flags. Each function corrects a cause's
 * usual message and fix by the log and this machine. */
#pragma once

#include "explain/cause.h"

void explain_isolation(struct cause *cause, struct machine *machine);
void explain_refused_architecture(struct cause *cause, struct machine *machine);
void explain_unstated_architecture(struct cause *cause, struct machine *machine);
void explain_low_architecture(struct cause *cause, struct machine *machine);
void explain_stale_folder(struct cause *cause, struct machine *machine);
void explain_language_standard(struct cause *cause, struct machine *machine);
void explain_killed_compiler(struct cause *cause, struct machine *machine);
