/* What an ELF file says of itself, read through its program headers as the loader reads it. */
#pragma once

#include "base/list.h"
#include "formats/source.h"

enum elf_state {
    ELF_INVALID,
    ELF_CUT_OFF,     /* or with zeros in place of its end */
    ELF_OTHER_CLASS, /* 32-bit or big-endian: nothing more is read */
    ELF_WHOLE,
};

/* Copies of the loader's tables. Few say how long they are, so each may run on past its end. */
struct elf_tables {
    struct bytes strings, symbols, hash, gnu_hash, symbol_versions, versions_needed,
        versions_defined;
};

/* Where a table lies in the file, for those that are seldom needed. */
struct elf_range {
    unsigned long long offset, size;
};

struct elf {
    enum elf_state state;
    unsigned machine;
    bool shared, program;
    bool is_pie; /* which the loader refuses as a library */
    bool no_default_folders, binds_now, has_executable_stack;
    struct elf_range relocations; /* those that name a symbol, and are done at the start */
    struct list needed;
    const char *soname, *interpreter, *rpath, *runpath;
    const char *nvidia_note; /* the JSON of .note.cuda.fwd_compatibility */
    struct elf_tables tables;
};

struct elf elf_parse(struct source file);

/* The names that its dynamic symbols define. */
struct list elf_functions(const struct elf *elf);
/* Whether its dynamic symbols define one of that name. */
bool elf_has_function(const struct elf *elf, const char *name);
