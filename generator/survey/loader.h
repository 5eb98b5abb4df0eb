/* What the dynamic loader would do, for a program that has no RPATH or RUNPATH. */
#pragma once

#include "survey/library.h"

struct loader {
    bool musl;
    bool has_cache;
    struct list cached;  /* of struct cache_entry: every libcuda, for any processor */
    struct list folders; /* searched last */
};

enum load_step { BY_LIBRARY_PATH, BY_CACHE, BY_SYSTEM_FOLDER };

struct load {
    const struct library *library; /* the file at which the search ends, usable or not; or NULL */
    const char *path;
    enum load_step step;
};

const struct loader *survey_loader(struct survey *survey);
/* `library_path` is a value of LD_LIBRARY_PATH, or NULL. */
struct load loader_find(struct survey *survey, const char *name, const char *library_path);
struct list loader_path_folders(struct survey *survey, const char *library_path);

struct registered_folder {
    const char *folder, *file;
};

/* The folders that ldconfig would put in the cache now, and the file that names each. */
struct list registered_folders(void);
