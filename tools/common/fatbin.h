/* The GPU code in NVIDIA's fat binaries and cubins. The formats are not documented:
 * docs/formats.md says what was measured. */
#pragma once

#include "base/version.h"
#include "formats/arch_list.h"
#include "formats/source.h"
#include "tables/releases.h"

/* Machine code or PTX, for one architecture. */
struct code_kind {
    struct arch arch;
    int least_driver; /* the oldest that can compile the PTX, or unpack the code; 0 for any */
    bool is_in_group; /* compressed together with other code, by nvcc's --concat */
};

/* A zeroed one has no code. */
struct gpu_code {
    struct list kinds; /* of struct code_kind */
    /* Of struct gpu_code: one for each distinct list of kinds among its source files. */
    struct list parts;
    /* The same for relocatable code that a linked file carries along. Where its own code does not
     * serve a GPU, the driver links these anew, if each of them does. */
    struct list relocatable;
    int cuda;            /* the release that built its newest part, at least; 0 is unknown */
    bool names_its_cuda; /* and no later one */
    bool unreadable;     /* there is more, of a kind that this reader does not know */
};

bool is_fatbin(struct bytes start);
/* Adds the code of the containers that follow each other in it. */
void fatbin_read(struct source source, struct gpu_code *code);
/* Adds the code of an ELF file for a GPU. */
void cubin_read(struct source source, struct gpu_code *code);
/* Of struct arch. */
struct list code_architectures(const struct gpu_code *code);
