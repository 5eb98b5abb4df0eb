/* The description as --from reads it back. docs/formats.md defines the format. */
#pragma once

#include "describe/description.h"
#include "formats/file_tree.h"

#define RECORD_FILE OWN_FOLDER "/description"

const char *record_format(const struct description *description);
/* Returns NULL, or what is wrong with it. */
const char *record_parse(struct description *description, struct bytes content);
