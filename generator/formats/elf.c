#include "formats/elf.h"

#include "formats/elf_layout.h"

/* Real libraries have about a dozen segments, 30 dynamic entries, and notes of 100 bytes. */
enum { SEGMENT_LIMIT = 256, SEGMENT_READ_LIMIT = 64 * 1024, NAME_LIMIT = 4096 };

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

static void read_dynamic(struct elf *elf, struct bytes file, struct bytes dynamic,
                         const Elf64_Phdr *segments, size_t count)
{
    Elf64_Dyn entry;
    Elf64_Addr strings = 0, soname = 0;
    for (size_t at = 0; bytes_read(dynamic, at, &entry, sizeof entry) && entry.d_tag;
         at += sizeof entry) {
        elf->needs_libraries |= entry.d_tag == DT_NEEDED;
        strings = entry.d_tag == DT_STRTAB ? entry.d_val : strings;
        soname = entry.d_tag == DT_SONAME ? entry.d_val : soname;
    }
    for (const Elf64_Phdr *segment = segments; soname && segment < segments + count; segment++)
        if (segment->p_type == PT_LOAD && strings - segment->p_vaddr < segment->p_filesz)
            elf->soname = name_at(bytes_part(file, segment->p_offset, segment->p_filesz),
                                  strings - segment->p_vaddr + soname);
}

static bool is_inside(struct bytes file, Elf64_Off offset, Elf64_Xword size)
{
    return bytes_part(file, offset, size).size == size;
}

struct elf elf_parse(struct bytes file)
{
    Elf64_Ehdr header;
    Elf64_Phdr segments[SEGMENT_LIMIT];
    if (file.size < SELFMAG || memcmp(file.data, ELFMAG, SELFMAG) != 0)
        return (struct elf){.state = ELF_INVALID};
    if (!bytes_read(file, 0, &header, sizeof header))
        return (struct elf){.state = ELF_CUT_OFF};
    if (header.e_ident[EI_CLASS] != ELFCLASS64 || header.e_ident[EI_DATA] != ELFDATA2LSB)
        return (struct elf){.state = ELF_OTHER_CLASS};
    if (header.e_phentsize != sizeof *segments || header.e_phnum > SEGMENT_LIMIT)
        return (struct elf){.state = ELF_INVALID};

    struct elf elf = {ELF_CUT_OFF, header.e_machine, .shared = header.e_type == ET_DYN};
    /* The loader does without the section table at the end of the file; linkers do not. */
    if (!bytes_read(file, header.e_phoff, segments, header.e_phnum * sizeof *segments) ||
        !is_inside(file, header.e_shoff, (Elf64_Xword)header.e_shnum * header.e_shentsize))
        return elf;
    for (const Elf64_Phdr *segment = segments; segment < segments + header.e_phnum; segment++) {
        if (!is_inside(file, segment->p_offset, segment->p_filesz))
            return elf;
        struct bytes content = bytes_part(file, segment->p_offset, segment->p_filesz);
        content = bytes_part(content, 0, SEGMENT_READ_LIMIT);
        if (segment->p_type == PT_DYNAMIC)
            read_dynamic(&elf, file, content, segments, header.e_phnum);
        else if (segment->p_type == PT_INTERP)
            elf.interpreter = name_at(content, 0);
        else if (segment->p_type == PT_NOTE && !elf.nvidia_note)
            elf.nvidia_note = find_nvidia_note(content);
    }
    elf.state = ELF_WHOLE;
    return elf;
}
