/* Breaking text into lines for a terminal. Colour codes take no room. */
#pragma once

#include "base/text.h"

enum { NEVER_WRAP = -1 };

/* Adds `words` in lines that fit the width, or 80 columns for 0. The first goes on from where the
 * text stands. */
void add_wrapped(struct text *text, const char *words, int indent, int width);
