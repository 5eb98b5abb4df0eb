/* The conditions in Python's requirements: version specifiers (PEP 440) and markers (PEP 508). */
#pragma once

#include "base/list.h"

/* From `low` up to, and not including, `high`. Only a version's first three numbers count. */
struct version_range {
    long long low, high;
};

/* From ">=12.4,<13". Single versions that != leaves out are not kept. */
struct version_range versions_allowed(const char *specifiers);
struct version_range versions_in_both(struct version_range a, struct version_range b);
bool versions_overlap(struct version_range a, struct version_range b);
/* Whether it has some version that starts with these numbers. */
bool allows_major(struct version_range range, int major);
bool allows_minor(struct version_range range, int major, int minor);
bool allows_version(struct version_range range, const char *version);

/* The name of a package or an extra, in lower case and with hyphens. */
const char *normalised_name(const char *name);

/* CPython 3 on Linux. */
struct marker_facts {
    const char *machine;
    int python_minor;
    const char *extra; /* the one that is asked for, or NULL */
    bool has_every_extra;
    const char *variant_label; /* of PEP 825, or NULL */
};

/* Whether it asks for the properties of a wheel's variant, which are not read. */
bool asks_about_variant(const char *marker);
/* False for one that is malformed, or that asks for the properties of a variant with a label. */
bool marker_holds(const char *marker, const struct marker_facts *facts);
