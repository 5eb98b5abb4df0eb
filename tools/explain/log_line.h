/* A line of a log, without what terminals, CI and launchers have added to it. */
#pragma once

#include <stddef.h>

enum { ESCAPE = 0x1b };

/* Copies it without colours and control characters, and with plain spaces and quotes. `into` needs
 * room for `length` bytes and a NUL. Returns the new length. */
size_t clean_line(const char *line, size_t length, char *into);
/* Where the tool's own text starts: after indentation, time stamps, and the names of jobs and
 * ranks. */
const char *start_of_text(const char *line);
