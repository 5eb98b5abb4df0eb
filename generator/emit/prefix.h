/* A description as files under a prefix. */
#pragma once

#include "describe/description.h"
#include "describe/report.h"

/* Lays the choice out under the prefix, and writes all of it. It exits 1 where it cannot. With a
 * `stage`, the files go below that folder, and still name the prefix. */
void write_description(const struct choice *choice, const struct report *report, const char *prefix,
                       const char *stage);
/* Where a prefix is below a stage, which may be NULL. */
const char *staged(const char *stage, const char *prefix);

/* Sets the place under a prefix that is this toolkit's alone. Returns NULL, or why it could not
 * write there. */
const char *claim_place(const struct toolkit_parts *parts, const char *prefix, struct place *place);
/* The entries that tell builds of the description, relative to the prefix. Its own folders must be
 * written first. There is no .pc file where that could not hold a value. */
struct list description_entries(const struct description *description, const struct report *report,
                                const char *prefix);

/* The .pc files under a prefix that are named as those of our libraries are, whoever wrote them. */
struct list library_pc_paths(const char *prefix);
/* After these entries are written: removes those of ours that an earlier description had, and tells
 * of others' that stood in the way. */
void tidy_pc_files(const char *prefix, struct list entries);
/* Whether flags can name files under this prefix. The second exits 1 if not. */
bool is_usable_prefix(const char *prefix);
void require_usable_prefix(const char *prefix);
