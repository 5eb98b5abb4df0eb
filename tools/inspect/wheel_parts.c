#include "inspect/wheel_parts.h"

#include "common/names.h"

static bool has_problem_of_its_own(const struct file_set *set, const struct loading *loading)
{
    FOR_EACH (const struct load_problem, problem, loading->problems)
        if (is_certain(problem) && !is_left_to_requirements(set, problem))
            return true;
    return false;
}

/* The files of a wheel that would load once it is installed, and may stand in for the others. */
struct sound_files {
    struct table variants;
    bool has_module, has_kernels, has_library;
};

bool is_sound(const struct file_set *set, const struct loading *loading)
{
    if (has_problem_of_its_own(set, loading))
        return false;
    return !set->wheel || !unrequired_libraries(set, &loading->graph).count;
}

static struct sound_files sound_files_among(const struct file_set *set, struct list loadings)
{
    struct sound_files sound = {0};
    FOR_EACH (const struct loading, loading, loadings) {
        const struct inspected_file *file = loading->root;
        if (!is_sound(set, loading))
            continue;
        table_add(&sound.variants, variant_name(file), file);
        sound.has_module |= file->is_module;
        sound.has_library |= !file->required;
        FOR_EACH (const struct load, load, loading->graph.loads) {
            const struct inspected_file *got = table_get(&set->by_identity, load->binary->identity);
            sound.has_kernels |= got && got->in_wheel && got->code.kinds.count;
        }
    }
    return sound;
}

/* Whether the wheel's code looks for the library, which users install only if they want it. */
static bool is_installed_on_demand(const struct file_set *set, const char *library)
{
    const struct component *component = component_of_library(library);
    if (!component || !looks_for_library(set->wheel, library))
        return false;
    if (component->role == ROLE_SEPARATE)
        return true;
    FOR_EACH (const struct requirement, requirement, set->wheel->requirements.with_extras)
        if (supplied_by(requirement, library).package)
            return true;
    return false;
}

/* As CuPy's module for cuFFT, and ONNX Runtime's library for CUDA: the wheel imports without it. */
static bool is_for_extra(const struct file_set *set, const struct loading *loading)
{
    const struct inspected_file *file = loading->root;
    if (has_problem_of_its_own(set, loading) ||
        (file->is_module && import_of(set->wheel->code, file->found_at) >= IMPORT_WITH_SUBPACKAGE))
        return false;
    FOR_EACH (const char, library, unrequired_libraries(set, &loading->graph))
        if (!is_installed_on_demand(set, library) ||
            (file->is_module && starts_with(library, "libcudart.")))
            return false;
    return true;
}

static bool lacks_only_separate_libraries(const struct file_set *set, const struct loading *loading)
{
    FOR_EACH (const char, library, unrequired_libraries(set, &loading->graph)) {
        const struct component *component = component_of_library(library);
        if (!component || component->role != ROLE_SEPARATE)
            return false;
    }
    return !has_problem_of_its_own(set, loading);
}

/* A wheel's Python code opens its libraries by their paths, and may choose one among many. */
static enum importance importance_of(const struct file_set *set, const struct loading *loading,
                                     const struct sound_files *sound, bool has_gpu_libraries)
{
    const struct inspected_file *file = loading->root;
    bool has_kernels = file->code.kinds.count;
    bool is_plug_in = !file->required && !has_kernels && !is_opened_by_name(set->wheel, file);
    if (is_plug_in && has_gpu_libraries)
        return FILE_OPTIONAL;
    if (is_sound(set, loading))
        return FILE_NEEDED;
    if (sound->has_module && is_for_extra(set, loading))
        return FILE_FOR_EXTRA;
    if (file->required)
        return sound->has_module && lacks_only_separate_libraries(set, loading)
                   ? FILE_PERHAPS_NEEDED
                   : FILE_NEEDED;
    if (table_get(&sound->variants, variant_name(file)))
        return FILE_OPTIONAL;
    bool has_stand_in = has_kernels ? sound->has_kernels : sound->has_module || sound->has_library;
    if (!has_stand_in)
        return FILE_NEEDED;
    return is_plug_in ? FILE_OPTIONAL : FILE_PERHAPS_NEEDED;
}

void weigh_parts_of_wheel(const struct file_set *set, struct list loadings)
{
    struct sound_files sound = sound_files_among(set, loadings);
    bool has_gpu_libraries = false;
    FOR_EACH (const struct loading, loading, loadings)
        has_gpu_libraries |= !loading->root->required && loading->root->code.kinds.count;
    FOR_EACH (struct loading, loading, loadings)
        loading->importance = importance_of(set, loading, &sound, has_gpu_libraries);
}
