#include "inspect/markers.h"

#include "base/text.h"
#include "base/version.h"

#include <limits.h>

#define OPERATOR_SIGNS "<>=!~"

/* A version is held as one number, with six digits for each of its first three. */
static const long long MINOR = 1000000, MAJOR = 1000000LL * 1000000;
enum { NESTING_LIMIT = 32 };

/* For "!=", the range is what the clause leaves out. */
static struct version_range range_of_clause(const char *comparison, const char *version)
{
    const struct version_range all = {0, LLONG_MAX};
    const long long units[] = {MAJOR, MINOR, 1};
    long long number = 0;
    size_t fields = 0;
    for (int field; fields < COUNT(units) && (field = take_number(&version)) >= 0; fields++) {
        number += field * units[fields];
        version += *version == '.';
    }
    if (!fields)
        return all;
    if (equal(comparison, ">="))
        return (struct version_range){number, all.high};
    if (equal(comparison, ">"))
        return (struct version_range){number + 1, all.high};
    if (equal(comparison, "<="))
        return (struct version_range){0, number + 1};
    if (equal(comparison, "<"))
        return (struct version_range){0, number};
    if (equal(comparison, "~=")) { /* the last number but one stays */
        long long unit = units[fields > 2 ? 1 : 0];
        return (struct version_range){number, number - number % unit + unit};
    }
    return (struct version_range){number, number + (*version == '*' ? units[fields - 1] : 1)};
}

struct version_range versions_in_both(struct version_range a, struct version_range b)
{
    return (struct version_range){a.low > b.low ? a.low : b.low, a.high < b.high ? a.high : b.high};
}

struct version_range versions_allowed(const char *specifiers)
{
    struct version_range range = {0, LLONG_MAX};
    FOR_EACH (const char, padded, split(specifiers, ",()")) {
        const char *clause = trim(padded, WHITE_SPACE);
        size_t length = strspn(clause, OPERATOR_SIGNS);
        const char *comparison = copy(clause, length);
        if (length && !equal(comparison, "!="))
            range = versions_in_both(
                range, range_of_clause(comparison, trim(clause + length, WHITE_SPACE)));
    }
    return range;
}

bool versions_overlap(struct version_range a, struct version_range b)
{
    struct version_range both = versions_in_both(a, b);
    return both.low < both.high;
}

bool allows_major(struct version_range range, int major)
{
    return versions_overlap(range, (struct version_range){major * MAJOR, (major + 1) * MAJOR});
}

bool allows_minor(struct version_range range, int major, int minor)
{
    long long first = major * MAJOR + minor * MINOR;
    return versions_overlap(range, (struct version_range){first, first + MINOR});
}

bool allows_version(struct version_range range, const char *version)
{
    return versions_overlap(range, range_of_clause("==", version));
}

const char *normalised_name(const char *name)
{
    return replace(replace(lower_case(name), "_", "-"), ".", "-");
}

bool asks_about_variant(const char *marker)
{
    return contains(marker, "variant_namespaces") || contains(marker, "variant_features") ||
           contains(marker, "variant_properties");
}

struct parser {
    const char *at;
    const struct marker_facts *facts;
    int depth;
    bool is_malformed;
};

static bool take(struct parser *parser, const char *word)
{
    parser->at += strspn(parser->at, WHITE_SPACE);
    if (!starts_with(parser->at, word))
        return false;
    parser->at += strlen(word);
    return true;
}

static const char *take_run(struct parser *parser, const char *characters)
{
    parser->at += strspn(parser->at, WHITE_SPACE);
    const char *run = copy(parser->at, strspn(parser->at, characters));
    parser->at += strlen(run);
    return run;
}

/* NULL for a name that is no marker's. Kernels differ, so nothing is said of them. */
static const char *value_of(const char *name, const struct marker_facts *facts)
{
    const char *full_version = format("3.%d.0", facts->python_minor);
    const struct variable variables[] = {{"sys_platform", "linux"},
                                         {"platform_system", "Linux"},
                                         {"os_name", "posix"},
                                         {"platform_machine", facts->machine},
                                         {"platform_release", ""},
                                         {"platform_version", ""},
                                         {"implementation_name", "cpython"},
                                         {"platform_python_implementation", "CPython"},
                                         {"python_version", format("3.%d", facts->python_minor)},
                                         {"python_full_version", full_version},
                                         {"implementation_version", full_version},
                                         {"variant_label", or_else(facts->variant_label, "")},
                                         {"extra", or_else(facts->extra, "")}};
    FOR_ROWS (const struct variable, variable, variables)
        if (equal(variable->name, name))
            return variable->value;
    return asks_about_variant(name) && !facts->variant_label ? "" : NULL;
}

/* A variable, or a string in quotes, whose name is NULL. */
static struct variable take_operand(struct parser *parser)
{
    FOR_EACH (const char, quote, LIST("\"", "'")) {
        if (!take(parser, quote))
            continue;
        const char *text = copy(parser->at, strcspn(parser->at, quote));
        parser->at += strlen(text);
        parser->is_malformed |= !take(parser, quote);
        return (struct variable){.value = text};
    }
    const char *name = replace(take_run(parser, ALPHANUMERIC "._"), ".", "_");
    const char *value = value_of(name, parser->facts);
    parser->is_malformed |= !value;
    return (struct variable){.name = name, .value = or_else(value, "")};
}

static bool compares(const char *left, const char *comparison, const char *right)
{
    if (leading_number(left) >= 0 && leading_number(right) >= 0) {
        bool is_inside =
            versions_overlap(range_of_clause("==", left), range_of_clause(comparison, right));
        return equal(comparison, "!=") ? !is_inside : is_inside;
    }
    if (equal(comparison, "!="))
        return !equal(left, right);
    return starts_with(comparison, "==") && equal(left, right);
}

static bool take_comparison(struct parser *parser)
{
    struct variable left = take_operand(parser);
    bool is_negated = take(parser, "not");
    bool is_search = take(parser, "in");
    const char *comparison = is_search ? "in" : take_run(parser, OPERATOR_SIGNS);
    struct variable right = take_operand(parser);
    parser->is_malformed |= !*comparison;
    if (equal(left.name, "extra") || equal(right.name, "extra")) {
        if (parser->facts->has_every_extra)
            return true;
        left.value = normalised_name(left.value);
        right.value = normalised_name(right.value);
    }
    if (is_search)
        return contains(right.value, left.value) != is_negated;
    return compares(left.value, comparison, right.value);
}

/* "and" binds more tightly than "or". */
static bool take_expression(struct parser *parser)
{
    if (parser->depth++ > NESTING_LIMIT)
        parser->is_malformed = true;
    bool any = false, all = true;
    while (!parser->is_malformed) {
        if (take(parser, "(")) {
            all &= take_expression(parser);
            parser->is_malformed |= !take(parser, ")");
        } else {
            all &= take_comparison(parser);
        }
        if (take(parser, "and"))
            continue;
        any |= all;
        all = true;
        if (!take(parser, "or"))
            break;
    }
    parser->depth--;
    return any;
}

bool marker_holds(const char *marker, const struct marker_facts *facts)
{
    struct parser parser = {.at = trim(marker, WHITE_SPACE), .facts = facts};
    bool holds = take_expression(&parser);
    return holds && !parser.is_malformed && !*parser.at;
}
