/* Usage: replay PARSER FILE... Runs each file, and each of its beginnings, with no fuzzer.
 * With no arguments, it lists the parsers. */
#include "os/files.h"
#include "parsers.h"

#include <stdio.h>
#include <stdlib.h>

enum { BEGINNINGS_LIMIT = 1024 };

int main(int count, char **arguments)
{
    if (count == 1) {
        for (const struct parser *parser = parsers; parser->name; parser++)
            puts(parser->name);
        return 0;
    }
    for (int i = 2; i < count; i++) {
        struct bytes file = map_file(arguments[i]);
        if (!file.data)
            return 1;
        for (size_t size = 1; size <= file.size; size++) {
            size = size > BEGINNINGS_LIMIT ? file.size : size;
            char *exact = malloc(size); /* so that a sanitizer sees a read past the end */
            run_parser(arguments[1], (struct bytes){memcpy(exact, file.data, size), size});
            free(exact);
        }
    }
    printf("%d replayed\n", count - 2);
    return 0;
}
