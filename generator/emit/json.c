#include "emit/json.h"

#include "base/paths.h"
#include "base/quoting.h"
#include "formats/snapshots.h"

enum { SCHEMA = 1 };

/* A byte that is not UTF-8 becomes a lone surrogate, which is how Python holds such file names. */
static const char *string(const char *value)
{
    struct text text = {0};
    for (const unsigned char *at = (const unsigned char *)or_else(value, ""); *at;) {
        size_t length = character_length((const char *)at);
        if (!length)
            text_format(&text, "\\u%04x", 0xdc00U + *at);
        else if (*at < ' ')
            text_format(&text, "\\u%04x", *at);
        else if (*at == '"' || *at == '\\')
            text_format(&text, "\\%c", *at);
        else
            text_add_bytes(&text, at, length);
        at += length ? length : 1;
    }
    return format("\"%s\"", text_string(text));
}

static const char *block(const char *brackets, struct list items)
{
    if (!items.count)
        return brackets;
    return format("%c\n    %s\n  %c", brackets[0], join(items, ",\n    "), brackets[1]);
}

static const char *candidates(struct list seen, const char *name_key)
{
    struct list items = {0};
    FOR_EACH (const struct candidate, candidate, seen) {
        const char *kind =
            *candidate->kind ? format("\"kind\": %s, ", string(candidate->kind)) : "";
        list_add(&items, format("{\"%s\": %s, %s\"version\": %s, \"chosen\": %s, \"remark\": %s}",
                                name_key, string(candidate->name), kind, string(candidate->version),
                                candidate->chosen ? "true" : "false", string(candidate->remark)));
    }
    return block("[]", items);
}

static struct list gpus(struct list seen)
{
    struct list items = {0};
    FOR_EACH (const struct gpu, gpu, seen)
        list_add(&items, format("{\"name\": %s, \"compute_capability\": %s}", string(gpu->name),
                                string(capability_text(gpu->capability))));
    return items;
}

static const char *node_object(const struct node *node)
{
    struct list hosts = {0};
    FOR_EACH (const char, host, node->hosts)
        list_add(&hosts, string(host));
    return format("{\"hosts\": [%s], \"processor\": %s, \"driver_version\": %s, "
                  "\"driver_cuda_version\": %s, \"kernel_module_version\": %s, \"gpus\": [%s]}",
                  join(hosts, ", "), string(node->processor), string(node->driver_version),
                  string(release_text(node->driver_cuda)), string(node->kernel_version),
                  join(gpus(node->gpus), ", "));
}

static const char *verdicts_object(const struct verdicts *verdicts)
{
    struct list items = {0};
    for (enum question question = QUESTION_COMPILE; question < QUESTION_START; question++)
        if (verdicts->of[question].words)
            list_add(&items, format("\"%s\": \"%s\"", question_keys[question],
                                    answer_names[verdicts->of[question].answer]));
    return format("{%s}", join(items, ", "));
}

static const char *findings_array(struct list findings, enum shell shell)
{
    struct list items = {0};
    FOR_EACH (const struct finding, finding, findings)
        list_add(&items, format("{\"code\": %s, \"level\": \"%s\", \"message\": %s, \"fix\": %s}",
                                string(finding->kind->code), level_names[finding->kind->level],
                                string(finding->message), string(fix_text(finding->fix, shell))));
    return block("[]", items);
}

const char *as_json(const char *const values[], struct list nodes, const struct report *report,
                    enum shell shell)
{
    struct list value_items = {0}, node_items = {0};
    for (enum value value = 0; value < VALUE_COUNT; value++)
        list_add(&value_items, format("\"%s\": %s", value_key(value), string(values[value])));
    FOR_EACH (const struct node, node, nodes)
        list_add(&node_items, node_object(node));
    return format("{\n  \"schema\": %d,\n  \"values\": %s,\n  \"verdicts\": %s,\n  \"findings\": "
                  "%s,\n  \"toolkits\": %s,\n"
                  "  \"drivers\": %s,\n  \"gpus\": %s,\n  \"nodes\": %s\n}\n",
                  SCHEMA, block("{}", value_items), verdicts_object(&report->verdicts),
                  findings_array(report->findings, shell), candidates(report->toolkits, "root"),
                  candidates(report->drivers, "path"), block("[]", gpus(report->gpus)),
                  block("[]", node_items));
}

static const char *capabilities(struct list architectures, bool ptx)
{
    struct list items = {0};
    FOR_EACH (const char, name, arch_names(architectures, ptx))
        list_add(&items, string(name));
    return join(items, ", ");
}

const char *inspection_as_json(const struct inspection *inspection, enum shell shell)
{
    struct list files = {0};
    FOR_EACH (const struct inspected_file, file, inspection->files) {
        struct list needs = {0};
        FOR_EACH (const struct named_file, need, file->needs)
            list_add(&needs, format("{\"name\": %s, \"path\": %s}", string(need->name),
                                    string(need->path)));
        list_add(&files,
                 format("{\"path\": %s, \"machine_code\": [%s], \"ptx\": [%s], \"needs\": [%s]}",
                        string(file->path), capabilities(code_architectures(&file->code), false),
                        capabilities(code_architectures(&file->code), true), join(needs, ", ")));
    }
    return format(
        "{\n  \"schema\": %d,\n  \"verdicts\": %s,\n  \"findings\": %s,\n  \"files\": %s\n}\n",
        SCHEMA, verdicts_object(&inspection->verdicts), findings_array(inspection->findings, shell),
        block("[]", files));
}

static const char *place_fields(const struct log *log, const struct passage *passage)
{
    return format("\"file\": %s, \"line\": %llu, \"text\": %s", string(log->name), passage->number,
                  string(printable(quotation(passage))));
}

const char *explanation_as_json(const struct explanation *explanation, enum shell shell)
{
    struct list causes = {0}, errors = {0}, other_logs = {0};
    FOR_EACH (const struct cause, cause, explanation->causes)
        list_add(&causes,
                 format("{\"code\": %s, %s, \"message\": %s, \"confirmed\": %s, \"fix\": %s}",
                        string(cause->code), place_fields(cause->log, &cause->first->passage),
                        string(cause->message), cause->confirmed ? "true" : "false",
                        string(fix_text(cause->fix, shell))));
    FOR_EACH (const struct unexplained, failure, explanation->unexplained) {
        if (failure->error)
            list_add(&errors, format("{%s}", place_fields(failure->log, failure->error)));
        if (failure->other_log)
            list_add(&other_logs, string(failure->other_log));
    }
    return format("{\n  \"schema\": %d,\n  \"causes\": %s,\n  \"other_errors\": %s,\n  "
                  "\"other_logs\": %s,\n  \"findings\": %s\n}\n",
                  SCHEMA, block("[]", causes), block("[]", errors), block("[]", other_logs),
                  findings_array(explanation->findings, shell));
}
