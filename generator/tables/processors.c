#include "tables/processors.h"

#include "base/text.h"

static const struct processor processors[] = {
    {"x86_64",
     {"amd64", "x64", "x86-64"},
     "linux-64",
     "x86_64-linux-gnu",
     {"x86_64-linux"},
     "x86_64",
     0x0303,
     {62, 0, 0x9090c300000000b8, 8, 0xc300000001058d48},
     true},
    {"aarch64",
     {"arm64", "sbsa"},
     "linux-aarch64",
     "aarch64-linux-gnu",
     {"sbsa-linux", "aarch64-linux"},
     "aarch64",
     0x0a03,
     {183, 0, 0xd65f03c052800000, 5, 0xd65f03c010000040},
     true},
    {"ppc64le",
     {"powerpc64le", "ppc64el"},
     "linux-ppc64le",
     "powerpc64le-linux-gnu",
     {"ppc64le-linux"},
     "powerpc64le",
     0x0503,
     {21, 2, 0x4e80002038600000, 0, 0x4e800020386c0008},
     false},
};

const struct processor *processor_named(const char *name)
{
    name = lower_case(unquote(or_else(name, "")));
    const char *first = contains(name, "linux") ? before(name, "-") : name;
    FOR_ROWS (const struct processor, row, processors)
        if (equal(first, row->name) || equal(name, row->conda) || matches_any(first, row->aliases))
            return row;
    return NULL;
}

const struct processor *processor_of_elf(unsigned machine)
{
    FOR_ROWS (const struct processor, row, processors)
        if (row->binary.elf_machine == machine)
            return row;
    return NULL;
}
