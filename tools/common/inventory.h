/* Finding the compiled files in a folder, and looking up libraries among them. */
#pragma once

#include "common/elf_symbols.h"
#include "survey/binary.h"

enum { FOLDER_DEPTH_LIMIT = 64, BINARIES_LIMIT = 50000 };

/* The endings of files that are never compiled code. The list ends in NULL. */
extern const char *const data_endings[];
bool may_be_compiled(const char *name);
/* Whether its name says that it is compiled code. */
bool is_named_like_binary(const char *path);
bool is_named_like_wheel(const char *path);

/* Adds the paths of wheels and of what may be compiled, sorted. Returns NULL, or the limit that was
 * passed. */
const char *find_binaries(const char *folder, struct list *paths);

/* A zeroed one is empty. */
struct library_index {
    struct table paths;    /* by name */
    struct table *symbols; /* the first library that defines each; made when it is first needed */
};

/* Adds each under its name, unless that is taken. */
void index_libraries(struct library_index *index, struct list paths);
/* One of those named lib* that defines the symbol, or NULL. */
const struct binary *library_defining(struct survey *survey, struct library_index *index,
                                      const struct symbol *symbol);
/* The compiled files in the Python environment. */
struct library_index *environment_libraries(struct survey *survey);
