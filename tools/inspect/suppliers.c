#include "inspect/suppliers.h"

#include "base/paths.h"
#include "base/version.h"
#include "common/inventory.h"
#include "common/names.h"
#include "os/files.h"
#include "survey/python.h"

/* What is installed */

bool is_installed(struct survey *survey, const char *dist_info)
{
    FOR_EACH (const char, site, survey_python(survey)->sites)
        if (is_folder(path_join(site, dist_info)))
            return true;
    return false;
}

/* The paths of the folders NAME-VERSION.dist-info, by their packages' names. */
static struct table installed_packages(struct survey *survey)
{
    struct table packages = {0};
    FOR_EACH (const char, site, survey_python(survey)->sites)
        FOR_EACH (const char, folder, list_folder(site, "*-*.dist-info"))
            table_add(&packages, normalised_name(before(path_name(folder), "-")), folder);
    return packages;
}

/* A line of RECORD is "nvidia/cu13/lib/libcudart.so.13,sha256=HASH,SIZE". */
static void add_libraries(struct suppliers *suppliers, const char *package, const char *dist_info)
{
    const char *record = read_start(path_join(dist_info, "RECORD"), HEADER_LIMIT).data;
    FOR_EACH (const char, line, split(record, "\r\n")) {
        const char *file = before(line, ",");
        if (!contains(path_name(file), ".so") || contains(file, "/stubs/"))
            continue;
        const char *path = absolute_path(path_join(path_parent(dist_info), file));
        const char *folder = contains(file, "/") ? path_parent(file) : "";
        if (is_file(path))
            table_add(&suppliers->installed, path_name(file),
                      KEEP(struct supplier, .package = package, .folder = folder, .path = path));
    }
}

static struct list requirements_of(struct survey *survey, const char *dist_info, struct list extras)
{
    const char *metadata = read_start(path_join(dist_info, "METADATA"), HEADER_LIMIT).data;
    struct marker_facts facts = {.machine = survey->options.target->name,
                                 .python_minor = leading_number(after(dist_info, "/lib/python3."))};
    return installed_requirements(or_else(metadata, ""), extras, facts);
}

static struct torch required_torch(struct survey *survey, struct list requirements)
{
    const struct requirement *requirement = requirement_named(requirements, "torch");
    struct torch torch = survey_torch(survey);
    if (requirement && torch.version && allows_version(requirement->versions, torch.version))
        return torch;
    return (struct torch){0};
}

const struct suppliers *survey_suppliers(struct survey *survey, struct list requirements)
{
    struct suppliers *suppliers = NEW(struct suppliers);
    struct table packages = installed_packages(survey);
    struct table followed = {0};
    list_extend(&suppliers->requirements, requirements);
    for (size_t i = 0; i < suppliers->requirements.count; i++) {
        const struct requirement *requirement = suppliers->requirements.items[i];
        const char *folder = table_get(&packages, requirement->name);
        if (!folder || !allows_version(requirement->versions, after(path_name(folder), "-"))) {
            list_add(&suppliers->absent, requirement);
            continue;
        }
        const char *key = format("%s[%s]", requirement->name, join(requirement->extras, ","));
        if (!table_add(&followed, key, requirement))
            continue;
        add_libraries(suppliers, requirement->name, folder);
        list_extend(&suppliers->requirements, requirements_of(survey, folder, requirement->extras));
    }
    suppliers->torch = required_torch(survey, suppliers->requirements);
    return suppliers;
}

/* Who brings a library */

bool is_supplied_by_torch(const struct suppliers *suppliers, const char *library)
{
    const struct requirement *torch = requirement_named(suppliers->requirements, "torch");
    int cuda = release_major(suppliers->torch.cuda);
    if (cuda && library_wheel(library) && !is_of_cuda(library, cuda))
        return false;
    return comes_with_torch(torch, library);
}

/* A guess by the names of the requirements, and by the folder of a copy that is installed. */
static struct supplier supplier_by_name(struct survey *survey, const char *name,
                                        struct list requirements)
{
    const char *installed =
        after(table_get(&environment_libraries(survey)->paths, name), "-packages/");
    const char *folder = contains(installed, "/") ? path_parent(installed) : NULL;
    const char *top_folder = starts_with(folder, "nvidia/") ? NULL : before(folder, "/");
    FOR_EACH (const struct requirement, requirement, requirements)
        if (is_named_after(requirement->name, name) ||
            (top_folder && is_named_after(requirement->name, top_folder)))
            return (struct supplier){.package = requirement->name, .folder = folder};
    return (struct supplier){0};
}

struct supplier supplier_of(struct survey *survey, const char *library,
                            const struct suppliers *suppliers)
{
    const struct supplier *installed = table_get(&suppliers->installed, library);
    if (installed)
        return *installed;
    FOR_EACH (const struct requirement, requirement, suppliers->requirements) {
        struct supplier supplier = supplied_by(requirement, library);
        if (supplier.package)
            return supplier;
    }
    if (is_supplied_by_torch(suppliers, library))
        return (struct supplier){.package = "torch",
                                 .folder = is_torch_library(library) ? "torch/lib"
                                                                     : wheel_with(library).folder};
    if (library_wheel(library) || is_torch_library(library))
        return (struct supplier){0};
    return supplier_by_name(survey, library, suppliers->requirements);
}

const char *possible_supplier(const struct suppliers *suppliers, const char *library)
{
    FOR_EACH (const struct requirement, requirement, suppliers->absent)
        if (may_bring_unlisted(requirement, library))
            return requirement->name;
    return NULL;
}
