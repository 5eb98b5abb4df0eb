#include "explain/log_line.h"

#include "base/text.h"

#include <ctype.h>

enum { DELETE = 0x7f };

/* ESC [ ... letter; ESC ] ... BEL or ESC \; ESC ( B; or ESC and one character. */
static const char *skip_escape(const char *at, const char *end)
{
    at++;
    while (at < end && !*at) /* UTF-16 */
        at++;
    if (at == end)
        return end;
    char kind = *at++;
    if (kind == '[')
        while (at < end && (*at < '@' || *at > '~'))
            at++;
    else if (kind == ']')
        while (at < end && *at != '\a' && *at != ESCAPE)
            at++;
    else if (kind != '(')
        return at;
    return at < end && *at != ESCAPE ? at + 1 : at;
}

static const struct stand_in {
    const char *text;
    char plain;
} stand_ins[] = {
    {"\xe2\x80\x98", '\''}, {"\xe2\x80\x99", '\''}, /* gcc's quotes */
    {"\xc2\xa0", ' '},     /* a space that does not break, from a web page */
    {"\xef\xbb\xbf", ' '}, /* a byte order mark */
    {"\xff\xfe", ' '},      {"\t", ' '},
};

static const struct stand_in *stand_in_at(const char *at, const char *end)
{
    FOR_ROWS (const struct stand_in, row, stand_ins)
        if (*at == *row->text && (size_t)(end - at) >= strlen(row->text) &&
            memcmp(at, row->text, strlen(row->text)) == 0)
            return row;
    return NULL;
}

size_t clean_line(const char *line, size_t length, char *into)
{
    const char *end = line + length;
    char *out = into;
    const char *at = line;
    /* Most lines are plain, and a compiler can test many bytes at once for that. */
    unsigned char odd = 0;
    for (size_t i = 0; i < length; i++)
        odd |= (unsigned char)(line[i] - ' ') >= DELETE - ' ';
    if (!odd) {
        memcpy(out, line, length);
        out += length;
        at = end;
    }
    while (at < end) {
        unsigned char byte = (unsigned char)*at;
        if (byte >= ' ' && byte < DELETE) {
            *out++ = *at++;
            continue;
        }
        const struct stand_in *stand_in = stand_in_at(at, end);
        if (stand_in) {
            *out++ = stand_in->plain;
            at += strlen(stand_in->text);
        } else if (byte == ESCAPE) {
            at = skip_escape(at, end);
        } else if (byte > DELETE) {
            *out++ = *at++;
        } else {
            at++;
        }
    }
    while (out > into && out[-1] == ' ')
        out--;
    *out = 0;
    return (size_t)(out - into);
}

/* A shape fits the start of a text, which matches() cannot do. In it, 9 stands for a run of digits,
 * w for a word, and l for one in lower case. Returns the end of what fits, or NULL. */
static const char *skip_shape(const char *at, const char *shape)
{
    for (; *shape; shape++) {
        const char *start = at;
        if (*shape == '9')
            while (isdigit((unsigned char)*at))
                at++;
        else if (*shape == 'l')
            while (islower((unsigned char)*at))
                at++;
        else if (*shape == 'w')
            while (isalnum((unsigned char)*at) || *at == '_' || *at == '-' || *at == '.')
                at++;
        else if (*at == *shape || (*shape == ' ' && !*at))
            at += *at != 0;
        else
            return NULL;
        if (at == start && *shape != ' ')
            return NULL;
    }
    return at;
}

/* NULL where the line starts with none. */
static const char *skip_prefix(const char *at)
{
    static const char *const after_digit[] = {"9-9-9T9:9:w ", "9-9-9 9:9:w: ", "9-9-9 9:9:w ",
                                              "9:9:w ",       "9: ",           "9>"};
    /* Of docker build, loggers, ranks, Ray, vLLM, pip's and uv's frames, quotations and pytest. */
    static const char *const others[] = {"#9 9.9 ",
                                         "[9-9-9T9:9:w] ",
                                         "[9-9-9 9:9:w] ",
                                         "[9:9:w] ",
                                         "[w]:",
                                         "[9,9]<w>:",
                                         "(w pid=9) ",
                                         "(w pid=9, ip=w) ",
                                         "(w, pid=9) ",
                                         "ERROR 9-9 9:9:9 [w:9] ",
                                         "ERROR [w:9] ",
                                         "\xe2\x94\x82",
                                         "| ",
                                         "> ",
                                         "E   "};
    /* An editor's tag, such as [build], but not a level. */
    if (*at == '[' && !starts_with(at, "[error]") && !starts_with(at, "[warn") &&
        skip_shape(at, "[l] "))
        return skip_shape(at, "[l] ");
    if (isdigit((unsigned char)*at)) {
        /* Docker's seconds have four digits or more, and a version that starts a line has fewer. */
        if (skip_shape(at, "9.9 ") && strcspn(at, " ") >= strlen("0.123"))
            return skip_shape(at, "9.9 ");
        for (size_t i = 0; i < COUNT(after_digit); i++)
            if (skip_shape(at, after_digit[i]))
                return skip_shape(at, after_digit[i]);
        return NULL;
    }
    for (size_t i = 0; i < COUNT(others); i++)
        if (*at == *others[i] && skip_shape(at, others[i]))
            return skip_shape(at, others[i]);
    /* docker compose:  worker-1  | text */
    const char *end = skip_shape(at, "w ");
    if (!end || !*end || !isdigit((unsigned char)end[-2]))
        return NULL;
    return skip_shape(end + strspn(end, " "), "| ");
}

const char *start_of_text(const char *line)
{
    for (const char *next = line; next; next = skip_prefix(line)) {
        line = next;
        while (*line == ' ')
            line++;
    }
    return line;
}
