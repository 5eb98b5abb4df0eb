#include "steer/settings.h"

#include "formats/script.h"
#include "steer/search_folders.h"
#include "survey/environment.h"

static void add(struct settings *settings, const char *name, const char *value)
{
    struct variable *variable = NEW(struct variable);
    *variable = (struct variable){name, value};
    list_add(&settings->variables, variable);
}

static void set(struct settings *settings, const char *name, const char *value)
{
    if (!*value)
        return;
    add(settings, name, value);
    if (!equal(env_actual(name), value))
        list_add(&settings->record, env_record_value(name, value, env_actual(name)));
}

static void set_unless_chosen(struct settings *settings, const char *name, const char *value)
{
    if (!env_actual(name))
        set(settings, name, value);
}

static void put_first(struct settings *settings, const char *name, const char *entry)
{
    const char *rest = env_actual(name);
    if (equal(before(rest, ":"), entry))
        return;
    add(settings, name, rest ? format("%s:%s", entry, rest) : entry);
    list_add(&settings->record, env_record_entry(name, entry));
}

/* "ccache nvcc" or clang is a choice of how to compile, not of a toolkit, and stays. */
static void set_nvcc(struct settings *settings, const char *name, const char *nvcc)
{
    const char *now = unquote(env_actual(name));
    if (!now || (equal(path_name(now), "nvcc") && !contains(now, "cache ")))
        set(settings, name, nvcc);
}

static void set_toolkit(struct settings *settings, const struct description *description,
                        const struct steering *steering, const char *helpers)
{
    const char *root = description->values[VALUE_TOOLKIT_ROOT],
               *nvcc = description->values[VALUE_NVCC];
    bool has_view = needs_toolkit_view(description);
    set(settings, "CUDA_HOME", root);
    set(settings, "CUDA_ROOT", root);
    set(settings, "CUDA_PATH", has_view ? path_join(helpers, HELPER_TOOLKIT) : root);
    if (has_view)
        set(settings, "CUDA_INC_PATH", description->values[VALUE_INCLUDEDIR]);
    set(settings, "CUDAToolkit_ROOT", root);
    set_nvcc(settings, "CUDACXX", nvcc);
    set_nvcc(settings, "NVCC", nvcc);
    /* Setting a PATH that was unset would take away the shell's default. */
    if (*nvcc && !steering->nvcc_is_first && env_actual("PATH"))
        put_first(settings, "PATH",
                  needs_nvcc_script(description, steering) ? path_join(helpers, HELPER_BIN)
                                                           : path_parent(nvcc));
}

/* flash-attn builds for whole major versions, and only these. */
static const char *for_flash_attention(struct list architectures)
{
    struct list words = {0};
    FOR_EACH (const struct arch, arch, architectures)
        if (arch->capability >= 80 && arch->capability < 130)
            list_add_once(&words, format("%d", arch->capability / 10 * 10));
    return join(words, ";");
}

static void set_architectures(struct settings *settings, const struct description *description,
                              bool override)
{
    const char *const *values = description->values;
    void (*put)(struct settings *, const char *, const char *) = override ? set : set_unless_chosen;
    put(settings, "CUDAARCHS", values[VALUE_ARCHITECTURES]);
    put(settings, "TORCH_CUDA_ARCH_LIST", values[VALUE_TORCH_ARCH_LIST]);
    put(settings, "CUDA_COMPUTE_CAP", values[VALUE_COMPUTE_CAP]);
    put(settings, "FLASH_ATTN_CUDA_ARCHS", for_flash_attention(description->architectures.list));
    put(settings, "CUPY_NVCC_GENERATE_CODE",
        join(arch_for_nvcc(description->architectures.list), ";"));
}

struct settings make_settings(const struct description *description,
                              const struct steering *steering, const char *described,
                              const char *helpers)
{
    struct settings all = {0}, *settings = &all;
    put_first(settings, "PKG_CONFIG_PATH", path_join(described, "lib/pkgconfig"));
    put_first(settings, "CMAKE_PREFIX_PATH", described);
    if (steering->name_toolkit)
        set_toolkit(settings, description, steering, helpers);
    FOR_EACH (const struct variable, variable, steering->compiler)
        set(settings, variable->name, variable->value);
    /* CPATH would outrank a build's own -isystem, so it is used only to outrank another cuda.h. */
    const char *include_variables =
        steering->other_on_cpath ? "CPATH" : "C_INCLUDE_PATH CPLUS_INCLUDE_PATH";
    FOR_EACH (const char, name, split(steering->headers.count ? include_variables : "", " "))
        put_first(settings, name, path_join(helpers, HELPER_INCLUDE));
    put_first(settings, "LIBRARY_PATH", path_join(helpers, HELPER_LIB));
    put_first(settings, "CMAKE_LIBRARY_PATH", description->values[VALUE_LIBDIR]);
    set_unless_chosen(settings, "TRITON_LIBCUDA_PATH", path_join(helpers, HELPER_TRITON));
    if (steering->load_folder || steering->load_links.count)
        put_first(settings, "LD_LIBRARY_PATH",
                  or_else(steering->load_folder, path_join(helpers, HELPER_LOAD)));
    if (steering->name_architectures)
        set_architectures(settings, description, steering->override_architectures);
    add(settings, ENV_RECORD, join(settings->record, " "));
    return all;
}

void settings_add_restored(struct settings *settings, struct list names)
{
    struct list done = {0};
    FOR_EACH (const struct variable, variable, settings->variables)
        list_add(&done, variable->name);
    FOR_EACH (const char, name, names)
        if (!list_has(done, name))
            add(settings, name, env_actual(name));
}

const char *settings_as_script(struct settings settings, enum shell shell)
{
    struct list steps = {0};
    FOR_EACH (const struct variable, variable, settings.variables)
        list_add(&steps, KEEP(struct step, STEP_SET, .variable = *variable));
    return script_as_file(steps, shell);
}
