#include "common/load_graph.h"

#include "base/paths.h"
#include "common/names.h"
#include "os/files.h"
#include "survey/driver.h"
#include "survey/python.h"
#include "tables/components.h"

bool is_usable(const struct survey *survey, const struct load *load)
{
    return load->binary && load->binary->elf.state == ELF_WHOLE && load->binary->elf.shared &&
           !load->binary->elf.is_pie && !binary_is_foreign(survey, load->binary);
}

bool is_system_loader(struct survey *survey, const char *interpreter)
{
    const struct binary *shell = binary_at(survey, system_path("/bin/sh"));
    if (!shell || !shell->elf.interpreter)
        return true;
    return same_file(system_path(interpreter), system_path(shell->elf.interpreter));
}

static const char *brought_by_python(struct survey *survey, const char *name,
                                     const struct load *requester, struct load_context context)
{
    if (!context.python || starts_with(name, LINK_NAME))
        return NULL;
    const char *path = context.nearby ? table_get(&context.nearby->paths, name) : NULL;
    if (path)
        return path;
    struct supplier supplier = {0};
    if (context.supplier_of)
        supplier = context.supplier_of(survey, name, context.suppliers);
    if (supplier.path)
        return supplier.path;
    if (!supplier.package && requester && path_is_within(requester->path, context.wheel_folder))
        return NULL;
    return table_get(&environment_libraries(survey)->paths, name);
}

static const struct load *resolve(struct survey *survey, const char *name,
                                  const struct load *requester, struct load_context context)
{
    struct load load = loader_search(survey, name, requester, context.library_path);
    /* Packages load NVIDIA's wheels by their paths, and so before the system's copies. */
    bool python_first = !load.path || (load.step >= BY_CACHE && is_cuda_library(name));
    const char *own = python_first ? brought_by_python(survey, name, requester, context) : NULL;
    if (own)
        load = (struct load){.binary = binary_at(survey, own),
                             .path = own,
                             .step = BY_ENVIRONMENT,
                             .requester = requester};
    return keep(&load, sizeof load);
}

/* Returns the earlier load of the same file, if there is one. */
static const struct load *add_load(struct load_graph *graph, const struct load *load)
{
    if (table_add(&graph->by_name, load->binary->identity, load)) {
        list_add(&graph->loads, load);
        if (load->binary->elf.soname)
            table_add(&graph->by_name, load->binary->elf.soname, load);
    }
    return table_get(&graph->by_name, load->binary->identity);
}

/* musl's loader is its C library, under all of these names. */
static bool is_built_in(struct survey *survey, const char *name)
{
    static const char *const names[] = {"libc.*",  "libm.*",    "libdl.*", "libpthread.*",
                                        "librt.*", "libutil.*", NULL};
    return survey_loader(survey)->musl && matches_any(name, names);
}

/* A name that is loaded already is not looked for again. */
static void load_need(struct survey *survey, struct load_graph *graph, const struct load *by,
                      const char *name, struct load_context context)
{
    const struct load *got = table_get(&graph->by_name, name);
    if (!got && is_built_in(survey, name))
        got = resolve(survey, format("/lib/ld-musl-%s.so.1", survey->options.target->musl), by,
                      context);
    else if (!got)
        got = resolve(survey, name, by, context);
    if (is_usable(survey, got)) {
        got = add_load(graph, got);
        table_add(&graph->by_name, name, got);
    } else if (!is_driver_library(name)) {
        graph->complete = false;
    }
    list_add(&graph->needs, KEEP(struct library_need, .by = by, .name = name, .got = got));
}

/* Breadth first, as the loader goes. */
static void load_needs(struct survey *survey, struct load_graph *graph, size_t first,
                       struct load_context context)
{
    for (size_t i = first; i < graph->loads.count; i++) {
        const struct load *by = graph->loads.items[i];
        /* Whether the driver loads is tried, and not worked out. */
        if (by != graph->root && is_driver_library(path_name(by->path)))
            continue;
        FOR_EACH (const char, name, by->binary->elf.needed)
            load_need(survey, graph, by, name, context);
    }
}

static const struct load *load_interpreter(struct survey *survey, struct load_graph *graph,
                                           struct load_context context)
{
    const struct binary *program = binary_at(survey, survey_python(survey)->program);
    const struct load *load = NULL;
    if (program && program->elf.program && !binary_is_foreign(survey, program))
        load = add_load(graph, KEEP(struct load, .binary = program, .path = program->file));
    FOR_EACH (const struct load, preload, loader_preloads(survey, load, context.library_path))
        add_load(graph, preload);
    /* Every Python has these. */
    if (!load)
        FOR_EACH (const char, name, LIST("libc.so.6", "libm.so.6")) {
            const struct load *library = resolve(
                survey, name, NULL, (struct load_context){.library_path = context.library_path});
            if (is_usable(survey, library))
                add_load(graph, library);
        }
    load_needs(survey, graph, 0, (struct load_context){.library_path = context.library_path});
    graph->needs.count = 0;
    return load;
}

/* The loader is a library too, and is there before all others. */
static void add_loader(struct survey *survey, struct load_graph *graph)
{
    const char *path = system_path(graph->root->binary->elf.interpreter);
    const struct load *loader = KEEP(struct load, .binary = binary_at(survey, path), .path = path,
                                     .step = BY_SYSTEM_FOLDER);
    if (is_usable(survey, loader) && loader->binary->elf.soname)
        table_add(&graph->by_name, loader->binary->elf.soname, loader);
}

struct load_graph survey_load_graph(struct survey *survey, const char *path,
                                    struct load_context context)
{
    struct load_graph graph = {0};
    const struct load *interpreter =
        context.python ? load_interpreter(survey, &graph, context) : NULL;
    size_t first = graph.loads.count;
    graph.complete = true;
    graph.root = KEEP(struct load, .binary = binary_at(survey, path), .path = path,
                      .step = BY_OWN_PATH, .requester = interpreter);
    add_load(&graph, graph.root);
    add_loader(survey, &graph);
    if (!context.python)
        FOR_EACH (const struct load, preload,
                  loader_preloads(survey, graph.root, context.library_path))
            add_load(&graph, preload);
    load_needs(survey, &graph, first, context);
    return graph;
}

const struct load *shipped_copy(struct survey *survey, const struct library_need *need,
                                struct load_context context)
{
    enum load_step step = need->got->step;
    if (!need->got->binary || (step != BY_LIBRARY_PATH && step != BY_PRELOAD))
        return NULL;
    context.library_path = NULL;
    const struct load *other = resolve(survey, need->name, need->by, context);
    return is_usable(survey, other) && other->binary != need->got->binary ? other : NULL;
}

/* The symbols and versions that the files of a graph need, and would not get */

/* A large library is in many graphs. Its symbols are looked up once, and afterwards it is enough to
 * see that the files which had them are there again. */
struct binding {
    struct list providers; /* of struct binary */
    struct list missing;   /* of struct symbol */
    struct list versions;
};

static bool provides(const struct load_graph *graph, const struct binary *binary,
                     const struct symbol *symbol)
{
    return !(symbol->is_copied && binary == graph->root->binary) &&
           elf_defines(&binary->elf, symbol);
}

static const struct binary *provider_of(const struct load_graph *graph, const struct symbol *symbol,
                                        struct list likely)
{
    FOR_EACH (const struct binary, binary, likely)
        if (provides(graph, binary, symbol))
            return binary;
    FOR_EACH (const struct load, load, graph->loads)
        if (provides(graph, load->binary, symbol))
            return load->binary;
    return NULL;
}

static bool still_holds(const struct load_graph *graph, const struct binding *binding)
{
    FOR_EACH (const struct binary, provider, binding->providers)
        if (!table_get(&graph->by_name, provider->identity))
            return false;
    return true;
}

static const struct binding *bind(const struct load_graph *graph, const struct binary *binary)
{
    static struct table bindings; /* by file */
    struct binding *binding = table_get(&bindings, binary->file);
    if (binding && still_holds(graph, binding))
        return binding;
    if (!binding) {
        binding = NEW(struct binding);
        table_add(&bindings, binary->file, binding);
    }
    *binding = (struct binding){.versions = elf_version_needs(&binary->elf)};
    struct source file = open_source(binary->file);
    struct list imports = elf_imports(file, &binary->elf);
    close_source(file);
    FOR_EACH (const struct symbol, symbol, imports) {
        const struct binary *provider = provider_of(graph, symbol, binding->providers);
        if (!provider)
            list_add(&binding->missing, symbol);
        else if (!list_holds(binding->providers, provider))
            list_add(&binding->providers, provider);
    }
    return binding;
}

/* glibc lets a library pass that defines no versions, unless it has no table of them at all. */
static bool has_version(const struct binary *library, const char *version)
{
    return library->elf.tables.symbol_versions.size && elf_provides_version(&library->elf, version);
}

static const struct unbound *missing_version(struct survey *survey, const struct load_graph *graph,
                                             const struct load *by, const struct binding *binding,
                                             struct load_context context)
{
    if (!survey_loader(survey)->musl)
        FOR_EACH (const struct version_need, wanted, binding->versions) {
            const struct load *got = table_get(&graph->by_name, wanted->library);
            if (!got || wanted->weak || has_version(got->binary, wanted->version))
                continue;
            const struct library_need *need =
                KEEP(struct library_need, .by = by, .name = wanted->library, .got = got);
            const struct load *shipped = shipped_copy(survey, need, context);
            if (shipped && !elf_provides_version(&shipped->binary->elf, wanted->version))
                shipped = NULL;
            return KEEP(struct unbound, .by = by, .symbol.version = wanted->version, .need = need,
                        .shipped = shipped);
        }
    return NULL;
}

static const struct unbound *missing_symbol(struct survey *survey, const struct load_graph *graph,
                                            const struct load *by, const struct symbol *symbol,
                                            struct load_context context)
{
    if (provider_of(graph, symbol, (struct list){0}))
        return NULL;
    FOR_EACH (const struct library_need, need, graph->needs) {
        const struct load *shipped = shipped_copy(survey, need, context);
        if (shipped && elf_defines(&shipped->binary->elf, symbol))
            return KEEP(struct unbound, .by = by, .symbol = *symbol, .need = need,
                        .shipped = shipped);
    }
    return KEEP(struct unbound, .by = by, .symbol = *symbol);
}

struct list survey_unbound(struct survey *survey, const struct load_graph *graph,
                           struct load_context context)
{
    struct list all_unbound = {0};
    bool reached = false;
    FOR_EACH (const struct load, by, graph->loads) {
        reached |= by->binary == graph->root->binary;
        if (!reached) /* the interpreter is running already */
            continue;
        if (by != graph->root && is_driver_library(path_name(by->path)))
            continue;
        const struct binding *binding = bind(graph, by->binary);
        const struct unbound *unbound = missing_version(survey, graph, by, binding, context);
        list_add(&all_unbound, unbound);
        if (!unbound)
            FOR_EACH (const struct symbol, symbol, binding->missing)
                list_add(&all_unbound, missing_symbol(survey, graph, by, symbol, context));
    }
    return all_unbound;
}

bool is_bound_lazily(struct survey *survey, const struct load_graph *graph,
                     const struct unbound *unbound)
{
    if (!unbound->symbol.name || !graph->root->binary->elf.program || survey_loader(survey)->musl ||
        shell_variable(survey->environment, "LD_BIND_NOW"))
        return false;
    const struct binary *binary = unbound->by->binary;
    struct source file = open_source(binary->file);
    bool at_start = elf_binds_at_start(file, &binary->elf, &unbound->symbol);
    close_source(file);
    return !at_start;
}
