/* Where the dynamic loader would find a library. One model serves the driver and all others. */
#pragma once

#include "survey/binary.h"

struct loader {
    bool musl;
    struct bytes cache;  /* empty where there is none */
    struct list folders; /* searched last */
    const char *lib;     /* what $LIB stands for */
    struct table cached, expanded;
};

enum load_step {
    BY_PRELOAD,
    BY_OWN_PATH,
    BY_LIBRARY_PATH,
    BY_CACHE,
    BY_SYSTEM_FOLDER,
    BY_ENVIRONMENT
};

struct load {
    const struct binary *binary; /* the file at which the search ends, usable or not; or NULL */
    const char *path;
    enum load_step step;
    const struct load *requester; /* the file that first needed it */
};

const struct loader *survey_loader(struct survey *survey);

/* `requester` may be NULL, for a program that has no RPATH or RUNPATH. `library_path` is a value of
 * LD_LIBRARY_PATH, or NULL. */
struct load loader_search(struct survey *survey, const char *name, const struct load *requester,
                          const char *library_path);
/* The folders that it tries before the cache, in order. */
struct list loader_folders(struct survey *survey, const struct load *requester,
                           const char *library_path);
/* Of struct load: what LD_PRELOAD brings. */
struct list loader_preloads(struct survey *survey, const struct load *program,
                            const char *library_path);
/* Of struct cache_entry: those whose names start so, for any processor. */
struct list loader_cached(struct survey *survey, const char *prefix);
