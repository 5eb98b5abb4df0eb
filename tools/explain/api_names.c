#include "explain/api_names.h"

#include "base/text.h"

#include <limits.h>

static const struct api_change changes[] = {
#define NAMES(kind, major, minor, names) {kind, CUDA_RELEASE(major, minor), " " names " "},
#include "explain/api_names.def"
#undef NAMES
};

/* From the end, so that a name which came and went counts as removed. */
static const struct api_change *last_change(const char *name, bool of_parameters)
{
    const char *word = format(" %s ", name);
    for (size_t row = COUNT(changes); row--;)
        if ((changes[row].kind == CHANGED_AFTER) == of_parameters &&
            contains(changes[row].names, word))
            return &changes[row];
    return NULL;
}

const struct api_change *api_change_of(const char *name)
{
    return last_change(name, false);
}

const struct api_change *parameter_change_of(const char *function)
{
    return last_change(function, true);
}

struct release_range releases_that_suit(const struct api_change *change)
{
    if (change->kind == ADDED_IN)
        return (struct release_range){change->release, INT_MAX};
    return (struct release_range){1, change->release + CUDA_RELEASE(0, 1)};
}
