#include "explain/reading.h"

#include "explain/api_names.h"
#include "explain/sentence.h"

static struct list lines_of(const struct passage *passage)
{
    return split_keeping_empty(replace(passage->text, "\r", " "), "\n");
}

/* The passage from one of its later lines on. */
static struct passage *from_line(const struct passage *passage, size_t index)
{
    struct passage *rest = KEEP(struct passage, .number = passage->number + index);
    const char *start = passage->text;
    while (index--)
        start = after(start, "\n");
    memcpy(rest->text, start, strlen(start) + 1);
    return rest;
}

static struct cause *new_cause(const struct log *log, enum cause_id id,
                               const struct passage *passage, const char *name)
{
    struct match *match = KEEP(struct match, .role = IS_CAUSE, .cause = id, .passage = *passage);
    return KEEP(struct cause, .id = id, .log = log, .first = match,
                .names = LIST(is_plain_name(name) ? name : NULL), .is_certain = true);
}

/* By its words */

static bool starts_other_message(const char *line)
{
    const char *const *starts =
        ANY_OF("Call Stack*", "-- *", "CMake *", "Traceback*", "File \"*", "[end of output]*",
               "note: *", "stack backtrace*", "During handling*", "The above exception*",
               "make*: *", "*arning*", "*WARN*", "*INFO*");
    return matches_any(line, starts) || is_shown_source(line);
}

/* An error's own text, as read_statement() takes it. CMake wraps its paragraphs. */
static const char *message_of(const struct passage *error)
{
    enum { LINES = 5, LINES_OF_CMAKE = 12 };
    struct list lines = lines_of(error);
    const char *first = lines.items[0];
    bool is_wrapped = starts_with(first, "CMake Error");
    struct text text = {0};
    text_add(&text, is_wrapped && ends_with(first, ":") ? "" : first);
    for (size_t i = 1; i < lines.count && i < (is_wrapped ? LINES_OF_CMAKE : LINES); i++) {
        const char *line = lines.items[i];
        const char *previous = lines.items[i - 1];
        if (starts_other_message(line) || (!*line && !is_wrapped && !ends_with(previous, ":")))
            break;
        text_format(&text, "%s%s", is_wrapped && *line && *previous ? "\f" : "\n", line);
    }
    return text_string(text);
}

static struct cause *read_words(const struct log *log, const struct passage *passage,
                                const char *message)
{
    struct statement statement = read_statement(message, log_is_of_build(log));
    if (!statement.cause)
        return NULL;
    struct cause *cause =
        new_cause(log, statement.cause, from_line(passage, statement.line), statement.name);
    cause->releases = statement.releases;
    return cause;
}

/* A compiler's error: by the name that it misses, and by its place */

const char *file_of_error(const struct passage *error)
{
    const char *line = quotation(error);
    const char *number = line_number_in(line);
    return number ? replace(copy(line, (size_t)(number - line)), "\\", "/") : NULL;
}

/* The error with the source and notes that follow it. */
static const char *diagnostic_of(const struct passage *error)
{
    struct list lines = lines_of(error);
    size_t count = 1;
    while (count < lines.count && !contains(lines.items[count], ": error"))
        count++;
    lines.count = count;
    return join(lines, "\n");
}

/* What stands between quotes in its first line, before any suggestion, and without "struct". */
static struct list quoted_names(const char *line)
{
    struct list names = {0};
    struct list pieces = split_keeping_empty(before(or_else(after(line, "error"), ""), ";"), "'\"");
    for (size_t i = 1; i + 1 < pieces.count; i += 2) {
        const char *name = list_last(split(before(pieces.items[i], "<("), " *&"));
        list_add(&names, starts_with(name, "::") ? name + strlen("::") : name);
    }
    return names;
}

/* A name that CUDA has added or removed, alone or as the member of another. */
static const char *missed_name(const char *line)
{
    const char *const *signs =
        ANY_OF("*undefined*", "*declar*", "*no member*", "*not a member*", "*not name a*",
               "*unknown type*", "*not a template*", "*no template*", "*no type named*",
               "*not a type*", "*no field*");
    if (!matches_any(line, signs))
        return NULL;
    if (matches(line, "*error: * is not a template"))
        return format("%s<>", before(after(line, "error: "), " "));
    struct list names = quoted_names(line);
    FOR_EACH (const char, name, names) {
        if (api_change_of(name) && !contains(line, "member"))
            return name;
        FOR_EACH (const char, owner, names) {
            const char *member = format("%s::%s", owner, name);
            if (api_change_of(member))
                return member;
        }
    }
    return NULL;
}

/* A function whose parameters CUDA has changed, in an error about its call. */
static const char *miscalled_function(const struct passage *error)
{
    const char *const *signs =
        ANY_OF("*too few arguments*", "*too many arguments*", "*no matching function*",
               "*not convert*", "*no suitable constructor*", "*invalid conversion*",
               "*argument of type*", "*incompatible type for argument*", "*function does not take*",
               "*no instance of overloaded*");
    if (!matches_any(quotation(error), signs))
        return NULL;
    struct list lines = split(diagnostic_of(error), "\n");
    FOR_EACH (
        const char, word,
        split(format("%s %s", quotation(error), or_else(list_at(lines, 1), "")), " ()'\"=,;:!")) {
        const char *function = matches(word, "*_v#") ? before_last(word, '_') : word;
        if (parameter_change_of(function))
            return function;
    }
    return NULL;
}

static struct cause *read_name(const struct log *log, const struct passage *error)
{
    const char *name = missed_name(quotation(error));
    const struct api_change *change = name ? api_change_of(name) : NULL;
    if (!change) {
        name = miscalled_function(error);
        change = name ? parameter_change_of(name) : NULL;
    }
    if (!change)
        return NULL;
    struct cause *cause = new_cause(log, CAUSE_CHANGED_NAME, error, NULL);
    cause->names = LIST(name); /* it is one of the table's */
    cause->change = change;
    return cause;
}

static bool is_host_header(const char *path)
{
    return matches_any(path, ANY_OF("*/include/c++/*", "*intrin.h*", "*/bits/floatn*",
                                    "*/usr/include/stdlib.h*", "*/MSVC/*/include/*"));
}

/* nvcc writes a line's number in brackets, and so does MSVC, which also numbers its errors. An
 * error in a template is most often the fault of the code that uses it, unless it is on one of the
 * host compiler's built-in functions. */
static bool trips_on_host_header(const struct passage *error)
{
    const char *diagnostic = diagnostic_of(error);
    if (!matches(quotation(error), "*#): error:*"))
        return false;
    FOR_EACH (const char, line, split(diagnostic, "\n"))
        if (is_host_header(before(line, "(")) &&
            (contains(line, "\"__builtin_") || contains(line, "\"__is_")))
            return true;
    return is_host_header(file_of_error(error)) && !contains(diagnostic, "detected during") &&
           !contains(diagnostic, "): note #");
}

/* The headers of PyTorch and CCCL do not all say which C++ they need. */
static bool misses_newer_language(const struct passage *error)
{
    const char *const *signs = ANY_OF(
        "*only available*C++#*", "*only available*-std=c++#*", "*namespace \"std\" has no member*",
        "*in namespace 'std'*", "*not a member of 'std'*", "*'std::*' has not been declared*",
        "*\"std::*\" has no member*", "*'*std::*' has no member*", "*\"requires\"*", "*'requires'*",
        "*\"concept\"*", "*'concept'*");
    return matches_any(file_of_error(error), ANY_OF("*/torch/include/*", "*/include/cccl/*")) &&
           matches_any(diagnostic_of(error), signs);
}

static struct cause *read_source_errors(const struct log *log)
{
    const struct errors *errors = &log->errors;
    const struct passage *first = &errors->in_source[0];
    if (trips_on_host_header(first))
        return new_cause(log, CAUSE_HOST_COMPILER, first, NULL);
    for (const struct passage *error = first; error < first + errors->source_count; error++) {
        struct cause *cause = read_name(log, error);
        /* Only a directive or an assertion has a project's own words. */
        const char *line = quotation(error);
        if (!cause &&
            (!file_of_error(error) || contains(line, "#error") || contains(line, "static assert")))
            cause = read_words(log, error, or_else(after(line, "error"), line));
        if (!cause && misses_newer_language(error) &&
            (error == first || equal(file_of_error(error), file_of_error(first))))
            cause = new_cause(log, CAUSE_LANGUAGE_STANDARD, error, NULL);
        if (cause)
            return cause;
    }
    return NULL;
}

/* Which error ended the log */

/* Whether an error says only that something failed, which an earlier one may explain. */
static bool only_tells_of_failure(const char *line)
{
    return matches_any(line,
                       ANY_OF("*ailed*", "*ailure*", "*FAILED*", "*exit*", "*Exit*", "*bort*",
                              "*above*", "*nable to build*", "*ould not build*",
                              "*ould not install*", "*rror while*", "*rror occurred*", "* logs*"));
}

static bool follows_from(const struct passage *error, const struct passage *earlier)
{
    const char *line = quotation(error);
    return only_tells_of_failure(line) || mentions_cuda(line, strlen(line)) ||
           starts_with(line, "CMake Error") ||
           (earlier && contains(earlier->text, "above exception"));
}

static bool is_advice_or_farewell(const char *line)
{
    const char *const *words = ANY_OF("", "*lease*", "*install *", "set *", "* set *", "*sure*",
                                      "try *", "see *", "*$", "*#", "*>");
    return matches_any(lower_case(line), words) || only_tells_of_failure(line);
}

/* A script's complaint, after which it said no more than what to do. */
static struct cause *read_ending(const struct log *log, const struct passage *ending)
{
    struct list lines = lines_of(ending);
    for (size_t i = lines.count; i--;) {
        const char *line = lines.items[i];
        struct cause *cause =
            starts_other_message(line)
                ? NULL
                : read_words(log, from_line(ending, i), message_of(from_line(ending, i)));
        if (cause || !is_advice_or_farewell(line))
            return cause;
    }
    return NULL;
}

struct cause *read_final_error(const struct log *log)
{
    const struct errors *errors = &log->errors;
    if (log_ends_well(log) || errors->ends_in_other_error)
        return NULL;
    if (errors->source_count)
        return read_source_errors(log);
    for (size_t back = 0; log_error(log, back); back++) {
        const struct passage *error = log_error(log, back);
        struct cause *cause = read_words(log, error, message_of(error));
        if (cause || !follows_from(error, log_error(log, back + 1)))
            return cause;
    }
    for (size_t i = 0; i < errors->ending_count; i++) {
        struct cause *cause = errors->endings[i].number > log->last_success
                                  ? read_ending(log, &errors->endings[i])
                                  : NULL;
        if (cause)
            return cause;
    }
    return NULL;
}

/* A project may name its exceptions as it likes. */
static const struct passage *exception_in(const struct passage *ending)
{
    struct list lines = lines_of(ending);
    for (size_t i = 1; i < lines.count; i++)
        if (starts_with(lines.items[i - 1], "raise ") ||
            matches(lines.items[i - 1], "File \"*\", line #*"))
            if (*(const char *)lines.items[i] && !starts_other_message(lines.items[i]))
                return from_line(ending, i);
    return NULL;
}

/* A compiler's first error is the telling one, and Python's last. */
const struct passage *final_error(const struct log *log)
{
    const struct errors *errors = &log->errors;
    if (log_ends_well(log))
        return NULL;
    if (errors->source_count)
        return &errors->in_source[0];
    const struct passage *error = log_error(log, 0);
    if (errors->last_cause.number > (error ? error->number : log->last_success))
        return &errors->last_cause;
    for (size_t i = 0; !error && i < errors->ending_count; i++)
        error = exception_in(&errors->endings[i]);
    if (!error && errors->first_consequence.number)
        error = &errors->first_consequence;
    return error;
}
