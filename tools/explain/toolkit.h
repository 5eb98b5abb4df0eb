/* A toolkit that the build missed, or that is not the one it needs. Each function corrects a
 * cause's usual message and fix by the log and this machine. */
#pragma once

#include "explain/cause.h"

void explain_missing_toolkit(struct cause *cause, struct machine *machine);
void explain_old_toolkit(struct cause *cause, struct machine *machine);
void explain_new_toolkit(struct cause *cause, struct machine *machine);
void explain_changed_name(struct cause *cause, struct machine *machine);
void explain_standard_of_nvcc(struct cause *cause, struct machine *machine);
void explain_old_build_tool(struct cause *cause, struct machine *machine);
void explain_standard_of_cmake(struct cause *cause, struct machine *machine);
void explain_host_compiler(struct cause *cause, struct machine *machine);
void explain_torch_mismatch(struct cause *cause, struct machine *machine);
void explain_missing_headers(struct cause *cause, struct machine *machine);
void explain_missing_link_libraries(struct cause *cause, struct machine *machine);

/* The toolkit's release by the log, or else on this machine; or 0. */
int release_of_build(const struct cause *cause, struct machine *machine);
