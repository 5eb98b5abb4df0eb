/* The command with which a package manager brings parts of a CUDA release.
 * `files` are headers and programs, which tables/components.h must know. */
#pragma once

#include "check/fix.h"
#include "survey/toolkit.h"

/* Those that give a fix give NULL where that manager has not got all the files. */

/* `left_out` is an extra of pip's cuda-toolkit that is to stay as it is, or NULL. */
const struct fix *fix_by_pip(struct survey *survey, const char *prefix, int release,
                             struct list files, const char *left_out);
/* Makes a virtualenv at `prefix` first, and needs no activation of it. */
const struct fix *fix_by_new_virtualenv(struct survey *survey, const char *prefix, int release,
                                        struct list files);

/* By apt or dnf: some files of a toolkit from NVIDIA's repository, a whole one from there, and
 * Debian's own. */
const struct fix *fix_by_system(struct survey *survey, int release, struct list files);
const struct fix *fix_by_nvidias_toolkit(struct survey *survey, int release);
const struct fix *fix_by_debians_toolkit(struct survey *survey);

bool is_from_conda_forge(const struct platform *platform, const struct toolkit *toolkit);
/* The channels and then the packages that add to this toolkit, for fix_by_conda(). */
struct list conda_request_for(const struct survey_options *survey_options,
                              const struct toolkit *toolkit, struct list files);
/* The oldest release that conda may take for this one. conda-forge gets a release months after
 * NVIDIA has made it, so for a recent one any older one will do that is no worse. */
int oldest_for_conda(struct plan *plan, int release);
/* Whether a channel has a build of it that runs on this kind of machine. */
bool conda_has_release(struct plan *plan, int release);
/* For a whole toolkit: the newest that the channel has from `oldest` up to `release`. */
struct list whole_conda_request(struct plan *plan, int oldest, int release, struct list files);
/* For its environment: "cuda-12.9", or "cuda-13" where it may hold one of several releases. */
const char *environment_name(int oldest, int release);
const struct fix *fix_by_new_conda(struct survey *survey, const char *prefix, struct list request);
/* Installs into the environment at `prefix`, or creates it. In a recipe, this is advice. */
const struct fix *fix_by_conda(struct survey *survey, const char *prefix, struct list request);
/* conda chooses packages by this machine's driver. Under --for, this first tells it the nodes'. */
const struct fix *solved_for_nodes(struct plan *plan, const struct fix *conda);

/* Loads the best module that is no worse than that release; NULL where a cluster has none. */
const struct fix *fix_by_module(struct plan *plan, int release);
