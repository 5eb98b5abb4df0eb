/* A compiled file: any that the loader might be handed, or that holds GPU code. */
#pragma once

#include "formats/elf.h"
#include "survey/survey.h"

/* A file that is open as a source for the parsers */

/* Its `file` is NULL, and it is empty, where that is no regular file or cannot be opened. */
struct source open_source(const char *path);
void close_source(struct source source);

/* Read without a survey, and not remembered. */
struct elf elf_of_file(const char *path);

/* What the loader sees of it */

/* All the names that lead to one place give the same one. */
struct binary {
    const char *file;
    const char *identity;
    bool regular, forbidden, own;
    unsigned long long size;
    long long modified;
    struct bytes start; /* enough to tell what kind of file it is */
    struct elf elf;
};

/* NULL where the name leads to nothing. */
const struct binary *binary_at(struct survey *survey, const char *path);
/* What keeps it from being for the target, completing "it is ..."; or NULL. */
const char *binary_is_foreign(const struct survey *survey, const struct binary *binary);

/* That of the described system's /bin/sh, or NULL. */
const struct processor *survey_processor(void);

/* Whether this machine can run a program. A script in a sysroot would call the sysroot's files. */
bool runs_here(const struct survey *survey, const char *program);
