#include "inspect/text.h"

#include "base/paths.h"
#include "base/quoting.h"
#include "common/fatbin.h"
#include "common/json.h"
#include "doctor/verdict_text.h"
#include "formats/snapshots.h"

/* "9.0a", as strings: those with machine code, or those with PTX. */
static struct list arch_names(const struct inspected_file *file, bool ptx)
{
    struct list names = {0};
    FOR_EACH (const struct arch, arch, code_architectures(&file->code))
        if (ptx ? arch->ptx : arch->code)
            list_add(&names, format("%s%s", capability_text(arch->capability), arch->suffix));
    return names;
}

static void add_file(struct text *text, const struct inspected_file *file, struct style style)
{
    struct list parts = {0};
    struct list code = arch_names(file, false);
    struct list ptx = arch_names(file, true);
    if (code.count)
        list_add(&parts, format("machine code for %s", join(code, " ")));
    if (ptx.count)
        list_add(&parts, format("PTX for %s", join(ptx, " ")));
    FOR_EACH (const struct named_file, need, file->needs)
        if (!need->path)
            list_add(&parts, format("no %s here", need->name));
    text_format(text, "%s\n", printable(file->path));
    if (!parts.count)
        return;
    text_add(text, "    ");
    add_wrapped(text, printable(join(parts, "; ")), 4, style.width);
}

const char *inspection_report(const struct inspection *inspection, struct style style)
{
    static const char *const questions[QUESTION_START] = {
        [QUESTION_LOAD] = "Will it load?", [QUESTION_RUN] = "Will its kernels run?"};
    struct text text = {0};
    size_t with_code = 0;
    FOR_EACH (const struct inspected_file, file, inspection->files)
        with_code += file->code.kinds.count > 0;
    add_verdicts(&text, &inspection->verdicts, questions, style);
    add_lead(&text, inspection->findings, &inspection->verdicts, style);
    text_add(&text, "\n");
    add_labelled(
        &text, style, "Files",
        format("%zu compiled, %zu of them with GPU code", inspection->files.count, with_code));
    if (inspection->against)
        add_labelled(&text, style, "GPUs", inspection->against);
    add_other_findings(&text, inspection->findings, &inspection->verdicts, style);
    if (style.verbose || (inspection->files.count == 1 && with_code)) {
        text_add(&text, "\n");
        FOR_EACH (const struct inspected_file, file, inspection->files)
            add_file(&text, file, style);
    }
    add_last_line(&text, inspection->findings, &inspection->verdicts, style);
    return text_string(text);
}

static const char *capabilities(const struct inspected_file *file, bool ptx)
{
    struct list items = {0};
    FOR_EACH (const char, name, arch_names(file, ptx))
        list_add(&items, json_string(name));
    return join(items, ", ");
}

const char *inspection_as_json(const struct inspection *inspection, enum shell shell)
{
    struct list files = {0};
    FOR_EACH (const struct inspected_file, file, inspection->files) {
        struct list needs = {0};
        FOR_EACH (const struct named_file, need, file->needs)
            list_add(&needs, format("{\"name\": %s, \"path\": %s}", json_string(need->name),
                                    json_string(need->path)));
        list_add(&files,
                 format("{\"path\": %s, \"machine_code\": [%s], \"ptx\": [%s], \"needs\": [%s]}",
                        json_string(file->path), capabilities(file, false),
                        capabilities(file, true), join(needs, ", ")));
    }
    return format(
        "{\n  \"schema\": %d,\n  \"verdicts\": %s,\n  \"findings\": %s,\n  \"files\": %s\n}\n",
        JSON_SCHEMA, json_verdicts(&inspection->verdicts),
        json_findings(inspection->findings, shell), json_block("[]", files));
}
