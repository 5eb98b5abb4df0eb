/* What an error is about, and what it says of that, in whatever words a project has chosen. */
#pragma once

#include "base/version.h"
#include "explain/messages.h"

/* What some sentences say of CUDA's releases. Each is 0 where they do not. */
struct stated_releases {
    struct release_range wanted;
    int found;
};

struct statement {
    enum cause_id cause; /* NO_CAUSE where it complains of nothing of CUDA's */
    const char *name;    /* of the header, library or architecture; or NULL */
    struct stated_releases releases;
    size_t line; /* on which the telling sentence starts, from 0 */
};

/* `message` is one or more sentences. The same words mean other things in a build. */
struct statement read_statement(const char *message, bool in_build);
