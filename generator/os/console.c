#include "os/console.h"

#include "base/quoting.h"
#include "os/os.h"

#include <stdlib.h>

void print_result(const char *text)
{
    if (!os_print(OS_OUTPUT, text))
        fail(EXIT_UNMET, "cannot write to standard output: %s", os_error());
}

static const char *(*message_filter)(const char *message);

void filter_messages(const char *(*filter)(const char *message))
{
    message_filter = filter;
}

void print_message(const char *text)
{
    os_print(OS_ERRORS, message_filter ? message_filter(text) : text);
}

void print_notice(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    print_message(format(PROGRAM ": %s\n", printable(format_arguments(pattern, arguments))));
    va_end(arguments);
}

void fail(int status, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    print_notice("%s", format_arguments(pattern, arguments));
    va_end(arguments);
    exit(status);
}
