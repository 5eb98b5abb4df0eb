/* The list of a zip file's members (PKWARE's APPNOTE, section 4.3). Other programs unpack them. */
#pragma once

#include "base/list.h"
#include "formats/source.h"

struct zip_member {
    const char *name;
    unsigned long long size; /* when unpacked */
};

/* Adds each as struct zip_member. False where the file is cut off, or is no zip file. */
bool zip_members(struct source file, struct list *members);
