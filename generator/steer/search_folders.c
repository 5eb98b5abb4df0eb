#include "steer/search_folders.h"

#include "base/quoting.h"
#include "steer/link_folders.h"

bool needs_toolkit_view(const struct description *description)
{
    return starts_with(description->values[VALUE_INCLUDEDIR],
                       path_join(description->values[VALUE_TOOLKIT_ROOT], "targets/"));
}

bool needs_nvcc_script(const struct description *description, const struct steering *steering)
{
    const char *nvcc = description->values[VALUE_NVCC];
    return *nvcc && (steering->shares_bin || contains(nvcc, ":"));
}

static void add_link_folders(struct list *entries, const struct description *description)
{
    const char *file = link_file(description), *driver = description->values[VALUE_DRIVER_LIBRARY];
    tree_add_link(entries, path_join(HELPER_LIB, path_name(file)), file);
    tree_add_link(entries, "lib64", HELPER_LIB); /* the name that conda's gcc favours */
    /* Triton links with -lcuda, and from 3.6 with -l:libcuda.so.1. For a stub, both names lead to
     * the linker script, which no loader can load. */
    tree_add_link(entries, *driver ? HELPER_TRITON "/libcuda.so" : HELPER_TRITON "/libcuda.a",
                  *driver ? driver : file);
    tree_add_link(entries, HELPER_TRITON "/libcuda.so.1", *driver ? driver : file);
}

static void add_toolkit_view(struct list *entries, const struct description *description)
{
    const char *includedir = description->values[VALUE_INCLUDEDIR];
    const char *libraries = path_join(path_parent(includedir), "lib");
    FOR_EACH (const char, name, LIST("bin", "nvvm", "targets"))
        tree_add_link(entries, path_join(HELPER_TOOLKIT, name),
                      path_join(description->values[VALUE_TOOLKIT_ROOT], name));
    tree_add_link(entries, HELPER_TOOLKIT "/include", includedir);
    tree_add_link(entries, HELPER_TOOLKIT "/lib", libraries);
    tree_add_link(entries, HELPER_TOOLKIT "/lib64", libraries);
}

struct list helper_tree(const struct description *description, const struct steering *steering,
                        const char **folder)
{
    struct list entries = {0};
    add_link_folders(&entries, description);
    tree_add_links(&entries, HELPER_INCLUDE, steering->headers);
    tree_add_links(&entries, HELPER_LOAD, steering->load_links);
    if (needs_toolkit_view(description))
        add_toolkit_view(&entries, description);
    /* A script, since nvcc looks for its own files beside the name that it was started by. */
    if (needs_nvcc_script(description, steering))
        tree_add_file(
            &entries, HELPER_BIN "/nvcc",
            format("#!/bin/sh\nexec %s \"$@\"\n", shell_word(description->values[VALUE_NVCC])))
            ->executable = true;
    *folder = format(OWN_FOLDER "/env-%s", tree_hash(entries));
    return tree_below(*folder, entries);
}
