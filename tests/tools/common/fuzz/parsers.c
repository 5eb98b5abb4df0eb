#include "common/elf_symbols.h"
#include "common/fatbin.h"
#include "common/json.h"
#include "describe/written.h"
#include "explain/reading.h"
#include "explain/scanner.h"
#include "inspect/archive.h"
#include "inspect/predicted_suppliers.h"
#include "inspect/zip.h"

#include "../../../fuzz/parsers.h"

static void elf(struct bytes input)
{
    struct source file = source_in_memory(input);
    struct elf result = elf_parse(file);
    FOR_EACH (const struct symbol, symbol, elf_imports(file, &result))
        require(strlen(symbol->name) < input.size || elf_binds_at_start(file, &result, symbol));
    FOR_EACH (const char, name, elf_exports(&result))
        require(strlen(name) < input.size);
    struct symbol symbol = symbol_named("cuInit", "V1");
    require(!elf_defines(&result, &symbol) || bytes_find(input, "cuInit"));
    require(elf_provides_version(&result, "V1") || result.tables.versions_defined.size);
    FOR_EACH (const struct source, section, elf_sections(file, ".nv_fatbin"))
        require(section->size <= input.size);
}

static void fatbins(struct bytes input)
{
    struct gpu_code code = {0};
    fatbin_read(source_in_memory(input), &code);
    cubin_read(source_in_memory(input), &code);
    require(code_architectures(&code).count <= code.kinds.count);
}

static void archives(struct bytes input)
{
    bool whole = true;
    unsigned long long total = 0;
    FOR_EACH (const struct source, member, archive_members(source_in_memory(input), &whole))
        total += member->size;
    require(total <= input.size);
    struct list members = {0};
    zip_members(source_in_memory(input), &members);
    require(members.count <= input.size);
}

static void requirements(struct bytes input)
{
    struct requirements all = wheel_requirements(input.data, "a-1-py3-none-any.whl", "x86_64");
    FOR_EACH (const struct requirement, requirement, all.always) {
        require(requirement_named(all.with_extras, requirement->name));
        require(!supplied_by(requirement, "libcudart.so.13").package ||
                contains(requirement->name, "cuda"));
    }
    const char *library = before(input.data, "\n");
    require(!wheel_with(library).package || contains(library, ".so."));
}

static void descriptions(struct bytes input)
{
    struct written_description written = {0};
    require(description_parse(&written, input) ||
            *as_json(written.description.values, written.choice.nodes, &written.report, SHELL_SH) ==
                '{');
}

/* These take far longer to make than a log takes to read. */
static const struct anchors *anchors;

static void logs(struct bytes input)
{
    if (!anchors)
        anchors = make_anchors();
    struct log *log = NEW(struct log);
    struct scanner *scanner = start_scanner(log, anchors);
    if (scan(scanner, input.data, input.size) || finish_scanner(scanner))
        return;
    struct list causes = root_causes(log);
    list_add(&causes, read_final_error(log));
    FOR_EACH (const struct cause, cause, causes) {
        require(cause->first->passage.number > 0 && cause->first->passage.number <= input.size);
        FOR_EACH (const char, name, cause->names)
            require(is_plain_name(name) || cause->change);
    }
    require(!final_error(log) || final_error(log)->number <= input.size);
}

const struct parser parsers[] = {
    {"elf", elf, false},
    {"fatbins", fatbins, false},
    {"archives", archives, false},
    {"logs", logs, false},
    {"requirements", requirements, true},
    {"descriptions", descriptions, true},
    {NULL},
};

void after_input(void)
{
    enum { LOGS_AT_ONCE = 200 };
    static unsigned count;
    if (!anchors || ++count % LOGS_AT_ONCE == 0) {
        release_memory();
        anchors = NULL;
    }
}
