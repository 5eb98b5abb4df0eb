#include "common/embedded_code.h"

#include "common/archive.h"
#include "formats/elf_layout.h"

bool is_cubin(const struct binary *binary)
{
    return binary->elf.state == ELF_WHOLE && binary->elf.machine == EM_CUDA;
}

static bool read_sections(struct source object, const char *name, struct gpu_code *code)
{
    struct list sections = elf_sections(object, name);
    FOR_EACH (const struct source, section, sections)
        fatbin_read(*section, code);
    return sections.count;
}

static void read_object(struct source object, bool is_linked, struct gpu_code *code)
{
    bool has_own = read_sections(object, ".nv_fatbin", code);
    if (!is_linked || !has_own) {
        read_sections(object, "__nv_relfatbin", code);
        return;
    }
    struct gpu_code relocatable = {0};
    read_sections(object, "__nv_relfatbin", &relocatable);
    code->relocatable = relocatable.parts;
}

struct gpu_code binary_gpu_code(const struct binary *binary, bool *whole)
{
    struct gpu_code code = {0};
    struct source file = open_source(binary->file);
    if (is_fatbin(binary->start)) {
        fatbin_read(file, &code);
    } else if (is_cubin(binary)) {
        cubin_read(file, &code);
    } else if (binary->elf.state == ELF_WHOLE) {
        read_object(file, binary->elf.shared || binary->elf.program, &code);
    } else if (is_archive(binary->start)) {
        FOR_EACH (const struct source, member, archive_members(file, whole))
            if (elf_parse(*member).state == ELF_WHOLE)
                read_object(*member, false, &code);
    }
    close_source(file);
    return code;
}

/* The runtime holds the sentences of its errors, and the names of the driver's functions that it
 * knows. Each of these came with a major version. */
static int major_in(struct source constants)
{
    static const struct {
        int major;
        const char *function;
    } signs[] = {{13, "MemGetDefaultMemPool"}, {12, "LibraryLoadData"}, {11, "MemAllocAsync"}};
    if (!source_has(constants, "CUDA driver version is insufficient for CUDA runtime version"))
        return 0;
    for (size_t i = 0; i < COUNT(signs); i++)
        if (source_has(constants, signs[i].function))
            return signs[i].major;
    return 0;
}

int static_runtime_major(const struct binary *binary)
{
    if (binary->elf.state != ELF_WHOLE || !(binary->elf.shared || binary->elf.program))
        return 0;
    struct source file = open_source(binary->file);
    const struct source *constants = list_at(elf_sections(file, ".rodata"), 0);
    int major = constants ? major_in(*constants) : 0;
    close_source(file);
    return major;
}
