/* The symbols that an ELF file needs and offers, and their versions. */
#pragma once

#include "formats/elf.h"

struct symbol {
    const char *name;
    const char *version; /* NULL takes any */
    uint32_t gnu_hash;
};

struct version_need {
    const char *library, *version;
    unsigned index;
    bool weak;
};

struct symbol symbol_named(const char *name, const char *version);
/* Of struct symbol: those that it cannot do without. Their names point into the file. */
struct list elf_imports(struct bytes file, const struct elf *elf);
bool elf_defines(const struct elf *elf, const struct symbol *symbol);
/* Of struct version_need. */
struct list elf_version_needs(const struct elf *elf);
/* A library with no versions at all passes, as it does with the loader. */
bool elf_offers_version(const struct elf *elf, const char *version);
