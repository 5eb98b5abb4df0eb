/* A report that can be posted in public. */
#pragma once

#include "base/list.h"

struct identity {
    struct list homes, users, hosts;
};

/* With `~`, USER, HOST1 and UUID in place of what tells who and where, USER2 for the owner of any
 * other home folder, and SECRET for a password or a token. */
const char *without_names(const char *report, struct identity identity);
