#include "parsers.h"

#include "base/text.h"

#include <stdlib.h>

void require(bool holds)
{
    if (!holds)
        abort();
}

void run_parser(const char *name, struct bytes input)
{
    const struct parser *parser = parsers;
    while (parser->name && !equal(parser->name, name))
        parser++;
    if (!parser->name)
        abort();
    if (parser->wants_nul)
        input.data = copy(input.data, input.size);
    parser->run(input);
    after_input();
}

static bool read_memory(const void *file, unsigned long long offset, void *into, size_t size)
{
    return bytes_read(*(const struct bytes *)file, offset, into, size);
}

struct source source_in_memory(struct bytes bytes)
{
    return (struct source){
        .read = read_memory, .file = keep(&bytes, sizeof bytes), .size = bytes.size};
}
