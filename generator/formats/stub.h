/* The files that -lcuda and -lnvidia-ml find in place of a driver. They are written directly, so
 * that they take no compiler for the target. */
#pragma once

#include "base/list.h"

/* A stub library */

struct stub_target {
    unsigned elf_machine, elf_flags;
    /* Functions, as eight bytes of machine code each. The first returns the number that is put
     * into it at that bit, and the second the address that follows it. */
    uint64_t returns_number;
    unsigned number_bit;
    uint64_t returns_next_address;
};

#define NVML_SONAME "libnvidia-ml.so.1"

/* Each symbol is a function that returns CUDA_ERROR_STUB_LIBRARY. */
struct bytes make_stub(const struct stub_target *processor, struct list symbols);
/* The same for NVML, with NVML_ERROR_DRIVER_NOT_LOADED. */
struct bytes make_nvml_stub(const struct stub_target *processor, struct list symbols);

/* Archives. The first is an import library for nvcuda.dll on x86-64 */

struct bytes make_import_library(struct list symbols);
/* An archive of one object file, which defines these symbols. */
struct bytes make_static_library(const char *name, struct bytes object, struct list symbols);

/* A linker script: a text file that leads a linker to one library, and that no loader can load */

const char *linker_script_format(const char *library);
/* The first file that its INPUT or GROUP names; NULL where the text is not such a script. */
const char *linker_script_input(const char *text);
