/* Results go to standard output, and messages to standard error. */
#pragma once

#include "base/text.h"

#define PROGRAM "cuda-driver-config"

enum { EXIT_UNMET = 1, EXIT_USAGE = 2 };

/* Exits 1 if it cannot. */
void print_result(const char *text);
void print_message(const char *text);
/* From now on, each message is printed as `filter` returns it. NULL is no filter. */
void filter_messages(const char *(*filter)(const char *message));
/* One line, "program: message". */
PRINTF_LIKE(1) void print_notice(const char *pattern, ...);
/* The same, and the end of the program. */
PRINTF_LIKE(2) _Noreturn void fail(int status, const char *pattern, ...);
