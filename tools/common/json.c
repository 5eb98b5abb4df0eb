#include "common/json.h"

#include "describe/values.h"
#include "formats/snapshots.h"

/* A byte that is not UTF-8 becomes a lone surrogate, which is how Python holds such file names. */
const char *json_string(const char *value)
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

const char *json_block(const char *brackets, struct list items)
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
            *candidate->kind ? format("\"kind\": %s, ", json_string(candidate->kind)) : "";
        list_add(&items,
                 format("{\"%s\": %s, %s\"version\": %s, \"chosen\": %s, \"remark\": %s}", name_key,
                        json_string(candidate->name), kind, json_string(candidate->version),
                        candidate->chosen ? "true" : "false", json_string(candidate->remark)));
    }
    return json_block("[]", items);
}

static struct list gpus(struct list seen)
{
    struct list items = {0};
    FOR_EACH (const struct gpu, gpu, seen)
        list_add(&items,
                 format("{\"name\": %s, \"compute_capability\": %s}", json_string(gpu->name),
                        json_string(capability_text(gpu->capability))));
    return items;
}

static const char *node_object(const struct node *node)
{
    struct list hosts = {0};
    FOR_EACH (const char, host, node->hosts)
        list_add(&hosts, json_string(host));
    return format("{\"hosts\": [%s], \"processor\": %s, \"driver_version\": %s, "
                  "\"driver_cuda_version\": %s, \"kernel_module_version\": %s, \"gpus\": [%s]}",
                  join(hosts, ", "), json_string(node->processor),
                  json_string(node->driver_version), json_string(release_text(node->driver_cuda)),
                  json_string(node->kernel_version), join(gpus(node->gpus), ", "));
}

const char *json_verdicts(const struct verdicts *verdicts)
{
    struct list items = {0};
    for (enum question question = QUESTION_COMPILE; question < QUESTION_START; question++)
        if (verdicts->of[question].words)
            list_add(&items, format("\"%s\": \"%s\"", question_keys[question],
                                    answer_names[verdicts->of[question].answer]));
    return format("{%s}", join(items, ", "));
}

const char *json_findings(struct list findings, enum shell shell)
{
    struct list items = {0};
    FOR_EACH (const struct finding, finding, findings)
        list_add(&items,
                 format("{\"code\": %s, \"level\": \"%s\", \"message\": %s, \"fix\": %s}",
                        json_string(finding->kind->code), level_names[finding->kind->level],
                        json_string(finding->message), json_string(fix_text(finding->fix, shell))));
    return json_block("[]", items);
}

const char *as_json(const char *const values[], struct list nodes, const struct report *report,
                    enum shell shell)
{
    struct list value_items = {0}, node_items = {0};
    for (enum value value = 0; value < VALUE_COUNT; value++)
        list_add(&value_items, format("\"%s\": %s", value_key(value), json_string(values[value])));
    FOR_EACH (const struct node, node, nodes)
        list_add(&node_items, node_object(node));
    return format("{\n  \"schema\": %d,\n  \"values\": %s,\n  \"verdicts\": %s,\n  \"findings\": "
                  "%s,\n  \"toolkits\": %s,\n"
                  "  \"drivers\": %s,\n  \"gpus\": %s,\n  \"nodes\": %s\n}\n",
                  JSON_SCHEMA, json_block("{}", value_items), json_verdicts(&report->verdicts),
                  json_findings(report->findings, shell), candidates(report->toolkits, "root"),
                  candidates(report->drivers, "path"), json_block("[]", gpus(report->gpus)),
                  json_block("[]", node_items));
}
