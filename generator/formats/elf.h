/* What an ELF file says of itself, read through its program headers as the loader reads it. */
#pragma once

#include "base/text.h"

enum elf_state {
    ELF_INVALID,
    ELF_CUT_OFF,
    ELF_OTHER_CLASS, /* 32-bit or big-endian: nothing more is read */
    ELF_WHOLE,
};

struct elf {
    enum elf_state state;
    unsigned machine;
    bool shared;
    bool needs_libraries;
    const char *soname, *interpreter;
    const char *nvidia_note; /* the JSON of .note.cuda.fwd_compatibility */
};

struct elf elf_parse(struct bytes file);
