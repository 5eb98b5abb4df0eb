#include "formats/snapshots.h"

#include "base/quoting.h"
#include "base/text.h"
#include "base/version.h"

enum { HOSTS_NAMED = 12 };

int known_capability(int number)
{
    return number > 0 && number < CAPABILITY_LIMIT ? number : 0;
}

const char *capability_text(int capability)
{
    return capability ? format("%d.%d", capability / 10, capability % 10) : NULL;
}

struct list distinct_capabilities(struct list gpus)
{
    const struct gpu *first[CAPABILITY_LIMIT] = {0};
    struct list distinct = {0};
    FOR_EACH (const struct gpu, gpu, gpus)
        if (!first[gpu->capability])
            first[gpu->capability] = gpu;
    for (int capability = 1; capability < CAPABILITY_LIMIT; capability++)
        list_add(&distinct, first[capability]);
    return distinct;
}

const char *name_hosts(struct list hosts)
{
    if (hosts.count <= HOSTS_NAMED)
        return join(hosts, ", ");
    size_t more = hosts.count - HOSTS_NAMED;
    hosts.count = HOSTS_NAMED;
    return format("%s and %zu more", join(hosts, ", "), more);
}

const char *name_gpu(const struct gpu *gpu)
{
    return format("%s (compute capability %s)", gpu->name, capability_text(gpu->capability));
}

const char *name_gpus(struct list gpus)
{
    struct list each = {0}, named = {0};
    FOR_EACH (const struct gpu, gpu, gpus)
        list_add(&each, format("%s (%s)", gpu->name,
                               or_else(capability_text(gpu->capability), "capability unknown")));
    FOR_EACH (const struct tally, kind, list_tally(each)) {
        if (kind->count > 1)
            list_add(&named, format("%d x %s", kind->count, kind->string));
        else
            list_add(&named, kind->string);
    }
    return join(named, ", ");
}

/* Snapshots. docs/formats.md defines the format. */

enum { FORMAT_VERSION = 1, GPUS_LIMIT = 1024, NAME_LENGTH_LIMIT = 64, NODE_KINDS_LIMIT = 20000 };
enum field { HOST, PROCESSOR, DRIVER, CUDA, KERNEL, GPUS, FAULT, TRIED, FIELD_COUNT };

static const char *const keys[FIELD_COUNT] = {"host",   "processor", "driver", "cuda",
                                              "kernel", "gpus",      "fault",  "tried"};
static const char CUT_OFF[] = "the snapshot is cut off";

/* Equal GPUs are counted, which keeps the line short: 8*9.0:NVIDIA%20H100 */
static const char *format_gpus(struct list gpus)
{
    struct list each = {0}, kinds = {0};
    FOR_EACH (const struct gpu, gpu, gpus)
        list_add(&each, format("%s:%s", or_else(capability_text(gpu->capability), "-"),
                               percent_encode(format("%.*s", NAME_LENGTH_LIMIT, gpu->name))));
    FOR_EACH (const struct tally, kind, list_tally(each))
        list_add(&kinds, format("%d*%s", kind->count, kind->string));
    return kinds.count ? join(kinds, ",") : "-";
}

const char *snapshot_format(const struct node *node, const char *host)
{
    struct text line = {0};
    text_format(&line,
                SNAPSHOT_MARKER "%d host=%s processor=%s driver=%s cuda=%s kernel=%s gpus=%s",
                FORMAT_VERSION, percent_encode(host), node->processor,
                or_else(node->driver_version, "-"), or_else(release_text(node->driver_cuda), "-"),
                or_else(node->kernel_version, "-"), format_gpus(node->gpus));
    if (node->fault)
        text_format(&line, " fault=%s", node->fault);
    if (node->untried)
        text_add(&line, " tried=no");
    text_add(&line, " end\n");
    return text_string(line);
}

static bool parse_gpus(struct list *gpus, const char *field)
{
    if (equal(field, "-"))
        return true;
    FOR_EACH (const char, kind, split_keeping_empty(field, ",")) {
        const char *rest = kind, *capability = before(after(kind, "*"), ":");
        int count = take_number(&rest), release = release_parse(capability);
        struct gpu *gpu = NEW(struct gpu);
        gpu->capability = release_major(release) * 10 + release % 1000 / 10;
        gpu->name = contains(rest, ":") ? percent_decode(after(rest, ":")) : NULL;
        if (count < 1 || gpus->count + (size_t)count > GPUS_LIMIT || *rest != '*' || !gpu->name ||
            gpu->capability >= CAPABILITY_LIMIT ||
            !equal(capability, or_else(capability_text(gpu->capability), "-")))
            return false;
        while (count--)
            list_add(gpus, gpu);
    }
    return true;
}

static const char *parse_node(struct node *node, const char *const fields[])
{
    for (enum field field = DRIVER; field <= KERNEL; field++)
        if (!equal(fields[field], "-") && !is_dotted_version(fields[field]))
            return format("the snapshot is damaged: %s=%s", keys[field], fields[field]);
    if (!consists_of(fields[PROCESSOR], ALPHANUMERIC "_"))
        return format("the snapshot is damaged: processor=%s", fields[PROCESSOR]);
    node->processor = format("%s", fields[PROCESSOR]);
    node->driver_version = equal(fields[DRIVER], "-") ? NULL : format("%s", fields[DRIVER]);
    node->kernel_version = equal(fields[KERNEL], "-") ? NULL : format("%s", fields[KERNEL]);
    node->driver_cuda = release_parse(fields[CUDA]);
    if (*fields[FAULT] && !consists_of(fields[FAULT], ALPHANUMERIC "-"))
        return format("the snapshot is damaged: fault=%s", fields[FAULT]);
    node->fault = *fields[FAULT] ? format("%s", fields[FAULT]) : NULL;
    node->untried = equal(fields[TRIED], "no");
    if (!parse_gpus(&node->gpus, fields[GPUS]))
        return format("the snapshot is damaged: gpus=%s", fields[GPUS]);
    return NULL;
}

/* A node that is like an earlier one costs only its name. */
static const char *add_node(struct cluster *cluster, const char *const fields[])
{
    char description[SNAPSHOT_LENGTH_LIMIT + FIELD_COUNT] = "", *end = description;
    for (enum field field = PROCESSOR; field < FIELD_COUNT; field++) {
        size_t length = strlen(fields[field]);
        end = (char *)memcpy(end, fields[field], length) + length;
        *end++ = ' ';
    }
    struct node *node = table_get(&cluster->by_description, description);
    if (!node) {
        if (cluster->nodes.count == NODE_KINDS_LIMIT)
            return format("there are more than %d different kinds of node", NODE_KINDS_LIMIT);
        node = NEW(struct node);
        const char *problem = parse_node(node, fields);
        if (problem)
            return problem;
        table_add(&cluster->by_description, format("%s", description), node);
        list_add(&cluster->nodes, node);
    }
    const char *host = percent_decode(fields[HOST]);
    if (!host || !*host)
        return format("the snapshot is damaged: host=%s", fields[HOST]);
    /* Containers can share a name and differ. */
    if (table_add(&cluster->hosts_seen, format("%p %s", (void *)node, host), host))
        list_add(&node->hosts, host);
    return NULL;
}

static const char *read_field(const char *fields[], char *word)
{
    char *sign = strchr(word, '=');
    if (!sign || contains(word, SNAPSHOT_MARKER))
        return format("the snapshot is damaged or cut off, at \"%.40s\"", word);
    *sign = '\0';
    for (enum field field = HOST; field < FIELD_COUNT; field++) {
        if (equal(word, keys[field]) && fields[field])
            return format("the snapshot is damaged: it has %s twice", word);
        if (equal(word, keys[field]))
            fields[field] = sign + 1;
    }
    return NULL;
}

/* Files may have been joined without a last newline. */
static bool is_end(const char *word)
{
    return equal(word, "end") || starts_with(word, "end" SNAPSHOT_MARKER);
}

/* Reads from the marker to the word "end", and moves `*at` past it. */
static const char *parse_snapshot(struct cluster *cluster, const char **at, const char *line_end)
{
    char text[SNAPSHOT_LENGTH_LIMIT];
    const char *fields[FIELD_COUNT] = {0};
    size_t length =
        (size_t)(line_end - *at) < sizeof text ? (size_t)(line_end - *at) : sizeof text - 1;
    memcpy(text, *at, length);
    text[length] = '\0';
    const char *version = after(strtok(text, WHITE_SPACE), SNAPSHOT_MARKER);
    if (!consists_of(version, DIGITS))
        return *version ? "the snapshot's format version is damaged" : CUT_OFF;
    if (leading_number(version) != FORMAT_VERSION)
        return format("the snapshot has format %s, and this version of the program reads %d",
                      version, FORMAT_VERSION);
    char *word = strtok(NULL, WHITE_SPACE);
    for (; word && !is_end(word); word = strtok(NULL, WHITE_SPACE)) {
        const char *problem = read_field(fields, word);
        if (problem)
            return problem;
    }
    if (!word)
        return CUT_OFF;
    *at += (size_t)(word - text) + strlen("end");
    for (enum field field = HOST; field < FIELD_COUNT; field++) {
        if (!fields[field] && field < FAULT)
            return format("the snapshot is damaged: it has no %s", keys[field]);
        fields[field] = or_else(fields[field], "");
    }
    return add_node(cluster, fields);
}

static const char *find(const char *start, const char *end, const char *text)
{
    return bytes_find((struct bytes){start, (size_t)(end - start)}, text);
}

/* Tells what is left of a snapshot that has lost its marker from a line of a login banner. */
static bool is_fragment(const char *line, const char *end)
{
    while (end > line && strchr(WHITE_SPACE, end[-1]))
        end--;
    if (end - line >= 4 && memcmp(end - 4, " end", 4) == 0 &&
        (find(line, end, "%20") || find(line, end, "=")))
        return true;
    if (find(line, end, " kernel=") && find(line, end, " gpus="))
        return true;
    const char *word = end;
    while (word > line && !strchr(WHITE_SPACE, word[-1]))
        word--;
    size_t length = (size_t)(end - word);
    bool labelled = word == line || (word - line >= 2 && strchr(":]", word[-2]));
    return length && length < strlen(SNAPSHOT_MARKER) &&
           memcmp(word, SNAPSHOT_MARKER, length) == 0 && (labelled || length > strlen("cdc-"));
}

static const char *parse_line(struct cluster *cluster, const char *line, const char *end,
                              int *count)
{
    if (memchr(line, '\0', (size_t)(end - line)))
        return "the line is damaged: it holds NUL bytes";
    if (line[strspn(line, " \t")] == '#')
        return NULL;
    for (const char *marker = find(line, end, SNAPSHOT_MARKER); marker;
         marker = find(line, end, SNAPSHOT_MARKER)) {
        if (find(line, marker, "cdc-s") || find(line, marker, "gpus="))
            return CUT_OFF;
        const char *problem = parse_snapshot(cluster, &marker, end);
        if (problem)
            return problem;
        line = marker;
        ++*count;
    }
    return is_fragment(line, end) ? CUT_OFF : NULL;
}

/* PowerShell's ">" writes UTF-16. A snapshot is ASCII, so other characters need not survive. */
static struct bytes without_byte_order_mark(struct bytes content)
{
    bool little = starts_with(content.data, "\xff\xfe"),
         big = starts_with(content.data, "\xfe\xff");
    if (starts_with(content.data, "\xef\xbb\xbf"))
        return (struct bytes){content.data + 3, content.size - 3};
    if (!little && !big)
        return content;
    size_t size = content.size / 2 - 1;
    char *narrow = allocate(size + 1);
    for (size_t i = 0; i < size; i++) {
        const char *unit = content.data + 2 + 2 * i;
        narrow[i] = *(unit[little] ? "?" : &unit[big]);
    }
    return (struct bytes){narrow, size};
}

/* A line ends in LF, CR LF or a lone CR. A terminal turns CR LF into CR CR LF. */
static size_t length_of_line_break(const char *text)
{
    if (starts_with(text, "\r\r\n"))
        return 3;
    return starts_with(text, "\r\n") ? 2 : 1;
}

const char *snapshots_parse(struct cluster *cluster, struct bytes content, const char *name)
{
    int count = 0;
    size_t number = 1;
    content = without_byte_order_mark(content);
    for (const char *line = content.data, *last = line + content.size; line < last; number++) {
        const char *end = line;
        while (end < last && *end != '\n' && *end != '\r')
            end++;
        const char *problem = parse_line(cluster, line, end, &count);
        if (problem)
            return format("%s:%zu: %s", name, number, problem);
        line = end + length_of_line_break(end);
    }
    return count ? NULL : format("%s: there is no snapshot in it", name);
}
