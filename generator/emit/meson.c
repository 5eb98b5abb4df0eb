#include "base/paths.h"
#include "describe/layout.h"
#include "emit/languages.h"

/* Meson doubles each backslash of a machine file before it reads a string, so none escapes a quote.
 * Only a string in three quotes can hold one. */
static const char *meson_string(const char *value)
{
    if (!contains(value, "'"))
        return format("'%s'", value);
    return format("'''%s'''", value);
}

static void set_list(struct text *text, const char *name, struct list values)
{
    struct list quoted = {0};
    FOR_EACH (const char, value, values)
        list_add(&quoted, meson_string(value));
    if (values.count)
        text_format(text, "%s = [%s]\n", name, join(quoted, ", "));
}

static void set_linker(struct text *text, const char *folder, bool has_nvcc)
{
    if (!folder)
        return;
    const char *flag = format("-B%s/", folder);
    set_list(text, "c_link_args", LIST(flag));
    set_list(text, "cpp_link_args", LIST(flag));
    if (has_nvcc)
        set_list(text, "cuda_link_args", LIST(format("-Xcompiler=%s", flag)));
}

const char *as_meson_file(const struct description *description, const char *prefix)
{
    const char *const *values = description->values;
    const char *nvcc = home_nvcc(description);
    struct text text = {0};
    text_format(&text, WRITTEN_BY ", for `meson setup --native-file`.\n# Description %s\n",
                description->id);
    if (nvcc)
        text_format(&text, "\n[binaries]\ncuda = %s\n", meson_string(nvcc));

    text_add(&text, "\n[built-in options]\n");
    set_list(&text, "pkg_config_path", LIST(path_parent(path_join(prefix, PC_FILE))));
    if (nvcc)
        set_list(&text, "cuda_args",
                 split(arch_spelled(architectures_to_hand_on(description->choice->architectures),
                                    SPELLING_FLAGS),
                       " "));
    if (nvcc && *values[VALUE_HOST_COMPILER])
        text_format(&text, "cuda_ccbindir = %s\n", meson_string(values[VALUE_HOST_COMPILER]));
    set_linker(&text, linker_folder(description, false), nvcc);
    return text_string(text);
}
