/* The processors that CUDA runs on. All are 64-bit and little-endian. */
#pragma once

#include "formats/stub.h"

struct processor {
    const char *name;
    const char *aliases[4];
    const char *conda;      /* conda's platform */
    const char *multiarch;  /* Debian's folder under /usr/lib */
    const char *targets[2]; /* folders under a toolkit's targets/: for servers, and for Jetsons */
    const char *musl;       /* its name in ld-musl-NAME.so.1 */
    unsigned cache_flags;   /* as in glibc's ldconfig.h */
    struct stub_target binary;
    bool loads_lazily; /* formats/lazy/loader.c has code for it */
};

/* By name, triple or conda platform. Each is NULL for a processor that is not in the table. */
const struct processor *processor_named(const char *name);
const struct processor *processor_of_elf(unsigned machine);
