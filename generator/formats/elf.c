#include "formats/elf.h"

#include "base/text.h"
#include "formats/elf_layout.h"

/* Real libraries have about a dozen segments, 30 dynamic entries, and notes of 100 bytes. */
enum { SEGMENT_LIMIT = 256, SEGMENT_READ_LIMIT = 64 * 1024, NAME_LIMIT = 64 * 1024 };
/* The largest real table, of PyTorch's symbol names, has about 6 MB. */
enum { TABLE_LIMIT = 64 * 1024 * 1024, VERSION_TABLE_LIMIT = 64 * 1024 };

struct segments {
    Elf64_Phdr all[SEGMENT_LIMIT];
    size_t count;
};

static const char *name_at(struct bytes bytes, Elf64_Off offset)
{
    const char *name = bytes_string(bytes_part(bytes, offset, NAME_LIMIT), 0);
    return name ? copy(name, strlen(name)) : NULL;
}

static const char *find_nvidia_note(struct bytes notes)
{
    Elf64_Nhdr note;
    for (Elf64_Off at = 0; bytes_read(notes, at, &note, sizeof note);) {
        Elf64_Off text_at = at + sizeof note + ((note.n_namesz + 3ULL) & ~3ULL);
        struct bytes text = bytes_part(notes, text_at, note.n_descsz);
        if (text.size && equal(bytes_string(notes, at + sizeof note), "NVIDIA Corporation"))
            return copy(text.data, text.size);
        at = text_at + ((note.n_descsz + 3ULL) & ~3ULL);
    }
    return NULL;
}

/* From there to the end of the segment. */
static struct source at_address(struct source file, const struct segments *segments,
                                Elf64_Addr address)
{
    for (const Elf64_Phdr *segment = segments->all; segment < segments->all + segments->count;
         segment++)
        if (segment->p_type == PT_LOAD && address - segment->p_vaddr < segment->p_filesz)
            return source_part(source_part(file, segment->p_offset, segment->p_filesz),
                               address - segment->p_vaddr, file.size);
    return source_part(file, 0, 0);
}

/* 0 where there is no such entry. */
static Elf64_Xword value_of(struct bytes dynamic, Elf64_Xword tag)
{
    Elf64_Dyn entry;
    for (size_t at = 0; bytes_read(dynamic, at, &entry, sizeof entry) && entry.d_tag;
         at += sizeof entry)
        if (entry.d_tag == tag)
            return entry.d_val;
    return 0;
}

/* A table ends where the next begins, at the latest. */
static struct bytes read_table(struct source file, const struct segments *segments,
                               struct bytes dynamic, Elf64_Xword tag, Elf64_Xword limit)
{
    static const Elf64_Xword tables[] = {DT_STRTAB,  DT_SYMTAB, DT_HASH, DT_GNU_HASH, DT_VERSYM,
                                         DT_VERNEED, DT_VERDEF, DT_RELA, DT_JMPREL,   DT_INIT};
    Elf64_Addr start = value_of(dynamic, tag);
    if (!start)
        return (struct bytes){0};
    FOR_ROWS (const Elf64_Xword, other, tables) {
        Elf64_Addr next = value_of(dynamic, *other);
        if (next > start && next - start < limit)
            limit = next - start;
    }
    return source_bytes(source_part(at_address(file, segments, start), 0, limit), TABLE_LIMIT);
}

static struct elf_tables read_tables(struct source file, const struct segments *segments,
                                     struct bytes dynamic)
{
    struct elf_tables tables = {
        .strings = read_table(file, segments, dynamic, DT_STRTAB, value_of(dynamic, DT_STRSZ)),
        .symbols = read_table(file, segments, dynamic, DT_SYMTAB, TABLE_LIMIT),
        .versions_needed = read_table(file, segments, dynamic, DT_VERNEED, VERSION_TABLE_LIMIT),
        .versions_defined = read_table(file, segments, dynamic, DT_VERDEF, VERSION_TABLE_LIMIT),
    };
    /* These have a few bytes for each symbol. */
    size_t limit = tables.symbols.size + VERSION_TABLE_LIMIT;
    tables.hash = read_table(file, segments, dynamic, DT_HASH, limit);
    tables.gnu_hash = read_table(file, segments, dynamic, DT_GNU_HASH, limit);
    tables.symbol_versions =
        read_table(file, segments, dynamic, DT_VERSYM,
                   tables.symbols.size / sizeof(Elf64_Sym) * sizeof(Elf64_Half));
    return tables;
}

/* Those that need no symbol come first, and are most of them. */
static struct elf_range find_relocations(struct source file, const struct segments *segments,
                                         struct bytes dynamic)
{
    struct source all = source_part(at_address(file, segments, value_of(dynamic, DT_RELA)), 0,
                                    value_of(dynamic, DT_RELASZ));
    struct source rest =
        source_part(all, value_of(dynamic, DT_RELACOUNT) * sizeof(Elf64_Rela), all.size);
    return (struct elf_range){.offset = rest.start - file.start, .size = rest.size};
}

static void read_dynamic(struct elf *elf, struct source file, const struct segments *segments,
                         struct bytes dynamic)
{
    elf->tables = read_tables(file, segments, dynamic);
    elf->relocations = find_relocations(file, segments, dynamic);
    Elf64_Dyn entry;
    for (size_t at = 0; bytes_read(dynamic, at, &entry, sizeof entry) && entry.d_tag;
         at += sizeof entry) {
        if (entry.d_tag == DT_NEEDED)
            list_add(&elf->needed, name_at(elf->tables.strings, entry.d_val));
        else if (entry.d_tag == DT_SONAME)
            elf->soname = name_at(elf->tables.strings, entry.d_val);
        else if (entry.d_tag == DT_RPATH)
            elf->rpath = name_at(elf->tables.strings, entry.d_val);
        else if (entry.d_tag == DT_RUNPATH)
            elf->runpath = name_at(elf->tables.strings, entry.d_val);
        else if (entry.d_tag == DT_BIND_NOW)
            elf->binds_now = true;
    }
    Elf64_Xword flags = value_of(dynamic, DT_FLAGS_1);
    elf->no_default_folders = flags & DF_1_NODEFLIB;
    elf->is_pie = flags & DF_1_PIE;
    if (flags & DF_1_NOW || value_of(dynamic, DT_FLAGS) & DF_BIND_NOW)
        elf->binds_now = true;
}

static bool is_inside(struct source file, Elf64_Off offset, Elf64_Xword size)
{
    return source_part(file, offset, size).size == size;
}

/* False where one lies beyond the end of the file, or the loader's table is blank. */
static bool read_segments(struct elf *elf, struct source file, const struct segments *segments)
{
    bool has_dynamic = false;
    for (const Elf64_Phdr *segment = segments->all; segment < segments->all + segments->count;
         segment++) {
        if (!is_inside(file, segment->p_offset, segment->p_filesz))
            return false;
        struct source content = source_part(file, segment->p_offset, segment->p_filesz);
        if (segment->p_type == PT_DYNAMIC && !has_dynamic) {
            has_dynamic = true;
            struct bytes dynamic = source_bytes(content, SEGMENT_READ_LIMIT);
            if (dynamic.size && !value_of(dynamic, DT_STRTAB) && elf->machine != EM_CUDA)
                return false;
            read_dynamic(elf, file, segments, dynamic);
        } else if (segment->p_type == PT_INTERP) {
            elf->interpreter = name_at(source_bytes(content, SEGMENT_READ_LIMIT), 0);
        } else if (segment->p_type == PT_NOTE && !elf->nvidia_note) {
            elf->nvidia_note = find_nvidia_note(source_bytes(content, SEGMENT_READ_LIMIT));
        } else if (segment->p_type == PT_GNU_STACK) {
            elf->has_executable_stack = segment->p_flags & PF_X;
        }
    }
    return true;
}

/* The loader does without this table, but linkers do not, and it leads to the GPU code. It ends the
 * file, so it is blank where a copy was given its full size and then was never finished. */
static bool has_whole_section_table(struct source file, const Elf64_Ehdr *header)
{
    if (!is_inside(file, header->e_shoff, (Elf64_Xword)header->e_shnum * header->e_shentsize))
        return false;
    Elf64_Shdr last;
    return header->e_shnum < 2 ||
           !source_read(file, header->e_shoff + (header->e_shnum - 1) * sizeof last, &last,
                        sizeof last) ||
           last.sh_type;
}

struct elf elf_parse(struct source file)
{
    Elf64_Ehdr header;
    if (!source_read(file, 0, &header, SELFMAG) || memcmp(&header, ELFMAG, SELFMAG) != 0)
        return (struct elf){.state = ELF_INVALID};
    if (!source_read(file, 0, &header, sizeof header))
        return (struct elf){.state = ELF_CUT_OFF};
    if (header.e_ident[EI_CLASS] != ELFCLASS64 || header.e_ident[EI_DATA] != ELFDATA2LSB)
        return (struct elf){.state = ELF_OTHER_CLASS};
    if ((header.e_phnum && header.e_phentsize != sizeof(Elf64_Phdr)) ||
        header.e_phnum > SEGMENT_LIMIT)
        return (struct elf){.state = ELF_INVALID};

    struct elf elf = {.state = ELF_CUT_OFF,
                      .machine = header.e_machine,
                      .shared = header.e_type == ET_DYN,
                      .program = header.e_type == ET_EXEC};
    struct segments segments = {.count = header.e_phnum};
    if (!source_read(file, header.e_phoff, segments.all, segments.count * sizeof(Elf64_Phdr)) ||
        !has_whole_section_table(file, &header) || !read_segments(&elf, file, &segments))
        return elf;
    if (elf.is_pie || (elf.interpreter && !elf.soname))
        elf.program = true;
    elf.state = ELF_WHOLE;
    return elf;
}

struct list elf_functions(const struct elf *elf)
{
    struct list names = {0};
    Elf64_Sym symbol;
    for (size_t at = 0; bytes_read(elf->tables.symbols, at, &symbol, sizeof symbol);
         at += sizeof symbol)
        if (symbol.st_shndx)
            list_add(&names, bytes_string(elf->tables.strings, symbol.st_name));
    return names;
}

bool elf_has_function(const struct elf *elf, const char *name)
{
    return list_has(elf_functions(elf), name);
}
