#include "base/paths.h"
#include "base/quoting.h"
#include "emit/languages.h"
#include "formats/template.h"

static const char *escape(const char *value)
{
    return join(split_keeping_empty(value, "#"), "\\#");
}

/* pkgconf also puts the sysroot before a variable's path, unless that lies inside it. */
static const char *variable_text(const struct choice *choice, const char *value, const char *prefix)
{
    if (choice->sysroot)
        return escape(path_is_within(value, choice->sysroot) ? value : past_sysroot(choice, value));
    bool ours = starts_with(value, path_join(prefix, "lib/cuda-driver/")) && !equal(prefix, "/");
    return ours ? format("${prefix}%s", value + strlen(prefix)) : escape(value);
}

/* An awkward prefix is spelled out, as pkgconf 2 and the others expand its spaces differently. */
static const char *flag(const struct choice *choice, const char *option, const char *by_variable,
                        const char *path)
{
    path = past_sysroot(choice, path);
    if (!is_plain(path))
        return format("%s\"%s\"", option, escape(path));
    return format("%s%s", option, choice->sysroot ? path : by_variable);
}

static const char *header_flags(const struct description *description, const char *prefix)
{
    struct list flags = {0};
    FOR_EACH (const char, folder, flag_includes(description)) {
        const char *by_variable = variable_text(description->choice, folder, prefix);
        if (equal(folder, description->values[VALUE_INCLUDEDIR]))
            by_variable = "${includedir}";
        list_add(&flags, flag(description->choice, "-I", by_variable, folder));
    }
    return join(flags, " ");
}

static const char *driver_flags(const struct description *description)
{
    const struct choice *choice = description->choice;
    struct list flags =
        LIST(flag(choice, "-L", "${libdir}", description->values[VALUE_LIBDIR]), "-lcuda");
    if (choice->driver_runpath)
        list_add(&flags, format("-Wl,-rpath,%s", choice->driver_runpath));
    return join(flags, " ");
}

const char *as_pc_file(const struct description *description, const char *prefix)
{
    const char *const *values = description->values;
    struct list variables = {0};
    for (enum value value = 0; value < VALUE_COUNT; value++)
        list_add(&variables, format("%s=%s", value_key(value),
                                    variable_text(description->choice, values[value], prefix)));

    /* pkgconf 2 takes a package with no version for absent. */
    const char *version = *values[VALUE_VERSION] ? values[VALUE_VERSION] : "0";
    return fill_template(
        pc_template,
        LIST(new_variable("id", description->id), new_variable("prefix", escape(prefix)),
             new_variable("variables", join(variables, "\n")), new_variable("version", version),
             new_variable("cflags", header_flags(description, prefix)),
             new_variable("libs", driver_flags(description))));
}
