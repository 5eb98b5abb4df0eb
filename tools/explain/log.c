#include "explain/log.h"

#include "base/text.h"
#include "base/version.h"

#include <ctype.h>
#include <string.h>

/* A long line is cut between words, since --share would not know a part of a secret by its shape.
 * A longer word than this is more likely a path, whose end is worth keeping. */
enum { QUOTATION_LIMIT = 400, LONGEST_WORD = 100 };

/* What a message means where it stands */

/* No more than `limit`. */
static size_t length_of(const char *text, size_t limit)
{
    const char *end = memchr(text, 0, limit);
    return end ? (size_t)(end - text) : limit;
}

static bool has_any(const char *start, size_t length, const char *const words[])
{
    for (; *words; words++)
        if (bytes_find((struct bytes){.data = start, .size = length}, *words))
            return true;
    return false;
}

bool is_shown_source(const char *line)
{
    static const char *const starts[] = {"raise ", "warnings.warn(", "print(", "printf(", "assert ",
                                         "if ",    "case ",          "+ echo "};
    const char *after_number = line + strspn(line, DIGITS);
    if (after_number > line && starts_with(after_number, " |"))
        return true;
    for (size_t i = 0; i < COUNT(starts); i++)
        if (starts_with(line, starts[i]))
            return true;
    return false;
}

static bool calls_itself_warning(struct place_in_log place)
{
    if (starts_with(place.line, "W ") || starts_with(place.line, "I ") ||
        starts_with(place.line, "-- "))
        return true;
    return has_any(place.line, (size_t)(place.at - place.line), ANY_OF("arning", "WARN"));
}

bool mentions_cuda(const char *text, size_t length)
{
    const char *const *words = ANY_OF("CUDA", "cuda", "Cuda", "GPU", "gpu", "NVIDIA");
    for (const char *end = text + length; text < end; text++) {
        const char *space = memchr(text, ' ', (size_t)(end - text));
        size_t size = (size_t)((space ? space : end) - text);
        bool is_path = memchr(text, '/', size) || memchr(text, '\\', size);
        if (has_any(text, size, ANY_OF("nvcc", "libcu")) ||
            (!is_path && has_any(text, size, words)))
            return true;
        text += size;
    }
    return false;
}

const char *line_number_in(const char *error)
{
    for (const char *at = error; !ends_line(*at); at++)
        if ((*at == '(' || *at == ':') && isdigit((unsigned char)at[1]))
            return at;
    return NULL;
}

/* The message of CMake or of a panic follows its first line, and a bare AssertionError follows its
 * condition. */
static bool is_about_cuda(struct place_in_log place, const struct passage *passage)
{
    enum { NEARBY = 160 };
    size_t length = strcspn(passage->text, "\r\n");
    if (passage->text[length - 1] == ':')
        length += length_of(passage->text + length, NEARBY);
    if (starts_with(place.line, "AssertionError") && place.line - place.window > NEARBY / 2 &&
        mentions_cuda(place.line - NEARBY / 2, NEARBY / 2))
        return true;
    return mentions_cuda(passage->text, length);
}

/* Passages */

static void fill(struct passage *passage, unsigned long long number, const char *start,
                 size_t length)
{
    passage->number = number;
    memcpy(passage->text, start, length);
    passage->text[length] = 0;
}

/* In a long line, it starts with the message's first word. A cut among the words before that could
 * part a secret from the name by which --share knows it. */
static void passage_at(struct place_in_log place, struct passage *passage)
{
    const char *start = place.line;
    if (place.at - start > QUOTATION_LIMIT / 2 && strcspn(start, "\r\n") > QUOTATION_LIMIT) {
        start = place.at;
        while (place.at - start < QUOTATION_LIMIT / 2 && start[-1] != ' ')
            start--;
    }
    fill(passage, place.number, start, length_of(start, PASSAGE_LIMIT));
}

/* The last few whole lines with any text, after any that is known to be harmless. */
static void passage_before(const struct log *log, struct place_in_log place,
                           struct passage *passage)
{
    enum { LINES = 3 };
    fill(passage, 0, "", 0);
    unsigned long long number = place.number;
    int lines = 0;
    for (const char *at = place.line;
         at > place.window && place.line - at < PASSAGE_LIMIT && lines < LINES;) {
        at--;
        number -= *at == '\n';
        if (number <= log->last_harmless)
            break;
        bool starts_line = at == place.window || ends_line(at[-1]);
        if (starts_line && !ends_line(*at)) {
            fill(passage, number, at, (size_t)(place.line - at));
            lines++;
        }
    }
}

const char *quotation(const struct passage *passage)
{
    size_t length = strcspn(passage->text, "\r\n");
    if (length <= QUOTATION_LIMIT)
        return copy(passage->text, length);
    for (size_t end = QUOTATION_LIMIT; end > QUOTATION_LIMIT - LONGEST_WORD; end--)
        if (passage->text[end] == ' ')
            return copy(passage->text, end);
    return copy(passage->text, QUOTATION_LIMIT);
}

const char *opening_of(const struct passage *passage)
{
    return format("%.*s", QUOTATION_LIMIT, passage->text);
}

/* What the log keeps */

enum { NAMES_LIMIT = 12 };

/* Builds try -arch=native, and have another way where that is refused. Others say so. */
static bool was_only_tried(const struct log *log, const struct match *refusal)
{
    const char *text = refusal->passage.text;
    return log->last_retry >= refusal->last_line ||
           has_any(text, strcspn(text, "\r\n"), ANY_OF("'native'"));
}

/* An error at a line of a source, or of a program that ran, cannot follow from a refusal. A
 * project's own words may, whatever they are. */
static bool shows_progress(const struct match *match)
{
    return match->role == IS_OTHER_ERROR ||
           (match->role == IS_SOURCE_ERROR && line_number_in(match->passage.text));
}

static void overcome_refusals(struct log *log, const struct match *later)
{
    FOR_EACH (struct match, refusal, log->refusals) {
        if (refusal->role != IS_REFUSAL || refusal->cause == later->cause)
            continue;
        bool failed_its_step = refusal->passage.number < log->last_consequence;
        if (was_only_tried(log, refusal) || (!failed_its_step && shows_progress(later)))
            refusal->was_overcome = true;
    }
}

static void add_cause(struct log *log, const struct match *new)
{
    if (new->role == IS_CAUSE || new->role == IS_REFUSAL)
        overcome_refusals(log, new);
    struct list *known = &log->matches[new->cause];
    struct match *same = NULL;
    FOR_EACH (struct match, old, *known)
        if (equal(old->captures.last, new->captures.last))
            same = old;
    if (!same && known->count < NAMES_LIMIT) {
        same = keep(new, sizeof *new);
        list_add(known, same);
        if (new->message->role == IS_REFUSAL)
            list_add(&log->refusals, same);
    }
    if (!same)
        return;
    if (same->was_overcome || (new->role == IS_CAUSE && same->role != IS_CAUSE))
        *same = *new;
    same->last_line = new->passage.number;
}

/* A step that failed is not undone by a later one that succeeds, as when pip builds two packages.
 */
static void overcome(struct log *log)
{
    for (enum cause_id cause = 0; cause < CAUSE_COUNT; cause++)
        FOR_EACH (struct match, match, log->matches[cause])
            if (match->passage.number > log->last_consequence)
                match->was_overcome = true;
}

static void add_success(struct log *log, const struct passage *passage)
{
    if (!packages_succeed(&log->packages, passage->text))
        return;
    log->last_success = passage->number;
    overcome(log);
    struct errors *errors = &log->errors;
    if (errors->in_source[0].number > log->last_consequence)
        errors->source_count = 0;
    while (log_error(log, 0) && log_error(log, 0)->number > log->last_consequence)
        errors->others[--errors->other_count % ERRORS_KEPT].number = 0;
    errors->ends_in_other_error = false;
}

static void add_error(struct log *log, const struct match *match, struct place_in_log place)
{
    struct errors *errors = &log->errors;
    const struct passage *passage = &match->passage;
    if (match->role != IS_SOURCE_ERROR)
        errors->others[errors->other_count++ % ERRORS_KEPT] = *passage;
    else if (errors->source_count < ERRORS_KEPT)
        errors->in_source[errors->source_count++] = *passage;
    errors->ends_in_other_error = match->role == IS_OTHER_ERROR;
    if (match->role != IS_ANY_ERROR || !is_about_cuda(place, passage))
        log->last_unrelated_error = passage->number;
    overcome_refusals(log, match);
}

static void add_consequence(struct log *log, const struct passage *passage,
                            struct place_in_log place)
{
    struct errors *errors = &log->errors;
    log->last_consequence = passage->number;
    if (!errors->first_consequence.number)
        errors->first_consequence = *passage;
    if (errors->ending_count < ENDINGS_KEPT - 1)
        passage_before(log, place, &errors->endings[errors->ending_count++]);
}

static void add_circumstance(struct log *log, const struct match *match, struct place_in_log place)
{
    enum message_role role = match->message->role;
    const char *name = match->captures.last;
    log->shows[role] = true;
    memcpy(log->named[role], name, strlen(name) + 1);
    if (role == SHOWS_ARCHITECTURE && leading_number(name) < ARCHITECTURE_LIMIT)
        log->asks_for[leading_number(name)] = true;
    else if (role == SHOWS_RETRY)
        log->last_retry = place.number;
    else if (role == SHOWS_SOURCE)
        packages_add_source(&log->packages, place.line);
    else if (role == SHOWS_WHEEL_BUILD)
        packages_build(&log->packages, name);
    else if (role == SHOWS_FAILED_PACKAGE)
        packages_fail(&log->packages, place.at, name);
}

void log_add(struct log *log, struct match *match, struct place_in_log place)
{
    enum message_role role = match->message->role;
    if (role >= FIRST_CIRCUMSTANCE) {
        add_circumstance(log, match, place);
        return;
    }
    if (role == IS_HARMLESS || (role == IS_ANY_ERROR && calls_itself_warning(place))) {
        log->last_harmless = place.number;
        return;
    }
    if ((role == IS_CAUSE || role == IS_REFUSAL) && calls_itself_warning(place))
        role = IS_WARNING;
    match->role = role;
    match->was_overcome = false;
    passage_at(place, &match->passage);
    if (role == IS_SUCCESS) {
        add_success(log, &match->passage);
        return;
    }

    log->last_trouble = place.number;
    if (role == IS_CAUSE) /* it may turn out not to count */
        log->errors.last_cause = match->passage;
    if (role < IS_HARMLESS)
        add_cause(log, match);
    else if (role == IS_CONSEQUENCE)
        add_consequence(log, &match->passage, place);
    else
        add_error(log, match, place);
}

void log_finish(struct log *log, struct place_in_log end)
{
    passage_before(log, end, &log->errors.endings[log->errors.ending_count++]);
}

const struct passage *log_error(const struct log *log, size_t back)
{
    const struct errors *errors = &log->errors;
    if (back >= errors->other_count || back >= ERRORS_KEPT)
        return NULL;
    const struct passage *error = &errors->others[(errors->other_count - 1 - back) % ERRORS_KEPT];
    return error->number ? error : NULL;
}

bool log_ends_well(const struct log *log)
{
    return log->last_success > log->last_trouble;
}

bool log_is_of_build(const struct log *log)
{
    const bool *shows = log->shows;
    return shows[SHOWS_BUILD] || shows[SHOWS_ISOLATED_BUILD] || shows[SHOWS_FAILED_PACKAGE] ||
           shows[SHOWS_CMAKE] || shows[SHOWS_MESON] || shows[SHOWS_CARGO] ||
           shows[SHOWS_EXTENSION] || log->errors.source_count;
}
