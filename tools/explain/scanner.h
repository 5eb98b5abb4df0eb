/* Goes through a log piece by piece, and finds the message that fits each line. */
#pragma once

#include "explain/anchors.h"
#include "explain/log.h"

/* Of a longer line, only so many bytes at its start are read. */
enum { LINE_LIMIT = 32 * 1024 };

struct scanner *start_scanner(struct log *log, const struct anchors *anchors);
/* Each returns NULL, or why this is no log that can be read. */
const char *scan(struct scanner *scanner, const char *data, size_t size);
const char *finish_scanner(struct scanner *scanner);
