#include "describe/written.h"

#include "base/paths.h"
#include "base/quoting.h"
#include "check/requirements.h"
#include "formats/snapshots.h"
#include "os/files.h"
#include "survey/survey.h"

#include <stdlib.h>

enum { FORMAT_VERSION = 1, MOST_FIELDS = 5 };

/* In a packaged description, it stands for the prefix that the file is read from. */
#define ANY_PREFIX "%24PREFIX"

static const char *const build_for_names[] = {
    [FOR_THIS_MACHINE] = "this-machine", [FOR_NODES] = "nodes", [FOR_ANY_MACHINE] = "any-machine"};

/* Writing */

#define ROW(text, kind, ...) add_row(text, kind, (const char *[]){__VA_ARGS__, NULL})

static void add_row(struct text *text, const char *kind, const char *const fields[])
{
    text_add(text, kind);
    for (; *fields; fields++) {
        text_add(text, " ");
        text_add(text, percent_encode(*fields));
    }
    text_add(text, "\n");
}

static void add_candidates(struct text *text, const char *kind, struct list candidates)
{
    FOR_EACH (const struct candidate, each, candidates)
        ROW(text, kind, each->name, each->version, each->kind, each->remark,
            each->chosen ? "chosen" : "other");
}

/* Equal nodes take one snapshot and a row of names, which keeps a large cluster's description
 * small. */
static void add_nodes(struct text *text, struct list nodes)
{
    FOR_EACH (const struct node, node, nodes) {
        text_add(text, snapshot_format(node, node->hosts.items[0]));
        for (size_t i = 1; i < node->hosts.count; i++)
            ROW(text, "likewise", node->hosts.items[i]);
    }
}

static void add_report(struct text *text, const struct report *report, enum shell shell)
{
    for (enum need need = 0; need < NEED_COUNT; need++)
        if (report->missing[need])
            ROW(text, "missing", need_names[need], report->missing[need]);
    FOR_EACH (const struct finding, finding, report->findings)
        ROW(text, "finding", level_names[finding->kind->level], finding->kind->code,
            finding->message, fix_text(finding->fix, shell));
    for (enum question question = QUESTION_COMPILE; question < QUESTION_START; question++) {
        struct verdict verdict = report->verdicts.of[question];
        if (verdict.words)
            ROW(text, "verdict", question_keys[question], answer_names[verdict.answer],
                verdict.words);
    }
    add_candidates(text, "toolkit", report->toolkits);
    add_candidates(text, "driver", report->drivers);
    FOR_EACH (const struct gpu, gpu, report->gpus)
        ROW(text, "gpu", gpu->name, format("%d", gpu->capability));
}

const char *description_format(const struct description *description, const struct report *report)
{
    struct text text = {0};
    text_format(&text, WRITTEN_BY ", for its --from option.\nformat %d\n", FORMAT_VERSION);
    const struct choice *choice = description->choice;
    ROW(&text, "id", description->id);
    ROW(&text, "place", description->place.prefix, or_else(description->place.key, ""));
    ROW(&text, "processor", choice->processor->name);
    if (choice->is_packaged)
        ROW(&text, "packaged", "conda");
    ROW(&text, "for", build_for_names[choice->build_for]);
    FOR_EACH (const char, option, choice->options)
        ROW(&text, "option", option);
    for (enum value value = 0; value < VALUE_COUNT; value++)
        ROW(&text, "value", value_key(value), description->values[value]);
    ROW(&text, "compiler", choice->values[VALUE_NVCC], format("%llu", choice->nvcc_size));
    FOR_EACH (const char, folder, choice->named_parts)
        ROW(&text, "part", folder);
    FOR_EACH (const char, folder, choice->includes)
        ROW(&text, "include", folder);
    if (choice->architectures.refused)
        ROW(&text, "refused", "architectures");
    if (choice->from_wheels)
        ROW(&text, "lent", choice->from_wheels);
    add_report(&text, report, choice->platform->shell);
    add_nodes(&text, choice->nodes);
    text_add(&text, "end\n");
    if (choice->is_packaged)
        return replace(text_string(text), percent_encode(description->place.prefix), ANY_PREFIX);
    return text_string(text);
}

/* Reading */

/* `count` where it is none of them. */
static unsigned position(const char *name, const char *const names[], unsigned count)
{
    unsigned index = 0;
    while (index < count && !equal(names[index], name))
        index++;
    return index;
}

/* It is only ever printed again. Which row of the catalogue it came from is not known, and so it
 * bears on no verdict and no setting. */
static const struct finding *stored_finding(enum level level, const char *code, const char *message,
                                            const char *fix)
{
    struct finding *finding = KEEP(struct finding, .message = message);
    finding->kind =
        KEEP(struct finding_kind, .code = code, .level = level, .question = QUESTION_NONE);
    if (*fix)
        finding->fix = KEEP(struct fix, .verbatim = fix);
    return finding;
}

static const struct candidate *stored_candidate(const char *const field[])
{
    return KEEP(struct candidate, .name = field[0], .version = field[1], .kind = field[2],
                .remark = field[3], .chosen = equal(field[4], "chosen"));
}

static void read_report_row(struct report *report, const char *kind, const char *const field[])
{
    if (equal(kind, "missing")) {
        unsigned need = position(field[0], need_names, NEED_COUNT);
        if (need < NEED_COUNT)
            report->missing[need] = field[1];
    } else if (equal(kind, "verdict")) {
        unsigned question = position(field[0], question_keys, QUESTION_START);
        unsigned answer = position(field[1], answer_names, ANSWER_COUNT);
        if (question < QUESTION_START && answer < ANSWER_COUNT)
            report->verdicts.of[question] =
                (struct verdict){.answer = (enum answer)answer, .words = field[2]};
    } else if (equal(kind, "finding")) {
        unsigned level = position(field[0], level_names, LEVEL_COUNT);
        if (level < LEVEL_COUNT)
            list_add(&report->findings,
                     stored_finding((enum level)level, field[1], field[2], field[3]));
    } else if (equal(kind, "toolkit")) {
        list_add(&report->toolkits, stored_candidate(field));
    } else if (equal(kind, "driver")) {
        list_add(&report->drivers, stored_candidate(field));
    } else if (equal(kind, "gpu")) {
        list_add(&report->gpus,
                 KEEP(struct gpu, .capability = known_capability(leading_number(field[1])),
                      .name = field[0]));
    }
}

static void read_choice_row(struct choice *choice, const char *kind, const char *const field[])
{
    struct node *last_node = list_last(choice->nodes);
    if (equal(kind, "processor")) {
        choice->processor = processor_named(field[0]);
    } else if (equal(kind, "for")) {
        choice->build_for = (enum build_for)position(field[0], build_for_names, FOR_ANY_MACHINE);
    } else if (equal(kind, "packaged")) {
        choice->is_packaged = true;
    } else if (equal(kind, "option")) {
        list_add(&choice->options, field[0]);
    } else if (equal(kind, "compiler")) {
        choice->values[VALUE_NVCC] = field[0];
        choice->nvcc_size = strtoull(field[1], NULL, 10);
    } else if (equal(kind, "refused")) {
        choice->architectures.refused = true;
    } else if (equal(kind, "lent")) {
        choice->from_wheels = field[0];
    } else if (equal(kind, "part")) {
        list_add(&choice->named_parts, field[0]);
    } else if (equal(kind, "include")) {
        list_add(&choice->includes, field[0]);
    } else if (equal(kind, "likewise") && last_node) {
        list_add(&last_node->hosts, field[0]);
    }
}

static void read_description_row(struct description *description, const char *kind,
                                 const char *const field[])
{
    if (equal(kind, "id"))
        description->id = field[0];
    else if (equal(kind, "place"))
        description->place = (struct place){.prefix = field[0], .key = unless_empty(field[1])};
    else if (equal(kind, "value") && value_named(field[0]) != VALUE_COUNT)
        description->values[value_named(field[0])] = field[1];
}

/* The values are stored as they were laid out. The choice has them without our own paths. */
static void restore_choice(struct choice *choice, const char *const values[])
{
    choice->platform = this_platform();
    choice->version = release_parse(values[VALUE_VERSION]);
    choice->link =
        (enum link_kind)position(values[VALUE_LINK_KIND], link_kind_names, LINK_GENERATED_STUB);
    choice->architectures.source = (enum arch_source)position(values[VALUE_ARCHITECTURES_SOURCE],
                                                              source_names, SOURCE_TOOLKIT);
    const struct arch_request *architectures = arch_parse(values[VALUE_ARCHITECTURES]);
    if (architectures)
        choice->architectures.list = architectures->exact;

    for (enum value value = 0; value < VALUE_COUNT; value++)
        if (value != VALUE_NVCC)
            choice->values[value] = values[value];
    choice->values[VALUE_LIBDIR] = choice->values[VALUE_RPATH_LINK_DIR] = "";
    if (choice->link == LINK_GENERATED_STUB || choice->link == LINK_LAZY)
        choice->values[VALUE_LIBRARY] = "";
    if (!equal(values[VALUE_CUDA_HOME], values[VALUE_TOOLKIT_ROOT]))
        choice->values[VALUE_CUDA_HOME] = "";
}

/* Versions up to 0.2.0 wrote no "for" row. When they looked at this machine, they always recorded a
 * driver or the note that there is none. */
static enum build_for build_for_of_old_format(const struct written_description *written)
{
    if (written->choice.nodes.count)
        return FOR_NODES;
    if (*written->description.values[VALUE_DRIVER_LIBRARY] ||
        has_code(written->report.findings, "no-driver"))
        return FOR_THIS_MACHINE;
    return FOR_ANY_MACHINE;
}

/* Versions up to 0.3.0 wrote no "place" or "compiler" row. Their libdir is
 * PREFIX/lib/cuda-driver/HASH/link. */
static void complete_old_format(struct written_description *written)
{
    const char *const *values = written->description.values;
    written->description.place =
        (struct place){.prefix = path_above(values[VALUE_LIBDIR], 4),
                       .key = after(values[VALUE_CUDA_HOME], OWN_FOLDER "/toolkit-")};
    written->choice.values[VALUE_NVCC] = values[VALUE_NVCC];
    if (contains(values[VALUE_NVCC], OWN_FOLDER "/toolkit-"))
        written->choice.values[VALUE_NVCC] =
            path_join(values[VALUE_TOOLKIT_ROOT], program_file("bin/nvcc"));
}

/* Rows and values that a later version has added are passed over. */
static bool read_line(struct written_description *written, const char *line)
{
    if (starts_with(line, SNAPSHOT_MARKER)) {
        struct cluster cluster = {0};
        const char *problem = snapshots_parse(&cluster, (struct bytes){line, strlen(line)}, "");
        list_extend(&written->choice.nodes, cluster.nodes);
        return !problem;
    }
    struct list words = split_keeping_empty(line, " ");
    const char *fields[MOST_FIELDS];
    for (size_t i = 0; i < MOST_FIELDS; i++) {
        fields[i] = percent_decode(or_else(list_at(words, i + 1), ""));
        if (!fields[i])
            return false;
    }
    read_choice_row(&written->choice, words.items[0], fields);
    read_description_row(&written->description, words.items[0], fields);
    read_report_row(&written->report, words.items[0], fields);
    return true;
}

const char *description_parse(struct written_description *written, struct bytes content)
{
    struct description *description = &written->description;
    struct list lines = split(content.data, "\r\n");
    int version = leading_number(after(list_at(lines, 1), "format "));
    if (version > FORMAT_VERSION)
        return format("it has format %d, and this version of the program reads %d", version,
                      FORMAT_VERSION);
    if (version < 1 || !equal(list_last(lines), "end"))
        return "it is cut off or damaged";
    for (enum value value = 0; value < VALUE_COUNT; value++)
        description->values[value] = "";
    for (enum question question = QUESTION_COMPILE; question < QUESTION_PYTORCH; question++)
        written->report.verdicts.of[question] =
            (struct verdict){.answer = ANSWER_UNKNOWN, .words = "Unknown: it was not recorded."};
    for (size_t i = 2; i < lines.count; i++)
        if (!read_line(written, lines.items[i]))
            return format("line %zu is damaged", i + 1);
    bool whole = description->id && written->choice.processor &&
                 *description->values[VALUE_LIBDIR] && *description->values[VALUE_LIBRARY];
    if (!whole)
        return "it is damaged";
    if (!contains(content.data, "\nfor "))
        written->choice.build_for = build_for_of_old_format(written);
    if (!description->place.prefix || !written->choice.values[VALUE_NVCC])
        complete_old_format(written);
    restore_choice(&written->choice, description->values);
    description->choice = &written->choice;
    return NULL;
}

struct written_description *read_description(const char *prefix, const char **problem)
{
    const char *path = path_join(prefix, DESCRIPTION_FILE);
    *problem = "there is no such file";
    if (os_status(path, true).kind != FILE_REGULAR)
        return NULL;
    struct bytes content = read_input(path, problem);
    if (!content.data)
        return NULL;
    struct written_description *written = KEEP(struct written_description, .prefix = prefix);
    if (contains(content.data, "\npackaged ")) {
        content.data = replace(content.data, ANY_PREFIX, percent_encode(prefix));
        content.size = strlen(content.data);
    }
    *problem = description_parse(written, content);
    return *problem ? NULL : written;
}
