/* What a wheel requires: a Python by the tags of its name, and other packages by the Requires-Dist
 * lines of its METADATA (PEP 508). */
#pragma once

#include "inspect/markers.h"

/* From "NAME-VERSION[-BUILD]-PYTHON-ABI-PLATFORM[-LABEL].whl". Each is NULL where it is absent. */
struct wheel_tags {
    const char *python, *abi, *platform;
    const char *variant_label; /* of PEP 825 */
};

struct wheel_tags wheel_tags(const char *file_name);

struct requirement {
    const char *name; /* in lower case, and with hyphens */
    struct list extras;
    struct version_range versions;
};

/* Of struct requirement. */
struct requirements {
    struct list always;      /* on Linux with no extra, for every Python that the wheel is for */
    struct list with_extras; /* those that some extra asks for, and the others too */
    struct list undecided;   /* those that depend on the properties of its variant */
};

/* `file_name` is the wheel's, which says what Pythons it is for. `machine` is as uname gives it. */
struct requirements wheel_requirements(const char *metadata, const char *file_name,
                                       const char *machine);
/* Of struct requirement: those of a package that is installed with these extras. A python_minor of
 * -1 is unknown. */
struct list installed_requirements(const char *metadata, struct list extras,
                                   struct marker_facts facts);
/* The Pythons that it can be installed for, as the names of modules spell them: "311", "313t".
 * There are none where its name has no tags, or those of another Python than CPython 3. */
struct list wheel_pythons(const char *metadata, const char *file_name);
/* The first of this name, or NULL. */
const struct requirement *requirement_named(struct list requirements, const char *name);
/* Whether the name of a package or a folder goes with that of a library or a folder. */
bool is_named_after(const char *package, const char *library);
