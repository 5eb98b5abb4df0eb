/* The headers of NVIDIA's fat binaries. The format is not documented: docs/formats.md says what was
 * measured. */
#pragma once

#include "formats/arch_list.h"

struct ptx {
    struct arch arch;
    int cuda; /* the oldest driver that can compile it */
};

/* A zeroed one has no code. */
struct gpu_code {
    struct list architectures; /* of struct arch */
    struct list ptx;           /* of struct ptx */
    int cuda_major;            /* of the toolkit that built it, at least; 0 is unknown */
    bool unreadable;           /* there is more, of a kind that this reader does not know */
};

/* The headers lie far apart in a large file, so they are fetched one by one. */
struct fatbin_source {
    bool (*read)(void *file, unsigned long long offset, void *into, size_t size);
    void *file;
};

bool is_fatbin(struct bytes start);
/* Adds the code of the containers that follow each other in that range. */
void fatbin_read(struct fatbin_source source, unsigned long long offset, unsigned long long size,
                 struct gpu_code *code);
