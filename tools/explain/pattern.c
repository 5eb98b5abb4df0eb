#include "explain/pattern.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

bool is_ignored_in_patterns(char character)
{
    return character == ' ' || character == '\'' || character == '"' || character == '`' ||
           character == '\n' || character == '\r';
}

static bool is_in_name(char character)
{
    return isalnum((unsigned char)character) || (character && strchr("_.+-/@\\", character));
}

size_t pattern_anchor(const char *pattern, const char **start)
{
    *start = pattern + strspn(pattern, "^{}");
    return strcspn(*start, "{%*~$");
}

static const char *skip_ignored(const char *at)
{
    while (is_ignored_in_patterns(*at))
        at++;
    return at;
}

/* A name that is too long keeps its end, which is that of a path. A full stop after it is left out.
 */
static void capture(const char *start, const char *end, char into[CAPTURE_LIMIT])
{
    if (end > start && end[-1] == '.')
        end--;
    if (end - start >= CAPTURE_LIMIT)
        start = end - (CAPTURE_LIMIT - 1);
    memcpy(into, start, (size_t)(end - start));
    into[end - start] = 0;
}

static const char *skip_words_before_number(const char *at)
{
    static const char *const fillers[] = {"(0)",  "returned", "failed", "with", "error", "Error",
                                          "code", "status",   "result", "no.",  " ",     ":",
                                          "=",    "(",        ")",      "[",    ",",     "#"};
    for (size_t i = 0; i < COUNT(fillers);) {
        if (starts_with(at, fillers[i])) {
            at += strlen(fillers[i]);
            i = 0;
        } else {
            i++;
        }
    }
    return at;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than the pattern has gaps */
static bool match_from(const char *pattern, const char *at, struct captures *captures)
{
    for (; *pattern; pattern++) {
        const char *start = at;
        if (*pattern == '*' || *pattern == '~') {
            /* Most places are passed over by the first character that must follow. */
            char next = pattern[1 + strspn(pattern + 1, " '\"`")];
            bool is_literal = !strchr("{%$", next);
            for (; *at && at - start < GAP_LIMIT && (*pattern == '~' || !ends_line(*at)); at++)
                if ((is_literal ? *at == next : !is_ignored_in_patterns(*at)) &&
                    match_from(pattern + 1, at, captures))
                    return true;
            return false;
        }
        if (*pattern == '{' || *pattern == '%') {
            start = *pattern == '{' ? skip_ignored(at) : skip_words_before_number(at);
            for (at = start; is_in_name(*at);)
                at++;
            if (at == start)
                return false;
            capture(start, at, captures->last);
        } else if (*pattern == '$') {
            at += strspn(at, "'\"`");
            if (!ends_line(*at))
                return false;
        } else if (*pattern != '}' && !is_ignored_in_patterns(*pattern)) {
            at = skip_ignored(at);
            if (*at++ != *pattern)
                return false;
        }
    }
    captures->end = at;
    return true;
}

bool pattern_matches(const char *pattern, const char *line, const char *at,
                     struct captures *captures)
{
    if (*pattern == '^' && at != line)
        return false;
    captures->before[0] = 0;
    captures->last[0] = 0;
    if (*pattern == '{') {
        const char *end = at;
        while (end > line && is_ignored_in_patterns(end[-1]))
            end--;
        const char *start = end;
        while (start > line && is_in_name(start[-1]))
            start--;
        capture(start, end, captures->before);
        capture(start, end, captures->last);
    }
    const char *anchor;
    pattern_anchor(pattern, &anchor);
    return match_from(anchor, at, captures);
}
