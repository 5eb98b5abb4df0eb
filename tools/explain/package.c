#include "explain/package.h"

#include "base/text.h"

#include <ctype.h>
#include <stdio.h>

/* Empty where it is too long. */
static void take(char into[CAPTURE_LIMIT], const char *text, const char *stops)
{
    size_t length = strcspn(text, stops);
    if (length >= CAPTURE_LIMIT)
        length = 0;
    memmove(into, text, length);
    into[length] = 0;
}

static void normalise(char *name)
{
    for (; *name; name++)
        *name = (char)(*name == '_' || *name == '.' ? '-' : tolower((unsigned char)*name));
}

static const char *last_part(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* fastops==1.2, fastops @ git+https://host/repository.git, or a URL or path alone */
static struct source_package read_requirement(const char *text)
{
    struct source_package package = {0};
    take(package.name, text, "=@[ `\r\n");
    const char *rest = text + strcspn(text, "@ `\r\n");
    rest += strspn(rest, " ");
    bool is_named = *rest == '@' && !contains(package.name, "/");
    if (is_named)
        text = rest + strspn(rest, "@ ");
    if (starts_with(text, "file://"))
        text += strlen("file://");
    if (*text == '/' && isalpha((unsigned char)text[1]) && text[2] == ':') /* a drive */
        text++;
    take(package.requirement, text, " `\r\n");
    /* A path with a space in it would be cut short. */
    const char *end = text + strlen(package.requirement);
    if (*end == ' ' && end[1] != '(')
        *package.requirement = 0;
    if (!is_named && contains(package.name, "/"))
        take(package.name, last_part(package.requirement), ".@#");
    normalise(package.name);
    return package;
}

/* flash_attn-2.8.3.tar.gz, perhaps at the end of a URL */
static struct source_package read_archive(const char *text)
{
    struct source_package package = {0};
    char path[CAPTURE_LIMIT];
    take(path, text, " \r\n");
    take(package.name, last_part(path), "");
    char *version = strrchr(package.name, '-');
    if (!version || !ends_with(version, ".tar.gz"))
        return (struct source_package){0};
    version[strlen(version) - strlen(".tar.gz")] = 0;
    *version++ = 0;
    normalise(package.name);
    snprintf(package.requirement, CAPTURE_LIMIT, "%.180s==%.60s", package.name, version);
    return package;
}

void packages_add_source(struct packages *packages, const char *line)
{
    if (packages->has_failed)
        return;
    const char *text = line + strcspn(line, " \r\n");
    text += strspn(text, " ");
    struct source_package package;
    if (starts_with(line, "Using cached "))
        package = read_archive(line + strlen("Using cached "));
    else if (starts_with(line, "Downloading"))
        package = read_archive(text);
    else
        package = read_requirement(text);
    if (ends_with(package.requirement, ".whl"))
        return;
    package.is_editable = starts_with(line, "Obtaining");
    packages->current = package;
    packages->sources[packages->source_count++ % SOURCES_KEPT] = package;
}

/* pip fetches all sources before it builds any. A folder or repository need not be named as its
 * package is, so a name that no source has is taken for the last of those. */
void packages_build(struct packages *packages, const char *name)
{
    if (packages->has_failed)
        return;
    struct source_package built = read_requirement(name);
    const struct source_package *source = NULL;
    size_t count = packages->source_count;
    for (size_t i = count > SOURCES_KEPT ? count - SOURCES_KEPT : 0; i < count; i++) {
        const struct source_package *each = &packages->sources[i % SOURCES_KEPT];
        bool has_named_source = source && equal(source->name, built.name);
        if (equal(each->name, built.name) ||
            (!has_named_source && !contains(each->requirement, "==")))
            source = each;
    }
    packages->current = source ? *source : built;
    take(packages->current.name, built.name, "");
}

void packages_fail(struct packages *packages, const char *words, const char *name)
{
    if (packages->has_failed)
        return;
    const char *quoted = words + strcspn(words, "`\r\n");
    if (*quoted == '`') /* uv */
        packages->current = read_requirement(quoted + 1);
    else if (*name)
        packages_build(packages, name);
    packages->has_failed = true;
}

bool packages_succeed(struct packages *packages, const char *line)
{
    if (!packages->has_failed)
        return true;
    size_t length = strlen(packages->current.name);
    /* uv lists what it has installed on the next lines. */
    for (line += strspn(line, " +\r\n"); length; line += strspn(line, " +\r\n")) {
        char word[CAPTURE_LIMIT];
        take(word, line, "= \r\n");
        normalise(word);
        const char *rest = word + length;
        if (starts_with(word, packages->current.name) &&
            (!*rest || (*rest == '-' && isdigit((unsigned char)rest[1])))) {
            packages->has_failed = false;
            return true;
        }
        line += strcspn(line, " \r\n");
        if (*line != ' ' && line[strspn(line, "\r\n")] != '+')
            break;
    }
    return false;
}
