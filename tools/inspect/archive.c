#include "inspect/archive.h"

#include <stdlib.h>

static const char MAGIC[] = "!<arch>\n";

enum { HEADER = 60, SIZE_AT = 48, SIZE_DIGITS = 10 };

bool is_archive(struct bytes start)
{
    return bytes_find(bytes_part(start, 0, sizeof MAGIC - 1), MAGIC);
}

struct list archive_members(struct source file, bool *whole)
{
    struct list members = {0};
    for (unsigned long long at = sizeof MAGIC - 1; at < file.size;) {
        char digits[SIZE_DIGITS + 1] = "";
        bool headed =
            at + HEADER <= file.size && source_read(file, at + SIZE_AT, digits, SIZE_DIGITS);
        unsigned long long size = strtoull(digits, NULL, 10);
        struct source member = source_part(file, at + HEADER, size);
        if (!headed || member.size != size) {
            *whole = false;
            break;
        }
        list_add(&members, keep(&member, sizeof member));
        at += HEADER + size + size % 2;
    }
    return members;
}
