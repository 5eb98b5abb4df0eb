/* From options to what the commands work on: a plan, or a written description. */
#pragma once

#include "cli/options.h"
#include "describe/written.h"

/* Starts a survey of the machine. Nothing is looked at or chosen until the plan is asked for it. */
struct plan *start_plan(const struct options *options, enum probe_mode usual);
/* The same, with the options that a description records. */
struct plan *start_plan_as_written(const struct options *options, const struct choice *written,
                                   enum probe_mode usual);

/* The one that --from names. It exits where that cannot be read, or is not what the options ask. */
struct written_description *read_from_option(const struct options *options);
/* NULL while its toolkit is still there, at the same version. */
const struct finding *stale_toolkit(const struct options *options,
                                    const struct written_description *written);
/* The call that would write it again. */
const struct invocation *invocation_of(const struct options *options, const struct choice *written);

/* Of struct node: those of --for. The first call reads them, and later calls give the same. */
struct list named_nodes(const struct options *options);

bool in_conda_build(void);
/* $PREFIX in a conda build, or NULL. */
const char *recipe_host_prefix(void);
/* The DESTDIR below which a prefix is to be written, or NULL. */
const char *stage_for(const char *prefix);

/* As stop_at(), and says so where --install would end the refusal. */
void stop_if_refused(const struct options *options, struct plan *plan,
                     const struct finding *refusal);
/* Chooses the toolkit, what -lcuda finds, and the architectures. */
void choose_or_stop(const struct options *options, struct plan *plan);
/* With --from, the written description has chosen. Returns a plan that has adopted its toolkit. */
struct plan *choose_as_written(const struct options *options,
                               const struct written_description *written);
