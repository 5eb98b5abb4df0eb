/* Every parser that reads what others wrote, behind one entry point. */
#pragma once

#include "formats/source.h"

#include <stdbool.h>

struct parser {
    const char *name; /* of its folder in corpus/ */
    void (*run)(struct bytes);
    bool wants_nul;
};

/* The generator's tests and the tools' each define these two. The last row has no name. */
extern const struct parser parsers[];
/* May release all memory. */
void after_input(void);

struct source source_in_memory(struct bytes bytes);

/* Aborts unless it holds. */
void require(bool holds);

/* Aborts for an unknown name, and where a parser breaks one of its promises. */
void run_parser(const char *name, struct bytes input);
