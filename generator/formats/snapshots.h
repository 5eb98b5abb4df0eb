/* Other machines, as their snapshots describe them. docs/formats.md defines the format. */
#pragma once

#include "formats/node.h"

#define SNAPSHOT_MARKER "cdc-snapshot/"

enum { SNAPSHOT_LENGTH_LIMIT = 4096 }; /* Linux writes this much to a pipe in one piece */

struct cluster {
    struct list nodes;
    struct table by_description, hosts_seen;
};

/* One line, with its newline. */
const char *snapshot_format(const struct node *node, const char *host);
/* Adds the snapshots in a file's content, which must be followed by a NUL. Returns NULL, or what
 * is wrong, starting with `name` and the line. */
const char *snapshots_parse(struct cluster *cluster, struct bytes content, const char *name);
