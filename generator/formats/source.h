/* A file, or a part of one, that a parser reads piece by piece. A library can be larger than the
 * memory that we may use, and a file that is mapped would end the program if it shrank. */
#pragma once

#include "base/memory.h"

struct source {
    bool (*read)(const void *file, unsigned long long offset, void *into, size_t size);
    const void *file;
    unsigned long long start, size; /* in that file */
};

/* As much of that part as is inside. */
struct source source_part(struct source source, unsigned long long offset, unsigned long long size);
/* False unless all of it is inside. */
bool source_read(struct source source, unsigned long long offset, void *into, size_t size);
/* A copy of its start, of at most `limit` bytes; empty where it cannot be read. */
struct bytes source_bytes(struct source source, size_t limit);
