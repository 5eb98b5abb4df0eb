/* Text for a person at a terminal: colours, columns and lines that fit. Colour codes take no room.
 */
#pragma once

#include "base/text.h"
#include "formats/script.h"

enum { NEVER_WRAP = -1 };

/* Adds `words` in lines that fit the width, or 80 columns for 0. The first goes on from where the
 * text stands. */
void add_wrapped(struct text *text, const char *words, int indent, int width);

struct style {
    bool colour, verbose;
    enum shell shell;
    const char *under_run; /* a call of `run` with the options of this call, to be printed */
    int width;             /* of the terminal; 0 where there is none */
};

/* Select Graphic Rendition codes. */
#define BOLD "1"
#define RED "1;31"
#define GREEN "1;32"
#define YELLOW "1;33"

const char *paint(struct style style, const char *colour, const char *words);
/* A label, and the words in a column beside it. */
void add_labelled(struct text *text, struct style style, const char *label, const char *words);
