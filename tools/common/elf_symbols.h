/* What only the tools read of an ELF file: its symbols, their versions, and its sections. */
#pragma once

#include "formats/elf.h"

struct symbol {
    const char *name;
    const char *version; /* NULL takes any */
    const char *library; /* the one that the version is of */
    uint32_t gnu_hash;
    size_t index;   /* in the table of the file that needs it */
    bool is_copied; /* the program holds a copy of this variable, and so seems to define it */
};

struct version_need {
    const char *library, *version;
    unsigned index;
    bool weak;
};

struct symbol symbol_named(const char *name, const char *version);
/* Of struct symbol: those that it cannot do without. */
struct list elf_imports(struct source file, const struct elf *elf);
/* Whether the loader looks for that import at the start, and not only at its first call. */
bool elf_binds_at_start(struct source file, const struct elf *elf, const struct symbol *import);
/* The names of the symbols that it defines. */
struct list elf_exports(const struct elf *elf);
bool elf_defines(const struct elf *elf, const struct symbol *symbol);
/* Of struct version_need. */
struct list elf_version_needs(const struct elf *elf);
/* A library with no versions at all passes, as it does with the loader. */
bool elf_provides_version(const struct elf *elf, const char *version);

/* Each section with this name, as struct source. */
struct list elf_sections(struct source file, const char *name);
/* Whether the text stands anywhere in a section. */
bool source_has(struct source source, const char *text);
