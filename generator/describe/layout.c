#include "describe/layout.h"

#include "base/paths.h"

#include "describe/link_folder.h"

const struct entry *assembled_toolkit(const struct toolkit_parts *parts, struct place place)
{
    return KEEP(struct entry, .path = format(OWN_FOLDER "/toolkit-%s", place.key),
                .content = parts->assembly->content, .members = parts->assembly->members);
}

static void lay_out_toolkit(struct description *description)
{
    const struct toolkit_parts *parts = &description->choice->parts;
    if (!parts->assembly)
        return;
    description->values[VALUE_CUDA_HOME] = description->place.cuda_home;
    if (!description->place.cuda_home) {
        const struct entry *folder = assembled_toolkit(parts, description->place);
        list_add(&description->folders, folder);
        description->values[VALUE_CUDA_HOME] = path_join(description->place.prefix, folder->path);
    }
    if (parts->needs_assembled_nvcc)
        description->values[VALUE_NVCC] = home_nvcc(description);
}

/* Build trees name it, so it keeps its path as libraries come and go. One that writes no absolute
 * folder has another, since both may be in use at once. */
static const char *linker_path(const struct description *description)
{
    const char *kind = description->choice->parts.linker->runpath.count ? "absolute" : "portable";
    return format(OWN_FOLDER "/linker-%s",
                  hash_text(format("%s %s", description->place.key, kind)));
}

const char *linker_folder(const struct description *description, bool for_python_package)
{
    const struct linker_wrapper *wrapper = description->choice->parts.linker;
    if (!wrapper)
        return NULL;
    const char *folder = path_join(description->place.prefix, linker_path(description));
    return linker_wrapper_folder(wrapper, folder, for_python_package);
}

static const char *identify(const char *const values[])
{
    struct list entries = {0};
    for (enum value value = 0; value < VALUE_COUNT; value++)
        tree_add_file(&entries, value_key(value), values[value]);
    return tree_hash(entries);
}

const struct description *lay_out(const struct choice *choice, struct place place)
{
    struct description *description = KEEP(struct description, .choice = choice, .place = place);
    memcpy(description->values, choice->values, sizeof choice->values);
    lay_out_link_folder(description);
    lay_out_toolkit(description);
    if (choice->parts.linker)
        tree_add_folder(&description->folders, linker_path(description),
                        linker_wrapper_entries(choice->parts.linker));
    description->id = identify(description->values);
    return description;
}

const char *home_nvcc(const struct description *description)
{
    const char *const *values = description->values;
    if (!*values[VALUE_NVCC])
        return NULL;
    /* A toolkit that is used as it lies may keep its nvcc elsewhere, as a conda recipe does. */
    if (!description->choice->parts.assembly)
        return values[VALUE_NVCC];
    return path_join(values[VALUE_CUDA_HOME], program_file("bin/nvcc"));
}
