/* Where `env`, `run` and `get` write when there is no --prefix. */
#pragma once

#include "describe/choice.h"

/* In order of preference. */
struct list cache_folders(void);
/* All that they may have written in: the user's data folder, and then the caches. */
struct list own_folders(void);
/* Two users may share one cache. Neither could write among the other's files, nor should trust
 * them. */
bool is_another_users(const char *folder);
/* Whether one of those folders is now there, and fit to use. */
bool make_cache_folder(const char *folder);
/* Calls `write` with each cache that can be used, until it has no problem. Both return NULL, or
 * what went wrong. */
const char *write_in_cache(const char *(*write)(const char *folder, void *work), void *work);
/* A program may name the assembled toolkit in its run-time path, so that is kept out of the cache
 * where it can be. Returns NULL, or what went wrong. */
const char *write_lasting_toolkit(const struct toolkit_parts *parts, const char **cuda_home);
