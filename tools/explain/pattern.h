/* The patterns by which messages are known in a log. Unlike those of matches(), they capture
 * names, and fit anywhere in a text.
 *
 *   text   itself. Spaces, quotes and line breaks are ignored, so a message may be wrapped
 *   {}     a name or a path, which is captured. It may also stand before all else
 *   %      an error's number, after such words as "failed with code". It is captured too
 *   *      any text within the line
 *   ~      any text, over a few lines
 *   ^, $   the start and the end of a line
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* A list that ends in NULL, as matches_any() takes it. */
#define ANY_OF(...) ((const char *const[]){__VA_ARGS__, NULL})

enum { CAPTURE_LIMIT = 256, GAP_LIMIT = 600 };

struct captures {
    char before[CAPTURE_LIMIT]; /* the name before the pattern's first text */
    char last[CAPTURE_LIMIT];
    const char *end; /* of the match */
};

static inline bool ends_line(char character)
{
    return character == '\n' || character == '\r' || !character;
}

bool is_ignored_in_patterns(char character);
/* The length of its first text, by which it is searched for; `start` is set to that. */
size_t pattern_anchor(const char *pattern, const char **start);
/* `at` is where that text starts, in a line that starts at `line`. The lines that follow end in
 * NUL. */
bool pattern_matches(const char *pattern, const char *line, const char *at,
                     struct captures *captures);
