#include "explain/scanner.h"

#include "base/text.h"
#include "base/version.h"
#include "explain/log_line.h"

#include <string.h>

#define NOT_TEXT "it is not text"

/* The window holds cleaned lines. Each ends in \n, or in \r where a progress bar went on in the
 * same line. It is searched up to a margin, which patterns may look into. */
enum { MARGIN = 4 * 1024, LOOK_BACK = LINE_LIMIT + MARGIN, WINDOW_SIZE = 512 * 1024 };

/* A row is given up for a line that repeats its anchor more often, since each try may cost as much
 * as the line is long. Those of a compiler's command line cost nothing. */
enum { TRIES_IN_LINE = 8 };

struct tries {
    unsigned long long line;
    unsigned count;
};

struct scanner {
    struct log *log;
    const struct anchors *anchors;
    char raw[LINE_LIMIT];
    size_t raw_length;
    int diff_lines; /* the most that may still be part of a diff */
    char window[WINDOW_SIZE + LINE_LIMIT + 2];
    size_t length, searched;
    uint16_t state;
    /* The line at `counted`, up to which line breaks have been counted. */
    size_t counted;
    unsigned long long line;
    /* The line that an anchor was last found in, and how often each row was tried there. */
    size_t line_start, line_end;
    unsigned long long lines_tried;
    struct tries *tries;
    struct match best; /* of that line; its message is NULL where there is none */
    struct place_in_log best_place;
    /* What the first bytes showed. */
    bool has_bytes, has_text;
};

struct scanner *start_scanner(struct log *log, const struct anchors *anchors)
{
    struct scanner *scanner = NEW(struct scanner);
    scanner->log = log;
    scanner->anchors = anchors;
    scanner->line = 1;
    scanner->tries = allocate((message_count + 1) * sizeof(struct tries));
    return scanner;
}

static unsigned long long line_at(struct scanner *scanner, size_t offset)
{
    const char *window = scanner->window;
    while (scanner->counted < offset) {
        const char *end = memchr(window + scanner->counted, '\n', offset - scanner->counted);
        scanner->line += end != NULL;
        scanner->counted = end ? (size_t)(end - window) + 1 : offset;
    }
    for (; scanner->counted > offset; scanner->counted--)
        scanner->line -= scanner->window[scanner->counted - 1] == '\n';
    return scanner->line;
}

static void finish_line(struct scanner *scanner)
{
    if (scanner->best.message)
        log_add(scanner->log, &scanner->best, scanner->best_place);
    scanner->best.message = NULL;
}

static void enter_line(struct scanner *scanner, size_t at)
{
    if (at >= scanner->line_start && at < scanner->line_end)
        return;
    scanner->line_start = at;
    while (scanner->line_start && !ends_line(scanner->window[scanner->line_start - 1]))
        scanner->line_start--;
    scanner->line_end = at + strcspn(scanner->window + at, "\r\n");
    scanner->lines_tried++;
}

static bool may_try(struct scanner *scanner, uint16_t row)
{
    struct tries *tries = &scanner->tries[row];
    if (tries->line != scanner->lines_tried)
        *tries = (struct tries){.line = scanner->lines_tried};
    return tries->count++ < TRIES_IN_LINE || messages[row - 1].role == SHOWS_ARCHITECTURE;
}

/* The row's anchor ends just before `end`. */
static void try_row(struct scanner *scanner, uint16_t row, size_t end)
{
    const struct message *message = &messages[row - 1];
    bool is_circumstance = message->role >= FIRST_CIRCUMSTANCE;
    if (scanner->log->shows[message->role] && message->role < FIRST_CHANGING_CIRCUMSTANCE)
        return;
    const char *window = scanner->window;
    size_t at = end;
    for (unsigned left = scanner->anchors->length[row]; left && at;)
        left -= !is_ignored_in_patterns(window[--at]);
    enter_line(scanner, at);
    struct place_in_log place = {window, window + scanner->line_start, window + at, 0};
    bool is_same_line = scanner->best.message && scanner->best_place.line == place.line;
    if (is_same_line && !is_circumstance && message >= scanner->best.message)
        return;
    struct match match;
    match.message = message;
    if (!may_try(scanner, row) ||
        !message_fits(message, place.line, place.at, &match.captures, &match.cause) ||
        is_shown_source(place.line))
        return;
    place.number = line_at(scanner, scanner->line_start);
    if (!is_same_line)
        finish_line(scanner);
    if (is_circumstance) {
        log_add(scanner->log, &match, place);
        return;
    }
    scanner->best = match;
    scanner->best_place = place;
}

static void search(struct scanner *scanner, size_t end)
{
    const struct anchors *anchors = scanner->anchors;
    const uint16_t *next = anchors->next;
    size_t state = scanner->state;
    scanner->window[scanner->length] = 0;
    for (size_t at = scanner->searched; at < end; at++) {
        const uint16_t *steps =
            next + anchors->class_of[(unsigned char)scanner->window[at]] * anchors->states;
        state = steps[state];
        if (!anchors->is_end[state] || is_ignored_in_patterns(scanner->window[at]))
            continue;
        for (size_t found = state; found; found = anchors->shorter[found])
            for (uint16_t row = anchors->first_row[found]; row; row = anchors->next_row[row])
                try_row(scanner, row, at + 1);
    }
    finish_line(scanner);
    scanner->state = (uint16_t)state;
    scanner->searched = end;
}

static void slide_window(struct scanner *scanner)
{
    size_t end = scanner->length - MARGIN;
    while (!ends_line(scanner->window[end - 1]))
        end--;
    search(scanner, end);
    size_t drop = scanner->searched - LOOK_BACK;
    line_at(scanner, drop);
    memmove(scanner->window, scanner->window + drop, scanner->length - drop);
    scanner->length -= drop;
    scanner->searched -= drop;
    scanner->counted = 0;
    scanner->line_end = 0;
}

/* The lines of a unified diff, such as a failed test prints, only quote messages. */
static bool is_in_diff(struct scanner *scanner, const char *line)
{
    if (*line == '@' && matches(line, "@@ -#*,#* +#*,#* @@*")) {
        const char *old_count = after(line, ",");
        scanner->diff_lines = leading_number(old_count) + leading_number(after(old_count, ","));
        return true;
    }
    scanner->diff_lines =
        scanner->diff_lines > 0 && strchr(" +-", *line) ? scanner->diff_lines - 1 : -1;
    return scanner->diff_lines >= 0;
}

/* Moves the line that is held to the window. */
static void end_line(struct scanner *scanner, char ending)
{
    char *into = scanner->window + scanner->length;
    size_t length = clean_line(scanner->raw, scanner->raw_length, into);
    scanner->raw_length = 0;
    if (ending == '\r' && contains(into, "%|")) /* a progress bar, which the next text overwrites */
        return;
    size_t prefix = is_in_diff(scanner, into) ? length : (size_t)(start_of_text(into) - into);
    if (prefix)
        memmove(into, into + prefix, length - prefix);
    scanner->length += length - prefix;
    /* The two characters of a Windows line break are one. */
    if (ending == '\n' && length == 0 && scanner->length &&
        scanner->window[scanner->length - 1] == '\r')
        scanner->length--;
    scanner->window[scanner->length++] = ending;
    if (scanner->length >= WINDOW_SIZE)
        slide_window(scanner);
}

static void hold(struct scanner *scanner, const char *data, size_t size)
{
    size_t room = LINE_LIMIT - scanner->raw_length;
    if (size > room)
        size = room;
    memcpy(scanner->raw + scanner->raw_length, data, size);
    scanner->raw_length += size;
}

/* NULL for text, which may be UTF-16. */
static const char *why_unreadable(const char *data, size_t size)
{
    static const struct row {
        const char *start, *problem;
    } rows[] = {{"\x1f\x8b", "it is compressed with gzip. Give it through zcat"},
                {"\xfd"
                 "7zXZ",
                 "it is compressed with xz. Give it through xzcat"},
                {"BZh91AY", "it is compressed with bzip2. Give it through bzcat"},
                {"\x28\xb5\x2f\xfd", "it is compressed with zstd. Give it through zstdcat"},
                {"PK\3\4", "it is a compressed zip archive. Give it through unzip -p"},
                {"\xff\xfe", NULL}};
    FOR_ROWS (const struct row, row, rows)
        if (size >= strlen(row->start) && memcmp(data, row->start, strlen(row->start)) == 0)
            return row->problem;
    /* A tenth of random bytes are control characters that no terminal uses. */
    enum { FEW = 8, ONE_IN = 25 };
    size_t controls = 0, others = 0;
    for (const unsigned char *at = (const unsigned char *)data; size--; at++) {
        bool is_control = *at && *at < ' ' && *at != ESCAPE && (*at < '\a' || *at > '\x0f');
        controls += is_control;
        others += *at && !is_control;
    }
    return controls > FEW && controls * ONE_IN > others ? NOT_TEXT : NULL;
}

const char *scan(struct scanner *scanner, const char *data, size_t size)
{
    /* A log that was cut while it was written starts with any number of NULs. */
    scanner->has_bytes |= size > 0;
    for (; !scanner->has_text && size && !*data; size--)
        data++;
    const char *problem = scanner->has_text ? NULL : why_unreadable(data, size);
    if (problem)
        return problem;
    scanner->has_text |= size > 0;
    const char *end = data + size;
    const char *newline = NULL;
    while (data < end) {
        if (!newline || newline < data)
            newline = memchr(data, '\n', (size_t)(end - data));
        if (!newline)
            newline = end;
        const char *stop = memchr(data, '\r', (size_t)(newline - data));
        if (!stop)
            stop = newline;
        hold(scanner, data, (size_t)(stop - data));
        if (stop == end)
            break;
        end_line(scanner, *stop);
        data = stop + 1;
    }
    return NULL;
}

const char *finish_scanner(struct scanner *scanner)
{
    end_line(scanner, '\n');
    search(scanner, scanner->length);
    const char *end = scanner->window + scanner->length;
    log_finish(scanner->log,
               (struct place_in_log){scanner->window, end, end, line_at(scanner, scanner->length)});
    bool is_all_nul = scanner->has_bytes && !scanner->has_text;
    release_early((struct bytes){.data = (const char *)scanner, .size = sizeof *scanner});
    return is_all_nul ? NOT_TEXT : NULL;
}
