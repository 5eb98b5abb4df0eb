/* The GPU code that a compiled file holds. */
#pragma once

#include "common/fatbin.h"
#include "survey/binary.h"

/* Of an ELF file, a cubin or a bare fat binary. */
struct gpu_code binary_gpu_code(const struct binary *binary);
/* Adds the code of a whole ELF file for the host: an object file, unless `was_linked`. */
void object_read(struct source object, bool was_linked, struct gpu_code *code);
bool is_cubin(const struct binary *binary);
/* Whether it is a whole program or shared library. */
bool is_linked(const struct binary *binary);
