#include "inspect/zip.h"

#include "base/text.h"

#include <stdint.h>

enum {
    END_SIZE = 22,
    COMMENT_LIMIT = 65535,
    LOCATOR_SIZE = 20,
    ENTRY_SIZE = 46,
    DIRECTORY_LIMIT = 128 * 1024 * 1024
};

/* Little-endian; 0 beyond the end. */
static unsigned long long number_at(struct bytes bytes, unsigned long long offset, size_t size)
{
    uint64_t number = 0;
    bytes_read(bytes, offset, &number, size);
    return number;
}

static bool has_signature(struct bytes bytes, unsigned long long offset, const char *signature)
{
    return bytes_find(bytes_part(bytes, offset, strlen(signature)), signature);
}

/* The directory lies just before the records that end the file, and they give its size. */
static bool find_directory(struct source file, struct source *directory)
{
    size_t reach = END_SIZE + COMMENT_LIMIT + LOCATOR_SIZE;
    unsigned long long tail_start = file.size > reach ? file.size - reach : 0;
    struct bytes tail = source_bytes(source_part(file, tail_start, reach), reach);
    if (tail.size < END_SIZE)
        return false;
    size_t at = tail.size - END_SIZE;
    while (at > 0 && !has_signature(tail, at, "PK\5\6"))
        at--;
    if (!has_signature(tail, at, "PK\5\6"))
        return false;

    unsigned long long end = tail_start + at;
    unsigned long long size = number_at(tail, at + 12, 4);
    if (at >= LOCATOR_SIZE && has_signature(tail, at - LOCATOR_SIZE, "PK\6\7")) { /* zip64 */
        enum { RECORD_SIZE = 56 };
        end -= LOCATOR_SIZE + RECORD_SIZE;
        size = number_at(source_bytes(source_part(file, end, RECORD_SIZE), RECORD_SIZE), 40, 8);
    }
    *directory = source_part(file, end - size, size);
    return size <= end && directory->size == size && size <= DIRECTORY_LIMIT;
}

/* A size above 4 GiB is the first number of the extra field that is tagged 1. */
static unsigned long long large_size(struct bytes extra)
{
    for (unsigned long long at = 0; at < extra.size; at += 4 + number_at(extra, at + 2, 2))
        if (number_at(extra, at, 2) == 1)
            return number_at(extra, at + 4, 8);
    return UINT32_MAX;
}

bool zip_members(struct source file, struct list *members)
{
    struct source found;
    if (!find_directory(file, &found))
        return false;
    struct bytes directory = source_bytes(found, DIRECTORY_LIMIT);
    for (unsigned long long at = 0; at < directory.size;) {
        if (!has_signature(directory, at, "PK\1\2"))
            return false;
        struct bytes name =
            bytes_part(directory, at + ENTRY_SIZE, number_at(directory, at + 28, 2));
        struct bytes extra =
            bytes_part(directory, at + ENTRY_SIZE + name.size, number_at(directory, at + 30, 2));
        unsigned long long size = number_at(directory, at + 24, 4);
        if (size == UINT32_MAX)
            size = large_size(extra);
        list_add(members,
                 KEEP(struct zip_member, .name = copy(name.data, name.size), .size = size));
        at += ENTRY_SIZE + name.size + extra.size + number_at(directory, at + 32, 2);
    }
    release_early(directory);
    return true;
}
