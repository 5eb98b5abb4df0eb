/* The command with which a package manager brings parts of a CUDA release.
 * `files` are headers and programs, which tables/components.h must know. */
#pragma once

#include "check/fix.h"
#include "survey/survey.h"

/* Each is NULL where that manager has not got them all. */
const struct fix *fix_by_pip(struct survey *survey, const char *prefix, int release,
                             struct list files);
/* The same, but it keeps the CCCL that is there. PyTorch brings a later one than cuda-toolkit pins,
 * and that serves an earlier nvcc too. */
const struct fix *fix_by_pip_beside_cccl(struct survey *survey, const char *prefix, int release,
                                         struct list files);
/* Makes a virtualenv at `prefix` first, and needs no activation of it. */
const struct fix *fix_by_new_virtualenv(struct survey *survey, const char *prefix, int release,
                                        struct list files);
const struct fix *fix_by_system(int release, struct list files);
/* The channels and then the packages, for fix_by_conda(). `forge` tells conda-forge from NVIDIA's
 * channel. */
struct list conda_request(const struct scope *scope, int release, bool forge, struct list files);
/* The oldest release that conda may take for this one. conda-forge gets a release months after
 * NVIDIA has made it, so for a recent one any older one will do that is no worse. */
int oldest_for_conda(struct plan *plan, int release);
/* For a whole toolkit: the newest that the channel has from `oldest` up to `release`. */
struct list whole_conda_request(const struct scope *scope, int oldest, int release,
                                struct list files);
/* For its environment: "cuda-12.9", or "cuda-13" where it may hold one of several releases. */
const char *environment_name(int oldest, int release);
const struct fix *fix_by_new_conda(struct survey *survey, const char *prefix, struct list request);
/* Installs into the environment at `prefix`, or creates it. In a recipe, this is advice. */
const struct fix *fix_by_conda(struct survey *survey, const char *prefix, struct list request);
/* NULL unless the system's manager offers them. */
const struct fix *fix_by_system_packages(struct list packages);

/* Loads the best module that is no worse than that release; NULL where a cluster offers none. */
const struct fix *fix_by_module(struct plan *plan, int release);
