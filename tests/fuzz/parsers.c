#include "base/quoting.h"
#include "common/elf_symbols.h"
#include "common/fatbin.h"
#include "common/json.h"
#include "describe/written.h"
#include "explain/reading.h"
#include "explain/scanner.h"
#include "formats/headers.h"
#include "formats/ld_cache.h"
#include "formats/pe.h"
#include "formats/snapshots.h"
#include "inspect/archive.h"
#include "inspect/predicted_suppliers.h"
#include "inspect/zip.h"

#include "parsers.h"
#include <stdlib.h>

static void require(bool holds)
{
    if (!holds)
        abort();
}

static void elf(struct bytes input)
{
    struct source file = source_in_memory(input);
    struct elf result = elf_parse(file);
    require(!result.soname || strlen(result.soname) < input.size);
    FOR_EACH (const struct symbol, symbol, elf_imports(file, &result))
        require(strlen(symbol->name) < input.size || elf_binds_at_start(file, &result, symbol));
    FOR_EACH (const char, name, elf_exports(&result))
        require(strlen(name) < input.size);
    struct symbol symbol = symbol_named("cuInit", "V1");
    require(!elf_defines(&result, &symbol) || bytes_find(input, "cuInit"));
    require(elf_offers_version(&result, "V1") || result.tables.versions_defined.size);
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

static void pe(struct bytes input)
{
    const char *version = pe_parse(input).driver_version;
    require(!version || is_dotted_version(version));
}

static void ld_cache(struct bytes input)
{
    FOR_EACH (const struct cache_entry, entry, ld_cache_parse(input, "libcuda.so"))
        require(starts_with(entry->name, "libcuda.so") && *entry->path == '/');
}

static void headers(struct bytes input)
{
    struct list symbols = {0};
    struct table seen = {0};
    header_symbols(input.data, &symbols, &seen);
    list_extend(&symbols, nvml_header_symbols(input.data));
    struct elf stub =
        elf_parse(source_in_memory(make_stub(&processor_named("x86_64")->binary, symbols)));
    require(stub.state == ELF_WHOLE && equal(stub.soname, "libcuda.so.1"));
    require(header_number(input.data, "CUDA_VERSION") >= 0);
    require(header_compiler_limits(input.data).gcc >= 0);
}

static void versions(struct bytes input)
{
    struct release_range range;
    int release = release_parse(input.data);
    require(release_parse(release_text(release)) == release);
    require(!range_parse(input.data, &range) || range_has(range, range.low));
    const char *other = after(input.data, " ");
    require(version_compare(input.data, other) == -version_compare(other, input.data));
    require(!is_dotted_version(input.data) || leading_number(input.data) >= 0);
    require(equal(percent_decode(percent_encode(input.data)), input.data));
}

static void architectures(struct bytes input)
{
    const struct arch_request *requested = arch_parse(input.data);
    if (!requested || !requested->exact.count)
        return;
    const char *printed = arch_for_cmake(requested->exact);
    require(equal(arch_for_cmake(arch_parse(printed)->exact), printed));
    require(arch_parse(arch_for_torch(requested->exact)));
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

static void snapshots(struct bytes input)
{
    struct cluster cluster = {0};
    if (snapshots_parse(&cluster, input, "input"))
        return;
    require(cluster.nodes.count);
    FOR_EACH (const struct node, node, cluster.nodes) {
        struct cluster again = {0};
        const char *line = snapshot_format(node, "host");
        require(strlen(line) >= SNAPSHOT_LENGTH_LIMIT ||
                !snapshots_parse(&again, (struct bytes){line, strlen(line)}, "line"));
    }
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

void run_parser(const char *name, struct bytes input)
{
    static const struct {
        const char *name;
        void (*run)(struct bytes);
        bool wants_nul;
    } parsers[] = {
        {"elf", elf, false},
        {"fatbins", fatbins, false},
        {"archives", archives, false},
        {"logs", logs, false},
        {"pe", pe, false},
        {"ld_cache", ld_cache, false},
        {"headers", headers, true},
        {"versions", versions, true},
        {"architectures", architectures, true},
        {"requirements", requirements, true},
        {"snapshots", snapshots, true},
        {"descriptions", descriptions, true},
    };
    size_t i = 0;
    while (!equal(parsers[i].name, name))
        require(++i < COUNT(parsers));
    parsers[i].run(parsers[i].wants_nul ? (struct bytes){copy(input.data, input.size), input.size}
                                        : input);
    enum { LOGS_AT_ONCE = 200 };
    static unsigned count;
    if (!anchors || ++count % LOGS_AT_ONCE == 0) {
        release_memory();
        anchors = NULL;
    }
}
