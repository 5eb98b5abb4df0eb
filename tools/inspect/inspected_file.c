#include "inspect/inspected_file.h"

#include "base/paths.h"

bool has_gpu_code(const struct inspected_file *file)
{
    return file->code.kinds.count || file->code.unreadable;
}

const char *module_name(const struct inspected_file *file)
{
    const char *name = before(path_name(file->path), ".");
    return equal(name, "__init__") ? path_name(path_parent(file->path)) : name;
}

bool has_entry_function(const struct inspected_file *file)
{
    FOR_EACH (const char, start, LIST("PyInit_", "PyModExport_")) {
        struct symbol symbol = symbol_named(format("%s%s", start, module_name(file)), NULL);
        if (elf_defines(&file->binary->elf, &symbol))
            return true;
    }
    return false;
}

const char *variant_name(const struct inspected_file *file)
{
    return join(split(file->path, DIGITS), "");
}

bool is_opened_by_name(const struct wheel *wheel, const struct inspected_file *file)
{
    return names_file(wheel->code, path_name(file->path));
}
