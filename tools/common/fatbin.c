#include "common/fatbin.h"

#include "base/text.h"
#include "base/version.h"
#include "formats/elf_layout.h"
#include "formats/snapshots.h"

#define MAGIC UINT32_C(0xBA55ED50)

#define RELEASE_NOTE "tools, release "

enum { KIND_PTX = 1, KIND_MACHINE_CODE = 2, KIND_GROUP = 0x100 };
enum { COMPRESSED_FOR_SIZE = 0x8000, SUFFIX_A = 0x100000, SUFFIX_F = 0x200000 }; /* flags */
enum { ALIGNMENT = 8, PADDING_LIMIT = 64 * 1024, SMALL_PAYLOAD = 4096, KINDS_LIMIT = 256 };
enum { BLACKWELL = 100, BLACKWELL_FORMAT = 8 };

struct container {
    uint32_t magic;
    uint16_t version, header_size;
    uint64_t size;
};

struct entry {
    uint16_t kind, unused;
    uint32_t header_size;
    uint64_t size;
    uint32_t compressed_size;
    uint32_t more_at; /* in the header: where its options are, or a group's list; 0 for neither */
    uint16_t minor, major; /* of PTX's instruction set, or of the machine code's format */
    uint32_t capability;
    uint32_t name_at, name_size;
    uint64_t flags, reserved;
    uint64_t unpacked_size; /* 0 unless it is compressed */
};

bool is_fatbin(struct bytes start)
{
    uint32_t magic = 0;
    return bytes_read(start, 0, &magic, sizeof magic) && magic == MAGIC;
}

/* The limits lie between the largest entry measured without a kernel and the smallest with one. */
static uint64_t least_size_with_kernel(const struct entry *entry)
{
    if (entry->kind == KIND_PTX)
        return 80;
    if (entry->minor < BLACKWELL_FORMAT)
        return 1600;
    return entry->capability < BLACKWELL ? 2500 : 3500;
}

/* nvcc gives each source file an entry, kernel or not. Compressed ones are told by their size. */
static bool is_empty(struct source payload, const struct entry *entry)
{
    if (entry->unpacked_size)
        return entry->unpacked_size < least_size_with_kernel(entry);
    char content[SMALL_PAYLOAD];
    if (payload.size > sizeof content || !source_read(payload, 0, content, (size_t)payload.size))
        return false;
    struct bytes bytes = {.data = content, .size = (size_t)payload.size};
    if (entry->kind == KIND_PTX)
        return bytes_find(bytes, ".version") && !bytes_find(bytes, ".entry") &&
               !bytes_find(bytes, ".func");
    return bytes_find(bytes, ".symtab") && !bytes_find(bytes, ".text.");
}

/* From format 1.8, a note near the start of machine code holds its compiler's release and options.
 * Gives the word that follows `marker` there, or NULL. */
static const char *noted_word(struct source cubin, const char *marker)
{
    char content[2 * SMALL_PAYLOAD + 1] = "";
    size_t size = (size_t)source_part(cubin, 0, sizeof content - 1).size;
    if (!source_read(cubin, 0, content, size))
        return NULL;
    const char *found = bytes_find((struct bytes){.data = content, .size = size}, marker);
    return found ? before(found + strlen(marker), " ,") : NULL;
}

static void built_with_at_least(struct gpu_code *code, int cuda)
{
    if (cuda > code->cuda)
        code->cuda = cuda;
}

static void built_with(struct gpu_code *code, int cuda)
{
    built_with_at_least(code, cuda);
    code->names_its_cuda |= cuda == code->cuda;
}

/* Format 1.8 came with Blackwell, and CUDA 13 uses it for every GPU. */
static void date_machine_code(struct gpu_code *code, int capability, const char *noted_release)
{
    if (release_parse(noted_release))
        built_with(code, release_parse(noted_release));
    else
        built_with_at_least(code, capability < BLACKWELL ? NEW_CUBINS_SINCE : CUDA_RELEASE(12, 0));
}

static bool has_kind(const struct gpu_code *code, const struct code_kind *kind)
{
    FOR_EACH (const struct code_kind, other, code->kinds)
        if (other->arch.capability == kind->arch.capability &&
            *other->arch.suffix == *kind->arch.suffix && other->arch.ptx == kind->arch.ptx &&
            other->least_driver == kind->least_driver && other->is_in_group == kind->is_in_group)
            return true;
    return false;
}

static void add_kind(struct gpu_code *code, const struct code_kind *kind)
{
    if (!has_kind(code, kind) && code->kinds.count < KINDS_LIMIT)
        list_add(&code->kinds, keep(kind, sizeof *kind));
}

static struct code_kind kind_of(const struct entry *entry)
{
    bool is_ptx = entry->kind == KIND_PTX;
    struct code_kind kind = {
        .arch = {.capability = (int)entry->capability, .code = !is_ptx, .ptx = is_ptx}};
    if (entry->flags & SUFFIX_A)
        kind.arch.suffix[0] = 'a';
    else if (entry->flags & SUFFIX_F)
        kind.arch.suffix[0] = 'f';
    if (is_ptx)
        kind.least_driver = cuda_of_ptx(entry->major % 100, entry->minor % 100);
    /* nvcc's manual, under --compress-mode. */
    if (entry->flags & COMPRESSED_FOR_SIZE && kind.least_driver < SIZE_COMPRESSION_SINCE)
        kind.least_driver = SIZE_COMPRESSION_SINCE;
    return kind;
}

static void read_entry(const struct entry *entry, struct source payload, bool is_in_group,
                       struct gpu_code *part, struct gpu_code *code)
{
    if ((entry->kind != KIND_PTX && entry->kind != KIND_MACHINE_CODE) || entry->capability < 10 ||
        entry->capability >= CAPABILITY_LIMIT) {
        part->unreadable = true;
        return;
    }
    if (is_empty(payload, entry))
        return;
    struct code_kind kind = kind_of(entry);
    kind.is_in_group = is_in_group;
    if (entry->kind == KIND_PTX)
        built_with(code, cuda_of_ptx(entry->major % 100, entry->minor % 100));
    else if (entry->major == 1 && entry->minor >= BLACKWELL_FORMAT && !has_kind(code, &kind))
        date_machine_code(code, kind.arch.capability,
                          entry->unpacked_size ? NULL : noted_word(payload, RELEASE_NOTE));
    add_kind(part, &kind);
    add_kind(code, &kind);
}

/* Where a header ends, after its name and its options, which are each padded with at least one
 * zero. 0 where that cannot be told. */
static unsigned long long header_length(struct source header, const struct entry *entry)
{
    struct {
        uint32_t at, size;
    } last = {entry->name_at, entry->name_size};
    if (entry->more_at && !source_read(header, entry->more_at, &last, sizeof last))
        return 0;
    if (!last.at)
        return sizeof *entry;
    return ((unsigned long long)last.at + last.size + ALIGNMENT) / ALIGNMENT * ALIGNMENT;
}

/* nvcc's --concat compresses several entries as one. The group's header lists theirs, which hold an
 * offset in the unpacked group in place of their own length. */
static void read_group(const struct entry *group, struct source header, struct gpu_code *part,
                       struct gpu_code *code)
{
    struct {
        uint32_t count, size;
    } list = {0};
    source_read(header, group->more_at, &list, sizeof list);
    struct source members = source_part(header, group->more_at, list.size);
    unsigned long long at = sizeof list;
    uint32_t count = 0;
    struct entry member;
    for (; count < list.count && source_read(members, at, &member, sizeof member); count++) {
        unsigned long long length = header_length(source_part(members, at, members.size), &member);
        if (length < sizeof member)
            break;
        member.unpacked_size = member.size;
        read_entry(&member, source_part(header, 0, 0), true, part, code);
        at += length;
    }
    part->unreadable |= count != list.count || at != list.size;
    built_with_at_least(code, FATBIN_GROUPS_SINCE);
}

static bool is_alike(const struct gpu_code *a, const struct gpu_code *b)
{
    if (a->kinds.count != b->kinds.count || a->unreadable != b->unreadable)
        return false;
    FOR_EACH (const struct code_kind, kind, a->kinds)
        if (!has_kind(b, kind))
            return false;
    return true;
}

static void add_part(struct gpu_code *code, struct gpu_code part)
{
    code->unreadable |= part.unreadable;
    FOR_EACH (const struct gpu_code, other, code->parts)
        if (is_alike(other, &part))
            return;
    if ((part.kinds.count || part.unreadable) && code->parts.count < KINDS_LIMIT)
        list_add(&code->parts, keep(&part, sizeof part));
}

/* A container holds the code of one source file. False where it is damaged. */
static bool read_container(struct source entries, struct gpu_code *code)
{
    struct gpu_code part = {0};
    struct entry entry;
    for (unsigned long long at = 0; at < entries.size; at += entry.header_size + entry.size) {
        if (!source_read(entries, at, &entry, sizeof entry) || entry.header_size < sizeof entry ||
            entry.header_size > entries.size - at ||
            entry.size > entries.size - at - entry.header_size)
            return false;
        if (entry.kind == KIND_GROUP)
            read_group(&entry, source_part(entries, at, entry.header_size), &part, code);
        else
            read_entry(&entry, source_part(entries, at + entry.header_size, entry.size), false,
                       &part, code);
    }
    add_part(code, part);
    return true;
}

void fatbin_read(struct source source, struct gpu_code *code)
{
    unsigned long long at = 0;
    unsigned long long padding = 0;
    struct container container;
    while (source_read(source, at, &container, sizeof container)) {
        if (!container.magic && padding < PADDING_LIMIT) {
            padding += ALIGNMENT;
            at += ALIGNMENT;
            continue;
        }
        struct source entries = source_part(source, at + container.header_size, container.size);
        if (container.magic != MAGIC || container.header_size < sizeof container ||
            entries.size != container.size || !read_container(entries, code)) {
            code->unreadable = true;
            return;
        }
        at += container.header_size + container.size;
        padding = 0;
    }
}

void cubin_read(struct source source, struct gpu_code *code)
{
    enum { OLD_SUFFIX_A = 0x800 };
    Elf64_Ehdr header;
    if (!source_read(source, 0, &header, sizeof header))
        return;
    struct code_kind kind = {.arch.code = true};
    if (header.e_ident[EI_ABIVERSION] < BLACKWELL_FORMAT) {
        kind.arch.capability = (int)(header.e_flags & UINT8_MAX);
        if (header.e_flags & OLD_SUFFIX_A)
            kind.arch.suffix[0] = 'a';
    } else {
        kind.arch.capability = (int)(header.e_flags >> 8 & UINT8_MAX);
        const char *name = noted_word(source, "-arch sm_");
        if (ends_with(name, "a") || ends_with(name, "f"))
            kind.arch.suffix[0] = name[strlen(name) - 1];
        date_machine_code(code, kind.arch.capability, noted_word(source, RELEASE_NOTE));
    }
    if (known_capability(kind.arch.capability))
        add_kind(code, &kind);
    else
        code->unreadable = true;
}

struct list code_architectures(const struct gpu_code *code)
{
    struct list architectures = {0};
    FOR_EACH (const struct code_kind, kind, code->kinds)
        arch_add(&architectures, kind->arch);
    return architectures;
}
