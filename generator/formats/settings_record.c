#include "formats/settings_record.h"

#include "base/paths.h"
#include "base/quoting.h"
#include "base/text.h"

#define RUN_OPTION "@run"
#define ENV_OPTION "@env"
#define DESCRIPTION "@description"

static void parse_record_word(struct settings_record *record, const char *word)
{
    const char *name = before(word, "=:");
    char sign = word[strlen(name)];
    if (!sign)
        return;
    const char *rest = word + strlen(name) + 1;
    const char *value = percent_decode(before(rest, "="));
    if (!value)
        return;

    if (equal(name, RUN_OPTION)) {
        list_add(&record->run_options, value);
    } else if (equal(name, ENV_OPTION)) {
        list_add(&record->env_options, value);
    } else if (equal(name, DESCRIPTION)) {
        record->description = value;
    } else if (consists_of(name, ALPHANUMERIC "_")) {
        struct variable_change *change =
            KEEP(struct variable_change, .name = name, .value = value, .is_entry = sign == ':');
        if (contains(rest, "="))
            change->old = percent_decode(after(rest, "="));
        list_add(&record->changes, change);
    }
}

struct settings_record settings_record_parse(const char *text)
{
    struct settings_record record = {0};
    FOR_EACH (const char, word, split(text, " "))
        parse_record_word(&record, word);
    return record;
}

static const char *format_change(const struct variable_change *change)
{
    const char *value = percent_encode(change->value);
    if (change->is_entry)
        return format("%s:%s", change->name, value);
    if (change->old)
        return format("%s=%s=%s", change->name, value, percent_encode(change->old));
    return format("%s=%s", change->name, value);
}

const char *settings_record_format(const struct settings_record *record)
{
    struct list words = {0};
    FOR_EACH (const struct variable_change, change, record->changes)
        list_add(&words, format_change(change));
    FOR_EACH (const char, option, record->run_options)
        list_add(&words, format(RUN_OPTION "=%s", percent_encode(option)));
    FOR_EACH (const char, option, record->env_options)
        list_add(&words, format(ENV_OPTION "=%s", percent_encode(option)));
    if (record->description)
        list_add(&words, format(DESCRIPTION "=%s", percent_encode(record->description)));
    return join(words, " ");
}

/* The entry may itself hold separators, as a:b does, or several flags. */
static const char *without_entry(const char *value, const char *entry, const char *separator)
{
    /* With a separator at each end, the first and last entries are like the others. */
    const char *padded = format("%s%s%s", separator, value, separator);
    const char *part = format("%s%s", separator, entry);
    const char *at = strstr(padded, format("%s%s", part, separator));
    if (!at)
        return value;
    const char *rest = format("%.*s%s", (int)(at - padded), padded, at + strlen(part));
    if (equal(rest, separator))
        return "";
    return copy(rest + 1, strlen(rest) - 2);
}

const char *without_changes(const struct settings_record *record, const char *name,
                            const char *value)
{
    const char *separator = ends_with(name, "FLAGS") ? " " : path_syntax.list_separator;
    FOR_EACH (const struct variable_change, change, record->changes) {
        if (!equal(change->name, name))
            continue;
        if (change->is_entry)
            value = without_entry(value, change->value, separator);
        else if (equal(value, change->value))
            value = or_else(change->old, "");
    }
    return value;
}
