/* Strings. NULL stands for "unknown" throughout the program; the tests below accept it. */
#pragma once

#include "base/list.h"

#include <stdarg.h>
#include <string.h>

#if defined(__clang__)
#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(position) __attribute__((format(gnu_printf, position, (position) + 1)))
#else
#define PRINTF_LIKE(position)
#endif
#define DIGITS "0123456789"
#define ALPHANUMERIC "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ" DIGITS
#define WHITE_SPACE " \t\r\n"

/* A string being built. A zeroed one is empty. Adding to it may move its data. */
struct text {
    char *data;
    size_t length, capacity;
};

/* Where `size` more bytes can be put. The caller adds them to the length. */
char *text_room(struct text *text, size_t size);
void text_add_bytes(struct text *text, const void *data, size_t size);
void text_add(struct text *text, const char *string);
PRINTF_LIKE(2) void text_format(struct text *text, const char *pattern, ...);
const char *text_string(struct text text);

PRINTF_LIKE(1) char *format(const char *pattern, ...);
char *format_arguments(const char *pattern, va_list arguments);
char *copy(const char *start, size_t length);
const char *or_else(const char *string, const char *fallback);

/* NULL for an empty string. */
const char *unless_empty(const char *string);

bool equal(const char *a, const char *b);
bool starts_with(const char *string, const char *prefix);
bool ends_with(const char *string, const char *suffix);
bool contains(const char *string, const char *part);
/* Not empty, and made of these characters alone. */
bool consists_of(const char *string, const char *characters);
/* Whether all of it matches a pattern, in which * is any text, ? any byte and # a digit. */
bool matches(const char *string, const char *pattern);
/* The patterns end in NULL. */
bool matches_any(const char *string, const char *const patterns[]);
/* What follows the first `marker`, or NULL. */
const char *after(const char *string, const char *marker);
/* What precedes the first of these characters. */
const char *before(const char *string, const char *characters);

/* What precedes the last such character; all of it where there is none. */
const char *before_last(const char *string, char character);

const char *trim(const char *string, const char *characters);
/* A value without the white space and quotes that shells and .env files leave around it. */
const char *unquote(const char *string);
const char *replace(const char *string, const char *part, const char *with);
const char *lower_case(const char *string);
const char *upper_case(const char *string);
/* The pieces between any of the separators; split() leaves out the empty ones. */
struct list split(const char *string, const char *separators);
struct list split_keeping_empty(const char *string, const char *separators);
const char *join(struct list strings, const char *separator);

/* "1 file", "2 files" */
const char *counted(size_t count, const char *noun);

/* Sixteen hexadecimal digits, to name a folder by. */
const char *hash_text(const char *string);

/* With a full stop at its end. */
const char *as_sentence(const char *words);

/* The length of the well-formed UTF-8 character that starts there, or 0. */
size_t character_length(const char *text);

/* The one that a slip of the fingers or a shortening would make of `word`, or NULL. */
const char *nearest_word(const char *word, struct list words);

/* An environment variable. */
struct variable {
    const char *name;
    const char *value; /* NULL is unset */
};

struct variable *new_variable(const char *name, const char *value);
