/* One owner for a short run: nothing needs freeing, and allocation never returns failure. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define NEW(type) ((type *)allocate(sizeof(type)))
/* A lasting struct with these fields. */
#define KEEP(type, ...) ((type *)keep(&(type){__VA_ARGS__}, sizeof(type)))
/* Declares `type *row` for each row of an array. */
// NOLINTNEXTLINE(bugprone-macro-parentheses): a type and a declared name cannot be bracketed
#define FOR_ROWS(type, row, rows) for (type *row = (rows); row < (rows) + COUNT(rows); row++)

/* Zeroed memory that lasts until release_memory(). */
void *allocate(size_t size);
void *keep(const void *data, size_t size);
void release_memory(void);

/* A range of bytes, as parsers are handed it. `data` is NULL where there is none. */
struct bytes {
    const char *data;
    size_t size;
};

/* Gives a large allocation back at once. A small one stays, like any other. */
void release_early(struct bytes allocated);
/* Copies `size` bytes at `offset`, or returns false if they are not all inside the range. */
bool bytes_read(struct bytes bytes, unsigned long long offset, void *into, size_t size);
/* The string at `offset`, or NULL unless it ends inside the range. */
const char *bytes_string(struct bytes bytes, unsigned long long offset);
/* As much of that part as is inside the range. */
struct bytes bytes_part(struct bytes bytes, unsigned long long offset, unsigned long long size);
/* Where the text first stands in the range, or NULL. */
const char *bytes_find(struct bytes bytes, const char *text);
