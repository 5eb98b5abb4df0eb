#include "formats/stub.h"

#include "base/text.h"
#include "formats/elf_layout.h"

/* A stub library */

/* One segment holds the whole file at address 0, so each address equals its offset. The sections
 * are for linkers, which unlike loaders do not read segments. */
enum section { NO_SECTION, HASH, SYMBOLS, STRINGS, CODE, DYNAMIC, SECTION_COUNT };
enum { SEGMENT_COUNT = 3, ALIGNMENT = 16, LARGEST_PAGE = 0x10000, CODE_SIZE = 8 };

struct api {
    const char *soname;
    uint64_t error;
    const char *text_function; /* the one that returns words, and no error; or NULL */
};

struct code {
    uint64_t returns_error, returns_words;
    char words[32];
};

struct image {
    struct text file, strings;
    Elf64_Shdr sections[SECTION_COUNT];
};

static Elf64_Word add_string(struct image *image, const char *string)
{
    size_t offset = image->strings.length;
    text_add_bytes(&image->strings, string, strlen(string) + 1);
    return (Elf64_Word)offset;
}

static Elf64_Off append(struct image *image, const void *data, size_t size)
{
    while (image->file.length % ALIGNMENT)
        text_add_bytes(&image->file, "", 1);
    text_add_bytes(&image->file, data, size);
    return image->file.length - size;
}

static Elf64_Addr place(struct image *image, enum section index, const void *data, size_t size)
{
    Elf64_Shdr *section = &image->sections[index];
    section->sh_addr = section->sh_offset = append(image, data, size);
    section->sh_size = size;
    section->sh_flags |= SHF_ALLOC;
    section->sh_addralign = ALIGNMENT;
    return section->sh_addr;
}

static void name_sections(struct image *image)
{
    Elf64_Shdr *all = image->sections;
    all[HASH] = (Elf64_Shdr){add_string(image, ".hash"), SHT_HASH, .sh_link = SYMBOLS,
                             .sh_entsize = sizeof(Elf64_Word)};
    all[SYMBOLS] = (Elf64_Shdr){add_string(image, ".dynsym"), SHT_DYNSYM, .sh_link = STRINGS,
                                .sh_info = 1, .sh_entsize = sizeof(Elf64_Sym)};
    all[STRINGS] = (Elf64_Shdr){add_string(image, ".dynstr"), .sh_type = SHT_STRTAB};
    all[CODE] = (Elf64_Shdr){add_string(image, ".text"), SHT_PROGBITS, .sh_flags = SHF_EXECINSTR};
    all[DYNAMIC] = (Elf64_Shdr){add_string(image, ".dynamic"), SHT_DYNAMIC, .sh_link = STRINGS,
                                .sh_entsize = sizeof(Elf64_Dyn)};
}

static void place_symbols(struct image *image, struct list names, const struct api *api)
{
    size_t count = names.count + 1; /* the first is the null symbol */
    Elf64_Sym *symbols = allocate(count * sizeof *symbols);
    /* The simplest hash table: one bucket, whose chain runs from the last symbol to the first. */
    Elf64_Word *hash = allocate((3 + count) * sizeof *hash);
    hash[0] = 1;
    hash[1] = (Elf64_Word)count;
    hash[2] = (Elf64_Word)names.count;
    for (size_t i = 1; i < count; i++) {
        bool returns_words = equal(names.items[i - 1], api->text_function);
        size_t offset = returns_words ? offsetof(struct code, returns_words) : 0;
        symbols[i] = (Elf64_Sym){add_string(image, names.items[i - 1]),
                                 STB_GLOBAL << 4 | STT_FUNC,
                                 0,
                                 CODE,
                                 image->sections[CODE].sh_addr + offset,
                                 CODE_SIZE};
        hash[3 + i] = (Elf64_Word)(i - 1);
    }
    place(image, HASH, hash, (3 + count) * sizeof *hash);
    place(image, SYMBOLS, symbols, count * sizeof *symbols);
}

static void place_dynamic(struct image *image, const struct api *api)
{
    Elf64_Word soname = add_string(image, api->soname);
    const Elf64_Dyn dynamic[] = {
        {DT_SONAME, soname},
        {DT_HASH, image->sections[HASH].sh_addr},
        {DT_SYMTAB, image->sections[SYMBOLS].sh_addr},
        {DT_SYMENT, sizeof(Elf64_Sym)},
        {DT_STRTAB, place(image, STRINGS, image->strings.data, image->strings.length)},
        {DT_STRSZ, image->strings.length},
        {DT_NULL, 0},
    };
    place(image, DYNAMIC, dynamic, sizeof dynamic);
}

static void finish(struct image *image, const struct stub_target *processor)
{
    const Elf64_Shdr *dynamic = &image->sections[DYNAMIC];
    const Elf64_Phdr segments[SEGMENT_COUNT] = {
        /* Writable, since loaders before glibc 2.35 relocate the dynamic section in place. */
        {PT_LOAD, PF_R | PF_W | PF_X, 0, 0, 0, image->file.length, image->file.length,
         LARGEST_PAGE},
        {PT_DYNAMIC, PF_R | PF_W, dynamic->sh_offset, dynamic->sh_addr, dynamic->sh_addr,
         dynamic->sh_size, dynamic->sh_size, ALIGNMENT},
        {PT_GNU_STACK, .p_flags = PF_R | PF_W},
    };
    const Elf64_Ehdr header = {
        .e_ident = {0x7f, 'E', 'L', 'F', ELFCLASS64, ELFDATA2LSB, EV_CURRENT},
        .e_type = ET_DYN,
        .e_machine = (Elf64_Half)processor->elf_machine,
        .e_version = EV_CURRENT,
        .e_phoff = sizeof header,
        .e_shoff = append(image, image->sections, sizeof image->sections),
        .e_flags = processor->elf_flags,
        .e_ehsize = sizeof header,
        .e_phentsize = sizeof *segments,
        .e_phnum = SEGMENT_COUNT,
        .e_shentsize = sizeof(Elf64_Shdr),
        .e_shnum = SECTION_COUNT,
        .e_shstrndx = STRINGS,
    };
    memcpy(image->file.data, &header, sizeof header);
    memcpy(image->file.data + sizeof header, segments, sizeof segments);
}

static struct bytes make_library(const struct stub_target *processor, struct list symbols,
                                 const struct api *api)
{
    static const char room_for_headers[sizeof(Elf64_Ehdr) + SEGMENT_COUNT * sizeof(Elf64_Phdr)];
    struct image image = {0};
    append(&image, room_for_headers, sizeof room_for_headers);
    add_string(&image, "");
    name_sections(&image);
    const struct code code = {.returns_error =
                                  processor->returns_number | api->error << processor->number_bit,
                              .returns_words = processor->returns_next_address,
                              .words = "a stub library was loaded"};
    place(&image, CODE, &code, sizeof code);
    place_symbols(&image, symbols, api);
    place_dynamic(&image, api);
    finish(&image, processor);
    return (struct bytes){image.file.data, image.file.length};
}

struct bytes make_stub(const struct stub_target *processor, struct list symbols)
{
    static const struct api driver = {.soname = "libcuda.so.1", .error = 34};
    return make_library(processor, symbols, &driver);
}

struct bytes make_nvml_stub(const struct stub_target *processor, struct list symbols)
{
    static const struct api nvml = {
        .soname = NVML_SONAME, .error = 9, .text_function = "nvmlErrorString"};
    return make_library(processor, symbols, &nvml);
}

/* An import library for nvcuda.dll on x86-64 */

/* As in Microsoft's "PE Format": an archive of three objects that open and close the DLL's import
 * tables, and a short import record for each function. */

#define WRITABLE_DATA 0xc0000040U
#define DLL "nvcuda.dll"
#define DESCRIPTOR "__IMPORT_DESCRIPTOR_nvcuda"
#define LAST_DESCRIPTOR "__NULL_IMPORT_DESCRIPTOR"
#define LAST_THUNK "\177nvcuda_NULL_THUNK_DATA"

enum { MACHINE = 0x8664, FILE_HEADER = 20, SECTION_HEADER = 40, MEMBER_HEADER = 60 };
enum { EXTERNAL = 2, STATIC = 3, SECTION = 104, RELATIVE_ADDRESS = 3, IMPORT_CODE_BY_NAME = 4 };

struct object {
    struct part {
        const char *name, *content; /* zeros, where there is no content */
        unsigned size, alignment_log, relocations;
    } sections[2];
    struct name {
        const char *name;
        unsigned section, storage;
    } symbols[7];
};

/* The descriptor's three addresses: where each is, and of which symbol. */
static const unsigned relocations[][2] = {{12, 2}, {0, 3}, {16, 4}};

static const struct object objects[] = {
    {{{".idata$2", NULL, 20, 2, COUNT(relocations)}, {".idata$6", DLL, sizeof DLL, 1, 0}},
     {{DESCRIPTOR, 1, EXTERNAL},
      {".idata$2", 1, SECTION},
      {".idata$6", 2, STATIC},
      {".idata$4", 0, SECTION},
      {".idata$5", 0, SECTION},
      {LAST_DESCRIPTOR, 0, EXTERNAL},
      {LAST_THUNK, 0, EXTERNAL}}},
    {{{".idata$3", NULL, 20, 2, 0}}, {{LAST_DESCRIPTOR, 1, EXTERNAL}}},
    {{{".idata$5", NULL, 8, 3, 0}, {".idata$4", NULL, 8, 3, 0}}, {{LAST_THUNK, 1, EXTERNAL}}},
};

/* Little-endian. */
static void put(struct text *text, unsigned long long number, size_t size)
{
    for (; size--; number >>= 8)
        text_add_bytes(text, &(unsigned char){(unsigned char)number}, 1);
}

static void put_big_endian(struct text *text, size_t number)
{
    for (int shift = 24; shift >= 0; shift -= 8)
        put(text, number >> shift, 1);
}

static void put_symbols(struct text *symbols, struct text *strings, const struct object *object)
{
    FOR_ROWS (const struct name, symbol, object->symbols) {
        if (!symbol->name)
            break;
        if (strlen(symbol->name) == 8) {
            text_add(symbols, symbol->name);
        } else { /* by its place in the strings, which start with their size */
            put(symbols, (unsigned long long)(strings->length + 4) << 32, 8);
            text_add_bytes(strings, symbol->name, strlen(symbol->name) + 1);
        }
        put(symbols, 0, 4);
        put(symbols, symbol->section, 4);
        put(symbols, symbol->storage, 2);
    }
}

static struct text make_object(const struct object *object)
{
    struct text file = {0}, headers = {0}, body = {0}, symbols = {0}, strings = {0};
    size_t count = object->sections[1].name ? 2 : 1, start = FILE_HEADER + count * SECTION_HEADER;
    for (const struct part *part = object->sections; part < object->sections + count; part++) {
        text_add(&headers, part->name);
        put(&headers, 0, 8);
        put(&headers, part->size, 4);
        put(&headers, start + body.length, 4);
        text_add_bytes(&body, part->content ? part->content : allocate(part->size), part->size);
        put(&headers, part->relocations ? start + body.length : 0, 8);
        put(&headers, part->relocations, 4);
        put(&headers, WRITABLE_DATA | (part->alignment_log + 1) << 20, 4);
        for (size_t i = 0; part->relocations && i < COUNT(relocations); i++) {
            put(&body, relocations[i][0], 4);
            put(&body, relocations[i][1], 4);
            put(&body, RELATIVE_ADDRESS, 2);
        }
    }
    put_symbols(&symbols, &strings, object);
    put(&file, MACHINE | count << 16, 8);
    put(&file, start + body.length, 4);
    put(&file, symbols.length / 18, 8);
    FOR_EACH (const struct text, piece, LIST(&headers, &body, &symbols))
        text_add_bytes(&file, piece->data, piece->length);
    put(&file, strings.length + 4, 4);
    text_add_bytes(&file, strings.data, strings.length);
    return file;
}

static struct text make_import(const char *symbol)
{
    struct text record = {0};
    put(&record, 0xffff0000, 6);
    put(&record, MACHINE, 6);
    put(&record, strlen(symbol) + 1 + sizeof DLL, 6);
    put(&record, IMPORT_CODE_BY_NAME, 2);
    text_add_bytes(&record, symbol, strlen(symbol) + 1);
    text_add_bytes(&record, DLL, sizeof DLL);
    return record;
}

static void add_member(struct text *archive, const char *name, struct text content)
{
    text_format(archive, "%-16s%-12d%-6d%-6d%-8d%-10zu`\n", name, 0, 0, 0, 644, content.length);
    text_add_bytes(archive, content.data, content.length);
    if (content.length % 2)
        text_add(archive, "\n");
}

/* An archive starts with an index of its symbols. `places` says where the member of each begins. */
static struct bytes make_archive(struct text members, struct list symbols, const size_t places[])
{
    struct text names = {0}, index = {0}, archive = {0};
    FOR_EACH (const char, symbol, symbols)
        text_add_bytes(&names, symbol, strlen(symbol) + 1);
    text_add(&archive, "!<arch>\n");
    size_t index_size = 4 + 4 * symbols.count + names.length;
    size_t first = archive.length + MEMBER_HEADER + index_size + index_size % 2;
    put_big_endian(&index, symbols.count);
    for (size_t i = 0; i < symbols.count; i++)
        put_big_endian(&index, first + places[i]);
    text_add_bytes(&index, names.data, names.length);
    add_member(&archive, "/", index);
    text_add_bytes(&archive, members.data, members.length);
    return (struct bytes){archive.data, archive.length};
}

struct bytes make_import_library(struct list symbols)
{
    struct text members = {0};
    struct list indexed = {0};
    size_t *places = allocate((COUNT(objects) + 2 * symbols.count) * sizeof *places);
    FOR_ROWS (const struct object, object, objects) {
        places[indexed.count] = members.length;
        list_add(&indexed, object->symbols[0].name);
        add_member(&members, DLL "/", make_object(object));
    }
    FOR_EACH (const char, symbol, symbols) {
        FOR_EACH (const char, name, LIST(format("__imp_%s", symbol), symbol)) {
            places[indexed.count] = members.length;
            list_add(&indexed, name);
        }
        add_member(&members, DLL "/", make_import(symbol));
    }
    return make_archive(members, indexed, places);
}

struct bytes make_static_library(const char *name, struct bytes object, struct list symbols)
{
    struct text members = {0}, content = {0};
    text_add_bytes(&content, object.data, object.size);
    add_member(&members, format("%s/", name), content);
    return make_archive(members, symbols, allocate(symbols.count * sizeof(size_t)));
}

/* A linker script: a text file that leads a linker to one library, and that no loader can load */

const char *linker_script_format(const char *library)
{
    return format("INPUT(\"%s\")\n", library);
}

const char *linker_script_input(const char *text)
{
    const char *command = or_else(after(text, "INPUT"), after(text, "GROUP"));
    const char *files = trim(after(command, "("), WHITE_SPACE);
    if (starts_with(files, "\""))
        return before(files + 1, "\"");
    return unless_empty(before(files, WHITE_SPACE ",)"));
}
