#include "base/quoting.h"
#include "base/version.h"
#include "describe/written.h"
#include "formats/arch_list.h"
#include "formats/elf.h"
#include "formats/headers.h"
#include "formats/ld_cache.h"
#include "formats/pe.h"
#include "formats/snapshots.h"
#include "formats/stub.h"
#include "tables/processors.h"

#include "../../fuzz/parsers.h"

static void elf(struct bytes input)
{
    struct elf result = elf_parse(source_in_memory(input));
    require(!result.soname || strlen(result.soname) < input.size);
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
    require(description_parse(&written, input) || written.description.values[VALUE_LIBDIR]);
}

const struct parser parsers[] = {
    {"elf", elf, false},
    {"pe", pe, false},
    {"ld_cache", ld_cache, false},
    {"headers", headers, true},
    {"versions", versions, true},
    {"architectures", architectures, true},
    {"snapshots", snapshots, true},
    {"descriptions", descriptions, true},
    {NULL},
};

void after_input(void)
{
    release_memory();
}
