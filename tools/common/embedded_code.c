#include "common/embedded_code.h"

#include "common/elf_symbols.h"
#include "formats/elf_layout.h"

bool is_cubin(const struct binary *binary)
{
    return binary->elf.state == ELF_WHOLE && binary->elf.machine == EM_CUDA;
}

bool is_linked(const struct binary *binary)
{
    return binary->elf.state == ELF_WHOLE && (binary->elf.shared || binary->elf.program);
}

static bool read_sections(struct source object, const char *name, struct gpu_code *code)
{
    struct list sections = elf_sections(object, name);
    FOR_EACH (const struct source, section, sections)
        fatbin_read(*section, code);
    return sections.count;
}

void object_read(struct source object, bool was_linked, struct gpu_code *code)
{
    bool has_own = read_sections(object, ".nv_fatbin", code);
    if (!was_linked || !has_own) {
        read_sections(object, "__nv_relfatbin", code);
        return;
    }
    struct gpu_code relocatable = {0};
    read_sections(object, "__nv_relfatbin", &relocatable);
    code->relocatable = relocatable.parts;
}

struct gpu_code binary_gpu_code(const struct binary *binary)
{
    struct gpu_code code = {0};
    struct source file = open_source(binary->file);
    if (is_fatbin(binary->start))
        fatbin_read(file, &code);
    else if (is_cubin(binary))
        cubin_read(file, &code);
    else if (binary->elf.state == ELF_WHOLE)
        object_read(file, is_linked(binary), &code);
    close_source(file);
    return code;
}
