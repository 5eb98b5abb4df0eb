#include "base/text.h"

#include <ctype.h>
#include <stdio.h>

char *text_room(struct text *text, size_t size)
{
    if (!text->data || text->length + size >= text->capacity) {
        text->capacity = text->capacity * 2 + size + 64;
        char *larger = allocate(text->capacity);
        if (text->data)
            memcpy(larger, text->data, text->length);
        release_early((struct bytes){text->data, text->length});
        text->data = larger;
    }
    return text->data + text->length;
}

void text_add_bytes(struct text *text, const void *data, size_t size)
{
    memcpy(text_room(text, size), data, size);
    text->length += size;
}

void text_add(struct text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_format(struct text *text, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    text_add(text, format_arguments(pattern, arguments));
    va_end(arguments);
}

const char *text_string(struct text text)
{
    return or_else(text.data, "");
}

char *format_arguments(const char *pattern, va_list arguments)
{
    char usual[512];
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(usual, sizeof usual, pattern, arguments);
    size_t size = length < 0 ? 1 : (size_t)length + 1;
    char *result = allocate(size);
    if (size <= sizeof usual)
        memcpy(result, usual, size - 1);
    else
        vsnprintf(result, size, pattern, again);
    va_end(again);
    return result;
}

char *format(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    char *result = format_arguments(pattern, arguments);
    va_end(arguments);
    return result;
}

char *copy(const char *start, size_t length)
{
    return memcpy(allocate(length + 1), start, length);
}

const char *or_else(const char *string, const char *fallback)
{
    return string ? string : fallback;
}

const char *unless_empty(const char *string)
{
    return string && *string ? string : NULL;
}

bool equal(const char *a, const char *b)
{
    return a && b && strcmp(a, b) == 0;
}

bool starts_with(const char *string, const char *prefix)
{
    return string && strncmp(string, prefix, strlen(prefix)) == 0;
}

bool ends_with(const char *string, const char *suffix)
{
    return string && strlen(string) >= strlen(suffix) &&
           equal(string + strlen(string) - strlen(suffix), suffix);
}

bool contains(const char *string, const char *part)
{
    return string && strstr(string, part);
}

bool consists_of(const char *string, const char *characters)
{
    return string && *string && !string[strspn(string, characters)];
}

static bool fits(char character, char wanted)
{
    if (wanted == '#')
        return isdigit((unsigned char)character);
    return wanted == '?' || wanted == character;
}

bool matches(const char *string, const char *pattern)
{
    const char *after_star = NULL, *retry = NULL;
    while (string && *string) {
        if (*pattern == '*') {
            after_star = ++pattern;
            retry = string;
        } else if (fits(*string, *pattern)) {
            pattern++;
            string++;
        } else if (after_star) {
            pattern = after_star;
            string = ++retry;
        } else {
            return false;
        }
    }
    return string && !pattern[strspn(pattern, "*")];
}

bool matches_any(const char *string, const char *const patterns[])
{
    while (*patterns && !matches(string, *patterns))
        patterns++;
    return *patterns;
}

const char *after(const char *string, const char *marker)
{
    const char *found = string ? strstr(string, marker) : NULL;
    return found ? found + strlen(marker) : NULL;
}

const char *before(const char *string, const char *characters)
{
    return string ? copy(string, strcspn(string, characters)) : NULL;
}

const char *before_last(const char *string, char character)
{
    const char *last = strrchr(string, character);
    return last ? copy(string, (size_t)(last - string)) : string;
}

const char *trim(const char *string, const char *characters)
{
    if (!string)
        return NULL;
    string += strspn(string, characters);
    size_t length = strlen(string);
    while (length && strchr(characters, string[length - 1]))
        length--;
    return copy(string, length);
}

const char *unquote(const char *string)
{
    return trim(string, WHITE_SPACE "\"'");
}

const char *replace(const char *string, const char *part, const char *with)
{
    struct text text = {0};
    for (const char *at = strstr(string, part); at; at = strstr(string, part)) {
        text_add_bytes(&text, string, (size_t)(at - string));
        text_add(&text, with);
        string = at + strlen(part);
    }
    return text.data ? format("%s%s", text.data, string) : string;
}

static const char *map_characters(const char *string, int (*change)(int))
{
    char *result = copy(string, strlen(string));
    for (char *at = result; *at; at++)
        *at = (char)change((unsigned char)*at);
    return result;
}

const char *lower_case(const char *string)
{
    return map_characters(string, tolower);
}

const char *upper_case(const char *string)
{
    return map_characters(string, toupper);
}

static struct list cut(const char *string, const char *separators, bool keep_empty)
{
    struct list pieces = {0};
    while (string) {
        size_t length = strcspn(string, separators);
        if (length || keep_empty)
            list_add(&pieces, copy(string, length));
        string = string[length] ? string + length + 1 : NULL;
    }
    return pieces;
}

struct list split(const char *string, const char *separators)
{
    return cut(string, separators, false);
}

struct list split_keeping_empty(const char *string, const char *separators)
{
    return cut(string, separators, true);
}

const char *join(struct list strings, const char *separator)
{
    struct text text = {0};
    for (size_t i = 0; i < strings.count; i++) {
        if (i)
            text_add(&text, separator);
        text_add(&text, strings.items[i]);
    }
    return text_string(text);
}

const char *counted(size_t count, const char *noun)
{
    return format("%zu %s%s", count, noun, count == 1 ? "" : "s");
}

const char *hash_text(const char *string)
{
    return format("%016llx", (unsigned long long)hash_bytes(HASH_START, string, strlen(string)));
}

const char *as_sentence(const char *words)
{
    return ends_with(words, ".") ? words : format("%s.", words);
}

/* How many letters must be added, dropped or changed. */
static size_t distance(const char *a, const char *b)
{
    size_t length = strlen(b), *row = allocate((length + 1) * sizeof *row);
    for (size_t i = 0; i <= length; i++)
        row[i] = i;
    for (; *a; a++) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i <= length; i++) {
            size_t changed = diagonal + (*a != b[i - 1]);
            size_t stepped = (row[i] < row[i - 1] ? row[i] : row[i - 1]) + 1;
            diagonal = row[i];
            row[i] = changed < stepped ? changed : stepped;
        }
    }
    return row[length];
}

const char *nearest_word(const char *word, struct list words)
{
    const char *nearest = NULL;
    size_t least = 3;
    FOR_EACH (const char, each, words) {
        size_t apart =
            strlen(word) > 3 && starts_with(each, word) ? 1 : distance(lower_case(word), each);
        if (apart < least) {
            least = apart;
            nearest = each;
        }
    }
    return nearest;
}

struct variable *new_variable(const char *name, const char *value)
{
    return KEEP(struct variable, .name = name, .value = value);
}

/* The length of the well-formed UTF-8 character here, or 0 (Unicode, table 3-7). */
size_t character_length(const char *text)
{
    const unsigned char *at = (const unsigned char *)text;
    static const struct form {
        unsigned char first_low, first_high, second_low, second_high;
        unsigned length;
    } forms[] = {
        {0xc2, 0xdf, 0x80, 0xbf, 2}, {0xe0, 0xe0, 0xa0, 0xbf, 3}, {0xe1, 0xec, 0x80, 0xbf, 3},
        {0xed, 0xed, 0x80, 0x9f, 3}, {0xee, 0xef, 0x80, 0xbf, 3}, {0xf0, 0xf0, 0x90, 0xbf, 4},
        {0xf1, 0xf3, 0x80, 0xbf, 4}, {0xf4, 0xf4, 0x80, 0x8f, 4},
    };
    if (*at < 0x80)
        return 1;
    FOR_ROWS (const struct form, form, forms) {
        if (at[0] < form->first_low || at[0] > form->first_high || at[1] < form->second_low ||
            at[1] > form->second_high)
            continue;
        for (size_t i = 2; i < form->length; i++)
            if (at[i] < 0x80 || at[i] > 0xbf)
                return 0;
        return form->length;
    }
    return 0;
}
