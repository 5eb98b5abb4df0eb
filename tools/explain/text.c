#include "explain/text.h"

#include "base/quoting.h"
#include "common/json.h"
#include "emit/findings_text.h"

/* `file` is NULL where there is only one log. */
static void add_quotation(struct text *text, const char *file, const struct passage *passage,
                          struct style style)
{
    const char *place = format("Line %llu:", passage->number);
    if (file)
        place = format("%s, line %llu:", printable(file), passage->number);
    text_format(text, "%s %s\n", paint(style, BOLD, place), printable(quotation(passage)));
}

static void add_cause(struct text *text, const struct cause *cause, bool names_file,
                      struct style style)
{
    add_quotation(text, names_file ? cause->log->name : NULL, &cause->first->passage, style);
    const char *checks = cause->checks ? format(" %s", cause->checks) : "";
    text_add(text, "  ");
    add_wrapped(text, format("%s%s [%s]", printable(cause->message), checks, cause->code), 2,
                style.width);
    add_fix(text, cause->fix, style);
    if (cause->is_fixed_by_run)
        text_format(text, "  Or, for one command: %s\n", printable(style.under_run));
}

static void add_failure(struct text *text, const struct unexplained *failure, bool names_file,
                        struct style style)
{
    if (!failure->error)
        return;
    text_add(text, "The error that most likely ended it:\n");
    add_quotation(text, names_file ? failure->log->name : NULL, failure->error, style);
    if (failure->other_log)
        text_format(
            text,
            "The log names a file that may hold the reason. Explain that too:\n  "
            "cuda-driver-config explain %s\n",
            shell_word(format("%s%s", *failure->other_log == '-' ? "./" : "", failure->other_log)));
}

const char *explanation_report(const struct explanation *explanation, struct style style)
{
    struct text text = {0};
    FOR_EACH (const struct cause, cause, explanation->causes) {
        if (text.length)
            text_add(&text, "\n");
        add_cause(&text, cause, explanation->log_count > 1, style);
    }
    if (explanation->causes.count)
        return text_string(text);

    text_add(&text, "This program knows of no CUDA set-up problem in the log.\n");
    FOR_EACH (const struct unexplained, failure, explanation->unexplained)
        add_failure(&text, failure, explanation->log_count > 1, style);
    if (explanation->findings.count)
        text_format(&text,
                    "\nThis machine has problems that could be behind it. Rule them out:\n%s",
                    findings_report(explanation->findings, style));
    return text_string(text);
}

static const char *place_fields(const struct log *log, const struct passage *passage)
{
    return format("\"file\": %s, \"line\": %llu, \"text\": %s", json_string(log->name),
                  passage->number, json_string(printable(quotation(passage))));
}

const char *explanation_as_json(const struct explanation *explanation, enum shell shell)
{
    struct list causes = {0}, errors = {0}, other_logs = {0};
    FOR_EACH (const struct cause, cause, explanation->causes)
        list_add(&causes,
                 format("{\"code\": %s, %s, \"message\": %s, \"confirmed\": %s, \"fix\": %s}",
                        json_string(cause->code), place_fields(cause->log, &cause->first->passage),
                        json_string(cause->message), cause->confirmed ? "true" : "false",
                        json_string(fix_text(cause->fix, shell))));
    FOR_EACH (const struct unexplained, failure, explanation->unexplained) {
        if (failure->error)
            list_add(&errors, format("{%s}", place_fields(failure->log, failure->error)));
        if (failure->other_log)
            list_add(&other_logs, json_string(failure->other_log));
    }
    return format("{\n  \"schema\": %d,\n  \"causes\": %s,\n  \"other_errors\": %s,\n  "
                  "\"other_logs\": %s,\n  \"findings\": %s\n}\n",
                  JSON_SCHEMA, json_block("[]", causes), json_block("[]", errors),
                  json_block("[]", other_logs), json_findings(explanation->findings, shell));
}
