#include "formats/source.h"

#include "base/text.h"

struct source source_part(struct source source, unsigned long long offset, unsigned long long size)
{
    if (offset > source.size)
        offset = source.size;
    source.start += offset;
    source.size -= offset;
    if (size < source.size)
        source.size = size;
    return source;
}

bool source_read(struct source source, unsigned long long offset, void *into, size_t size)
{
    if (offset > source.size || size > source.size - offset)
        return false;
    return size == 0 || source.read(source.file, source.start + offset, into, size);
}

struct bytes source_bytes(struct source source, size_t limit)
{
    size_t size = source.size < limit ? (size_t)source.size : limit;
    char *data = allocate(size + 1);
    if (!source_read(source, 0, data, size))
        size = 0;
    return (struct bytes){.data = data, .size = size};
}
