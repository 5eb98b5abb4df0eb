/* Which package pip or uv was building when it failed. Nothing here allocates. */
#pragma once

#include "explain/pattern.h"

enum { SOURCES_KEPT = 32 };

struct source_package {
    char name[CAPTURE_LIMIT]; /* in lower case, with hyphens. From a path or URL it is a guess */
    /* fastops==1.2, a path or a URL; empty where it is not known. */
    char requirement[CAPTURE_LIMIT];
    bool is_editable;
};

struct packages {
    struct source_package sources[SOURCES_KEPT]; /* a ring of the last that were fetched */
    size_t source_count;
    struct source_package current;
    bool has_failed; /* the current one, which then stays so */
};

/* For a line on which pip fetches a source. */
void packages_add_source(struct packages *packages, const char *line);
void packages_build(struct packages *packages, const char *name);
/* `words` start the message, and `name` is what pip's gives, if anything. */
void packages_fail(struct packages *packages, const char *words, const char *name);
/* For a line that tells of a success. False where a package has failed, and it is not that one's.
 */
bool packages_succeed(struct packages *packages, const char *line);
