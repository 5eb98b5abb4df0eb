/* The GPU code in NVIDIA's fat binaries and cubins. NVIDIA does not document these formats. The
 * layouts in fatbin.c were measured from nvcc's output, and the tests compare what is read with
 * cuobjdump's lists. Nothing is decompressed, so some answers are inferred:
 *
 * - A compressed entry is taken to have no kernel if its unpacked size is below a limit.
 * - Machine code of format 1.8 for a GPU older than Blackwell is taken to come from CUDA 13.
 * - The minor release is read from a note in uncompressed machine code, or from the version of PTX.
 *   Orin (8.7) runs code for 8.0 and 8.6 only if CUDA 13.2 or later built it. For a file with
 *   neither a note nor PTX, the answer for Orin can therefore be Unknown.
 * - The flag 0x8000 marks the compression that needs a driver for CUDA 12.4.
 * - From CUDA 13.4, nvcc's --concat compresses entries as a group, whose header lists them. Whether
 *   an older driver can unpack a group is not known, so the answer for such a driver is Unknown. */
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
