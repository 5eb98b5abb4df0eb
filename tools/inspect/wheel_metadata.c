#include "inspect/wheel_metadata.h"

#include "base/text.h"
#include "base/version.h"

/* The minor versions of Python 3 that a wheel is taken to be for, where it does not say. */
enum { OLDEST_PYTHON = 10, NEWEST_PYTHON = 15, PYTHON_LIMIT = 99 };

struct wheel_tags wheel_tags(const char *file_name)
{
    struct list parts = split(before_last(file_name, '.'), "-");
    /* A build's number starts with a digit, and a Python's tag never does. */
    bool has_build = leading_number(list_at(parts, 2)) >= 0;
    size_t first = has_build ? 3 : 2;
    return (struct wheel_tags){.python = list_at(parts, first),
                               .abi = list_at(parts, first + 1),
                               .platform = list_at(parts, first + 2),
                               .variant_label = list_at(parts, first + 3)};
}

/* The fields are those of an e-mail: a line may be folded, and an empty one ends them. */
static struct list values_of(const char *metadata, const char *field)
{
    const char *unfolded = replace(replace(replace(metadata, "\r", ""), "\n ", " "), "\n\t", " ");
    struct list values = {0};
    FOR_EACH (const char, line, split_keeping_empty(unfolded, "\n")) {
        if (!*line)
            break;
        if (equal(lower_case(before(line, ":")), field) && contains(line, ":"))
            list_add(&values, trim(after(line, ":"), WHITE_SPACE));
    }
    return values;
}

/* From "cuda-toolkit[cudart,cublas] (>=13,<14)". */
static struct requirement *parse_requirement(const char *text)
{
    size_t length = strspn(text, ALPHANUMERIC "._-");
    struct requirement *requirement =
        KEEP(struct requirement, .name = normalised_name(copy(text, length)));
    const char *rest = trim(text + length, WHITE_SPACE);
    if (*rest == '[') {
        requirement->extras = split(normalised_name(before(rest + 1, "]")), ", \t");
        rest = or_else(after(rest, "]"), "");
    }
    const char *specifiers = before(rest, "@"); /* a URL says nothing of the version */
    requirement->versions = versions_allowed(specifiers);
    return requirement;
}

const struct requirement *requirement_named(struct list requirements, const char *name)
{
    FOR_EACH (const struct requirement, requirement, requirements)
        if (equal(requirement->name, name))
            return requirement;
    return NULL;
}

static struct list requirements_where(struct list lines, const struct marker_facts *facts)
{
    struct list requirements = {0};
    FOR_EACH (const char, line, lines) {
        const char *marker = after(line, ";");
        if (!marker || marker_holds(marker, facts))
            list_add(&requirements, parse_requirement(before(line, ";")));
    }
    return requirements;
}

/* An installer meets all the lines for one package at once. */
static struct list merged(struct list requirements)
{
    struct table by_name = {0};
    struct list distinct = {0};
    FOR_EACH (const struct requirement, requirement, requirements) {
        if (table_add(&by_name, requirement->name, requirement)) {
            list_add(&distinct, requirement);
            continue;
        }
        struct requirement *first = table_get(&by_name, requirement->name);
        list_extend(&first->extras, requirement->extras);
        first->versions = versions_in_both(first->versions, requirement->versions);
    }
    return distinct;
}

/* Those of the first list, as far as the second asks for them too. */
static struct list in_both(struct list requirements, struct list others)
{
    struct list common = {0};
    FOR_EACH (struct requirement, requirement, requirements) {
        const struct requirement *other = requirement_named(others, requirement->name);
        if (!other)
            continue;
        struct list extras = {0};
        FOR_EACH (const char, extra, requirement->extras)
            if (list_has(other->extras, extra))
                list_add(&extras, extra);
        requirement->extras = extras;
        list_add(&common, requirement);
    }
    return common;
}

struct pythons {
    int oldest, newest; /* minor versions */
};

/* "cp311-cp311" is for 3.11 alone, and "cp39-abi3" for 3.9 and later. */
static struct pythons pythons_of(const char *metadata, const char *file_name)
{
    struct wheel_tags tags = wheel_tags(file_name);
    int tagged = leading_number(after(tags.python, "cp3"));
    if (tagged >= 0 && starts_with(tags.abi, "cp3"))
        return (struct pythons){tagged, tagged};

    struct version_range stated =
        versions_allowed(join(values_of(metadata, "requires-python"), ","));
    struct pythons pythons = {0};
    for (int minor = OLDEST_PYTHON; minor <= PYTHON_LIMIT; minor++) {
        if (minor < tagged || !allows_minor(stated, 3, minor))
            continue;
        if (!pythons.oldest)
            pythons = (struct pythons){minor, minor};
        else if (minor <= NEWEST_PYTHON)
            pythons.newest = minor;
    }
    return pythons.oldest ? pythons : (struct pythons){OLDEST_PYTHON - 1, OLDEST_PYTHON - 1};
}

struct list wheel_pythons(const char *metadata, const char *file_name)
{
    const char *python = wheel_tags(file_name).python;
    const char *abi = wheel_tags(file_name).abi;
    if (starts_with(abi, "cp3"))
        return LIST(after(abi, "cp"));
    if (starts_with(python, "cp3") && equal(abi, "none"))
        return split(python, "cp.");
    struct list names = {0};
    if (!starts_with(python, "cp3") && !contains(python, "py3"))
        return names;
    struct pythons pythons = pythons_of(metadata, file_name);
    for (int minor = pythons.oldest; minor <= pythons.newest; minor++)
        list_add(&names, format("3%d", minor));
    return names;
}

struct requirements wheel_requirements(const char *metadata, const char *file_name,
                                       const char *machine)
{
    struct list lines = values_of(metadata, "requires-dist");
    struct pythons pythons = pythons_of(metadata, file_name);
    struct marker_facts facts = {.machine = machine,
                                 .python_minor = pythons.newest,
                                 .variant_label = wheel_tags(file_name).variant_label};
    struct list always = merged(requirements_where(lines, &facts));
    for (facts.python_minor = pythons.oldest; facts.python_minor < pythons.newest;
         facts.python_minor++)
        always = in_both(always, merged(requirements_where(lines, &facts)));
    struct list undecided = {0};
    FOR_EACH (const char, line, lines)
        if (facts.variant_label && asks_about_variant(after(line, ";")))
            list_add(&undecided, parse_requirement(before(line, ";")));
    facts.has_every_extra = true;
    return (struct requirements){
        .always = always, .with_extras = requirements_where(lines, &facts), .undecided = undecided};
}

struct list installed_requirements(const char *metadata, struct list extras,
                                   struct marker_facts facts)
{
    if (facts.python_minor < 0)
        facts.python_minor = NEWEST_PYTHON;
    struct list lines = values_of(metadata, "requires-dist");
    struct list requirements = requirements_where(lines, &facts);
    FOR_EACH (const char, extra, extras) {
        facts.extra = extra;
        list_extend(&requirements, requirements_where(lines, &facts));
    }
    return requirements;
}

/* libnvshmem_host.so.3 goes with nvidia-nvshmem-cu12, and libarrow.so with pyarrow. */
bool is_named_after(const char *package, const char *library)
{
    if (starts_with(library, "lib"))
        library += strlen("lib");
    const char *stem = trim(before(normalised_name(library), "-"), DIGITS);
    FOR_EACH (const char, word, split(normalised_name(package), "-/"))
        if (equal(word, stem) || equal(word, format("lib%s", stem)) ||
            equal(word, format("py%s", stem)))
            return true;
    return false;
}
