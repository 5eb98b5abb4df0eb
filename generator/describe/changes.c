#include "describe/changes.h"

#include "base/paths.h"
#include "check/requirements.h"
#include "os/files.h"
#include "survey/nvcc.h"

static bool has_header(const struct choice *choice, const char *header)
{
    FOR_EACH (const char, folder, choice->includes)
        if (file_exists(path_join(folder, header)))
            return true;
    return false;
}

const char *first_unmet(const struct request *request, const struct written_description *written)
{
    const struct choice *choice = &written->choice;
    if (request->cuda_text && !range_has(request->cuda, choice->version))
        return format("It is of CUDA %s, and %s is required.", choice->values[VALUE_VERSION],
                      request->cuda_text);
    for (enum need need = 0; need < NEED_COUNT; need++)
        if (request->required[need] && written->report.missing[need])
            return format("It has no %s.", need_names[need]);
    struct list of_libraries = {0};
    FOR_EACH (const struct library_row, row, request->libraries) {
        if (!file_exists(format("%s/" PC_FOLDER "/%s.pc", written->prefix, row->pc_name)))
            return format("It has no %s.", row->pc_name);
        list_add(&of_libraries, row->header);
    }
    FOR_EACH (const char, header, request->headers)
        if (!list_has(of_libraries, header) && !has_header(choice, header))
            return format("Its toolkit has no %s.", header);
    return NULL;
}

static bool is_same(enum value value, const struct choice *written, const struct choice *now)
{
    const char *was = written->values[value], *is = now->values[value];
    if (equal(was, is) || (path_is_absolute(was) && same_file(was, is)))
        return true;
    /* WSL has one driver as three files. */
    if (value == VALUE_DRIVER_LIBRARY)
        return *was && *is && same_file(path_parent(was), path_parent(is));
    /* For one version of the driver, our table and the driver itself may give different figures. */
    return value == VALUE_DRIVER_CUDA_VERSION && *written->values[VALUE_DRIVER_VERSION];
}

struct list choice_changes(const struct choice *written, const struct choice *now)
{
    /* The rest follow from these, or depend on nothing but the shell that one happens to be in. */
    static const enum value compared[] = {
        VALUE_VERSION,
        VALUE_TOOLKIT_ROOT,
        VALUE_INCLUDEDIR,
        VALUE_NVCC,
        VALUE_NVCC_VERSION,
        VALUE_LINK_KIND,
        VALUE_DRIVER_LIBRARY,
        VALUE_DRIVER_VERSION,
        VALUE_KERNEL_MODULE_VERSION,
        VALUE_DRIVER_CUDA_VERSION,
        VALUE_COMPUTE_CAPABILITIES,
    };
    struct list changes = {0};
    FOR_ROWS (const enum value, value, compared) {
        if (is_same(*value, written, now))
            continue;
        const char *was = or_else(unless_empty(written->values[*value]), "empty");
        const char *is = or_else(unless_empty(now->values[*value]), "empty");
        list_add(&changes, format("%s was %s and is now %s", value_key(*value), was, is));
    }
    return changes;
}

struct list toolkit_changes(const struct choice *written, double timeout)
{
    const char *const *values = written->values;
    if (!*values[VALUE_INCLUDEDIR])
        return (struct list){0};
    int version = header_version_in(values[VALUE_INCLUDEDIR]);
    if (!version)
        return LIST(format("%s/cuda.h has gone", values[VALUE_INCLUDEDIR]));
    unsigned long long nvcc_size = file_status(unless_empty(values[VALUE_NVCC])).size;
    if (*values[VALUE_NVCC] && !nvcc_size)
        return LIST(format("%s has gone", values[VALUE_NVCC]));

    struct choice now = *written;
    now.values[VALUE_VERSION] = release_text(version);
    if (*values[VALUE_NVCC_VERSION] && nvcc_size != written->nvcc_size) {
        int release = version_of_nvcc(values[VALUE_NVCC], timeout);
        now.values[VALUE_NVCC_VERSION] = or_else(release_text(release), "");
    }
    return choice_changes(written, &now);
}
