/* Static libraries, as `ar` writes them. */
#pragma once

#include "base/list.h"
#include "formats/source.h"

bool is_archive(struct bytes start);
/* Each member, as struct source. `whole` is cleared where the file is cut off. */
struct list archive_members(struct source file, bool *whole);
