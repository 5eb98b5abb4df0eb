#include "formats/pe.h"

#include "base/text.h"

enum { HEADER_OFFSET_AT = 0x3c, MACHINE_X86_64 = 0x8664, FIRST_DRIVER_BRANCH = 100 };

struct header {
    uint32_t signature;
    uint16_t machine, sections;
    uint32_t time, symbols_at, symbols;
    uint16_t optional_size, flags;
};

struct pe_section {
    char name[8];
    uint32_t memory_size, address, size, offset, rest[4];
};

/* VS_FIXEDFILEINFO: a signature, its own version, and the file's in two halves. */
static const char *driver_version(struct bytes resources)
{
    const char *fixed = bytes_find(resources, "\xbd\x04\xef\xfe");
    uint32_t low = 0;
    if (!fixed ||
        !bytes_read(resources, (size_t)(fixed - resources.data) + 3 * sizeof low, &low, sizeof low))
        return NULL;
    unsigned number = (low >> 16) % 10 * 10000 + (low & 0xffff);
    return number / 100 >= FIRST_DRIVER_BRANCH ? format("%u.%02u", number / 100, number % 100)
                                               : NULL;
}

struct pe pe_parse(struct bytes file)
{
    uint32_t at = 0;
    struct header header;
    struct pe_section section;
    if (!bytes_find(bytes_part(file, 0, 2), "MZ") ||
        !bytes_read(file, HEADER_OFFSET_AT, &at, sizeof at) ||
        !bytes_read(file, at, &header, sizeof header) ||
        memcmp(&header.signature, "PE\0", sizeof header.signature) != 0)
        return (struct pe){0};
    struct pe pe = {.valid = true, .x86_64 = header.machine == MACHINE_X86_64};
    struct bytes table = bytes_part(file, at + sizeof header + header.optional_size,
                                    header.sections * sizeof section);
    for (size_t offset = 0; bytes_read(table, offset, &section, sizeof section);
         offset += sizeof section) {
        struct bytes content = bytes_part(file, section.offset, section.size);
        pe.valid &= content.size == section.size;
        if (!pe.driver_version && strncmp(section.name, ".rsrc", sizeof section.name) == 0)
            pe.driver_version = driver_version(content);
    }
    return pe;
}
