#include "common/elf_symbols.h"

#include "base/text.h"
#include "formats/elf_layout.h"

enum { VERSIONS_LIMIT = 4096, HIDDEN = 0x8000, FIRST_OWN_VERSION = 2 };

struct symbol symbol_named(const char *name, const char *version)
{
    uint32_t hash = 5381;
    for (const char *at = name; *at; at++)
        hash = hash * 33 + (unsigned char)*at;
    return (struct symbol){.name = name, .version = version, .gnu_hash = hash};
}

/* 0 beyond the end. */
static uint32_t word_at(struct bytes table, unsigned long long index)
{
    uint32_t word = 0;
    bytes_read(table, index * sizeof word, &word, sizeof word);
    return word;
}

static unsigned version_index(const struct elf *elf, size_t symbol)
{
    uint16_t index = 0;
    bytes_read(elf->tables.symbol_versions, symbol * sizeof index, &index, sizeof index);
    return index & ~(unsigned)HIDDEN;
}

struct list elf_version_needs(const struct elf *elf)
{
    const struct elf_tables *tables = &elf->tables;
    struct list needs = {0};
    Elf64_Verneed need;
    Elf64_Vernaux version;
    size_t steps = 0;
    for (size_t at = 0; bytes_read(tables->versions_needed, at, &need, sizeof need);
         at += need.vn_next) {
        for (size_t inner = at + need.vn_aux;
             steps++ < VERSIONS_LIMIT &&
             bytes_read(tables->versions_needed, inner, &version, sizeof version);
             inner += version.vna_next) {
            const char *library = bytes_string(tables->strings, need.vn_file),
                       *name = bytes_string(tables->strings, version.vna_name);
            if (library && name)
                list_add(&needs, KEEP(struct version_need, .library = library, .version = name,
                                      .index = version.vna_other,
                                      .weak = version.vna_flags & VER_FLG_WEAK));
            if (!version.vna_next)
                break;
        }
        if (!need.vn_next || steps > VERSIONS_LIMIT)
            break;
    }
    return needs;
}

/* With an index of 0, under any index. */
static bool defines_version(const struct elf *elf, unsigned index, const char *name)
{
    struct bytes table = elf->tables.versions_defined;
    Elf64_Verdef version;
    for (size_t at = 0, steps = 0;
         steps++ < VERSIONS_LIMIT && bytes_read(table, at, &version, sizeof version);
         at += version.vd_next) {
        if ((!index || version.vd_ndx == index) &&
            equal(
                bytes_string(elf->tables.strings,
                             word_at(bytes_part(table, at + version.vd_aux, sizeof(uint32_t)), 0)),
                name))
            return true;
        if (!version.vd_next)
            break;
    }
    return false;
}

bool elf_provides_version(const struct elf *elf, const char *version)
{
    return !elf->tables.versions_defined.size || defines_version(elf, 0, version);
}

/* Those that are not defined come before all that the GNU table holds, unless it holds none. */
static size_t import_bound(struct source file, const struct elf *elf)
{
    size_t first_hashed = word_at(elf->tables.gnu_hash, 1);
    if (first_hashed > 1 && !elf->program)
        return first_hashed;
    const struct source *section = list_at(elf_sections(file, ".dynsym"), 0);
    if (section)
        return (size_t)(section->size / sizeof(Elf64_Sym));
    size_t all = word_at(elf->tables.hash, 1);
    return all ? all : first_hashed;
}

static struct bytes read_relocations(struct source file, const struct elf *elf)
{
    enum { RELOCATIONS_LIMIT = 64 * 1024 * 1024 };
    return source_bytes(source_part(file, elf->relocations.offset, elf->relocations.size),
                        RELOCATIONS_LIMIT);
}

bool elf_binds_at_start(struct source file, const struct elf *elf, const struct symbol *import)
{
    if (elf->binds_now)
        return true;
    struct bytes table = read_relocations(file, elf);
    bool found = false;
    Elf64_Rela relocation;
    for (size_t at = 0; !found && bytes_read(table, at, &relocation, sizeof relocation);
         at += sizeof relocation)
        found = relocation.r_symbol == import->index;
    release_early(table);
    return found;
}

/* NULL for a weak one, which may be absent. */
static struct symbol *import_at(const struct elf *elf, size_t index, struct list needs)
{
    Elf64_Sym entry;
    if (!bytes_read(elf->tables.symbols, index * sizeof entry, &entry, sizeof entry) ||
        entry.st_info >> 4 != STB_GLOBAL)
        return NULL;
    const char *name = unless_empty(bytes_string(elf->tables.strings, entry.st_name));
    if (!name)
        return NULL;
    struct symbol symbol = symbol_named(name, NULL);
    symbol.index = index;
    unsigned version = version_index(elf, index);
    FOR_EACH (const struct version_need, need, needs) {
        if (version >= FIRST_OWN_VERSION && need->index == version) {
            symbol.version = need->version;
            symbol.library = need->library;
        }
    }
    return keep(&symbol, sizeof symbol);
}

static Elf64_Word copy_relocation(const struct elf *elf)
{
    if (elf->machine == EM_X86_64)
        return R_X86_64_COPY;
    return elf->machine == EM_AARCH64 ? R_AARCH64_COPY : R_PPC64_COPY;
}

static struct list copied_variables(struct source file, const struct elf *elf, struct list needs)
{
    struct list copied = {0};
    struct bytes table = read_relocations(file, elf);
    Elf64_Rela relocation;
    for (size_t at = 0; bytes_read(table, at, &relocation, sizeof relocation);
         at += sizeof relocation) {
        struct symbol *symbol = relocation.r_type == copy_relocation(elf)
                                    ? import_at(elf, relocation.r_symbol, needs)
                                    : NULL;
        if (symbol)
            symbol->is_copied = true;
        list_add(&copied, symbol);
    }
    release_early(table);
    return copied;
}

struct list elf_imports(struct source file, const struct elf *elf)
{
    struct list imports = {0};
    struct list needs = elf_version_needs(elf);
    size_t bound = import_bound(file, elf);
    Elf64_Sym entry;
    for (size_t i = 1;
         i < bound && bytes_read(elf->tables.symbols, i * sizeof entry, &entry, sizeof entry); i++)
        if (!entry.st_shndx)
            list_add(&imports, import_at(elf, i, needs));
    if (elf->program)
        list_extend(&imports, copied_variables(file, elf, needs));
    return imports;
}

/* Whatever lies past the table's end may add a name, which elf_defines() then denies. */
struct list elf_exports(const struct elf *elf)
{
    struct list names = {0};
    Elf64_Sym entry;
    for (size_t at = 0; bytes_read(elf->tables.symbols, at, &entry, sizeof entry);
         at += sizeof entry)
        if (entry.st_shndx && entry.st_info >> 4)
            list_add(&names, bytes_string(elf->tables.strings, entry.st_name));
    return names;
}

static bool is_definition(const struct elf *elf, size_t index, const struct symbol *symbol)
{
    Elf64_Sym entry;
    if (!bytes_read(elf->tables.symbols, index * sizeof entry, &entry, sizeof entry) ||
        !entry.st_shndx || !(entry.st_info >> 4) ||
        !equal(bytes_string(elf->tables.strings, entry.st_name), symbol->name))
        return false;
    unsigned version = version_index(elf, index);
    return !symbol->version || version < FIRST_OWN_VERSION ||
           defines_version(elf, version, symbol->version);
}

/* Buckets, the first symbol, the size of a Bloom filter, a shift; the filter; buckets; chains. */
static bool by_gnu_hash(const struct elf *elf, const struct symbol *symbol)
{
    struct bytes table = elf->tables.gnu_hash;
    uint32_t buckets = word_at(table, 0), first = word_at(table, 1);
    unsigned long long buckets_at = 4 + 2ULL * word_at(table, 2), chains_at = buckets_at + buckets;
    size_t index = buckets ? word_at(table, buckets_at + symbol->gnu_hash % buckets) : 0;
    for (; index && index >= first && (chains_at + index - first) * sizeof buckets < table.size;
         index++) {
        uint32_t hash = word_at(table, chains_at + index - first);
        if ((hash | 1) == (symbol->gnu_hash | 1) && is_definition(elf, index, symbol))
            return true;
        if (hash & 1)
            break;
    }
    return false;
}

/* Buckets, symbols; buckets; chains. */
static bool by_old_hash(const struct elf *elf, const struct symbol *symbol)
{
    struct bytes table = elf->tables.hash;
    uint32_t buckets = word_at(table, 0), hash = 0;
    for (const char *at = symbol->name; *at; at++) {
        hash = (hash << 4) + (unsigned char)*at;
        hash = (hash ^ (hash & 0xf0000000) >> 24) & 0x0fffffff;
    }
    size_t steps = table.size / sizeof hash;
    for (size_t index = buckets ? word_at(table, 2ULL + hash % buckets) : 0; index && steps--;
         index = word_at(table, 2ULL + buckets + index))
        if (is_definition(elf, index, symbol))
            return true;
    return false;
}

bool elf_defines(const struct elf *elf, const struct symbol *symbol)
{
    return elf->tables.gnu_hash.size ? by_gnu_hash(elf, symbol) : by_old_hash(elf, symbol);
}

struct list elf_sections(struct source file, const char *name)
{
    enum { TABLE_LIMIT = 64 * 1024 * 1024 };
    struct list found = {0};
    Elf64_Ehdr header;
    Elf64_Shdr first, names, section;
    if (!source_read(file, 0, &header, sizeof header) || !header.e_shoff ||
        !source_read(file, header.e_shoff, &first, sizeof first))
        return found;
    /* With 65,280 sections or more, the first holds what the header has no room for. */
    Elf64_Xword count = header.e_shnum ? header.e_shnum : first.sh_size;
    Elf64_Word names_index = header.e_shstrndx == UINT16_MAX ? first.sh_link : header.e_shstrndx;
    struct bytes table =
        source_bytes(source_part(file, header.e_shoff, count * sizeof section), TABLE_LIMIT);
    if (!bytes_read(table, names_index * sizeof section, &names, sizeof names))
        return found;
    struct bytes strings =
        source_bytes(source_part(file, names.sh_offset, names.sh_size), TABLE_LIMIT);
    for (size_t at = 0; bytes_read(table, at, &section, sizeof section); at += sizeof section) {
        if (section.sh_type != SHT_NOBITS &&
            equal(bytes_string(bytes_part(strings, section.sh_name, strlen(name) + 1), 0), name)) {
            struct source content = source_part(file, section.sh_offset, section.sh_size);
            list_add(&found, keep(&content, sizeof content));
        }
    }
    release_early(strings);
    release_early(table);
    return found;
}

bool source_has(struct source source, const char *text)
{
    static char piece[256 * 1024];
    size_t step =
        sizeof piece - strlen(text); /* the pieces overlap, as the text may lie across two */
    for (unsigned long long at = 0; at < source.size; at += step) {
        size_t size = (size_t)source_part(source, at, sizeof piece).size;
        if (source_read(source, at, piece, size) &&
            bytes_find((struct bytes){.data = piece, .size = size}, text))
            return true;
    }
    return false;
}
