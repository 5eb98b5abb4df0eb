#include "common/compiler_links.h"

#include "base/paths.h"
#include "choose/toolkit.h"
#include "choose/toolkit_files.h"
#include "choose/toolkit_parts.h"
#include "common/staleness.h"
#include "os/files.h"
#include "tables/components.h"

const char *const compiler_library_places[] = {"/usr/lib/{multiarch}", "/usr/lib64", "/usr/lib",
                                               NULL};

/* Whether the first file of that name on the search path is another than ours. */
static bool leads_to_other(const char *search_path, const char *ours)
{
    FOR_EACH (const char, folder, split(search_path, path_syntax.list_separator)) {
        const char *theirs = path_join(folder, path_name(ours));
        if (file_exists(theirs))
            return !same_file(theirs, ours);
    }
    return false;
}

bool leads_to_other_header(const char *search_path, const struct description *description)
{
    return leads_to_other(search_path, path_join(description->values[VALUE_INCLUDEDIR], "cuda.h"));
}

bool leads_to_other_runtime(const char *search_path, const struct description *description)
{
    const char *home = description->values[VALUE_CUDA_HOME];
    return leads_to_other(search_path, path_join(home, "lib64/libcudart.so"));
}

/* The system's headers go on winning, as its CL/cl.h does, unless they are another toolkit's. */
static struct table system_headers(struct survey *survey, const struct description *description)
{
    /* Not every compiler searches /usr/include, so a toolkit there needs its links too. */
    bool is_in_usr = equal(description->values[VALUE_INCLUDEDIR], system_path("/usr/include"));
    const char *const places[] = {"/usr/local/include", is_in_usr ? NULL : "/usr/include", NULL};
    struct table names = {0};
    FOR_EACH (const char, folder, survey_places(survey, places)) {
        bool other_toolkit = leads_to_other_header(folder, description);
        FOR_EACH (const struct named_file, file, toolkit_files(survey, folder))
            if (!other_toolkit || !component_with(file->name, description->choice->version))
                table_add(&names, file->name, file);
    }
    return names;
}

/* Of struct named_file. */
static struct list headers_to_link(struct plan *plan, const struct description *description)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    struct list links = {0};
    struct table in_system = system_headers(plan->survey, description);
    FOR_EACH (const char, folder, description->choice->includes) {
        bool shared = is_shared_folder(toolkit, folder);
        FOR_EACH (const struct named_file, file, toolkit_files(plan->survey, folder)) {
            if (shared && !component_with(file->name, description->choice->version) &&
                !list_has(plan->request.headers, file->name))
                continue;
            if (!table_get(&in_system, file->name) || equal(file->name, "cuda.h"))
                list_add(&links, file);
        }
    }
    list_extend(&links, wheel_libraries_for(plan, toolkit)->headers);
    return links;
}

/* With their versioned names too, under which ld looks for the libraries that they need. */
static struct list libraries_to_link(struct plan *plan, const struct toolkit *toolkit)
{
    struct list links = {0};

    FOR_EACH (const struct named_file, file, toolkit_libraries(plan, toolkit))
        if (is_for_programs(file->name))
            list_add(&links, file);
    return links;
}

const struct entry *compiler_links(struct plan *plan, const struct description *description,
                                   const char *key)
{
    const struct toolkit *toolkit = plan_toolkit(plan);
    if (!toolkit || description->choice->platform->compilers == COMPILERS_MSVC)
        return NULL;

    struct list members = {0}, entries = {0};
    tree_add_links(&members, "lib", libraries_to_link(plan, toolkit));
    tree_add_links(&members, "include", headers_to_link(plan, description));
    /* The path stays as packages come and go, or ccache would miss after each of them. */
    const char *name = hash_text(format("%s %s", key, join(plan->request.headers, " ")));
    return tree_add_folder(&entries, format(OWN_FOLDER "/env-%s", name), members);
}

bool lacks_toolkit_links(struct plan *plan, const struct description *description)
{
    const struct entry *links = compiler_links(plan, description, description->place.key);
    return links && !folder_is_current(path_join(description->place.prefix, links->path), links);
}
