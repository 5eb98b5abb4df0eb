#include "base/quoting.h"
#include "check/requirements.h"
#include "describe/layout.h"
#include "describe/link_folder.h"
#include "emit/languages.h"
#include "formats/template.h"

static const char *cmake_string(const char *value)
{
    struct text text = {0};
    for (const char *at = value; *at; at++) {
        if (strchr("\\\"$@", *at))
            text_add(&text, "\\");
        if (*at == '\n')
            text_add(&text, "\\n");
        else if (*at == '\r')
            text_add(&text, "\\r");
        else
            text_add_bytes(&text, at, 1);
    }
    return format("\"%s\"", text_string(text));
}

static void set(struct list *lines, const char *name, const char *value)
{
    list_add(lines, format("set(%s %s)", name, cmake_string(value)));
}

static const char *results(const struct description *description)
{
    struct list lines = {0};
    for (enum value value = 0; value < VALUE_COUNT; value++) {
        const char *text = description->values[value];
        if (value_is_spaced(value))
            text = join(split(text, " "), ";");
        set(&lines, format("CUDADriver_%s", upper_case(value_key(value))), text);
    }
    set(&lines, "CUDADriver_INCLUDE_DIRS", join(flag_includes(description), ";"));
    set(&lines, "CUDADriver_IS_STUB", links_stub(description->choice) ? "TRUE" : "FALSE");
    return join(lines, "\n");
}

/* What the module needs in order to tell whether the toolkit is still the same. */
static const char *toolkit_facts(const struct choice *choice)
{
    struct list lines = {0};
    set(&lines, "includedir", choice->values[VALUE_INCLUDEDIR]);
    set(&lines, "version", choice->values[VALUE_VERSION]);
    set(&lines, "nvcc", choice->values[VALUE_NVCC]);
    set(&lines, "nvcc_size", format("%llu", choice->nvcc_size));
    set(&lines, "nvcc_version", choice->values[VALUE_NVCC_VERSION]);
    return join(lines, "\n  ");
}

static const char *command_to_regenerate(const struct choice *choice, const char *prefix)
{
    struct invocation invocation = {.program = "cuda-driver-config", .options = choice->options};
    return cmake_string(fix_text(fix_by_generating(&invocation, prefix), choice->platform->shell));
}

/* For each library, why it is absent, or else its file. */
static const char *library_facts(const struct description *description)
{
    struct list lines = {0}, names = {0};
    FOR_EACH (const struct toolkit_library, library, description->choice->libraries) {
        const char *name = library->row->cmake_name;
        list_add(&names, name);
        if (library->lack)
            set(&lines, format("%s_lack", name), library->refusal);
        else
            set(&lines, format("%s_file", name), folders_of(description, library).file);
    }
    set(&lines, "libraries", join(names, ";"));
    return join(lines, "\n  ");
}

static const char *library_targets(const struct description *description)
{
    struct list lines = {0};
    FOR_EACH (const struct toolkit_library, library, description->choice->libraries) {
        if (library->lack)
            continue;
        struct library_folders folders = folders_of(description, library);
        list_add(&lines,
                 format("_cudadriver_add_library(%s %s %s %s)", library->row->cmake_name,
                        cmake_string(folders.file), cmake_string(join(folders.includes, ";")),
                        cmake_string(or_else(folders.runpath, ""))));
    }
    return join(lines, "\n  ");
}

static const char *details(const struct description *description, const struct report *report)
{
    struct list lines = {0}, warnings = {0};
    set(&lines, "_CUDADriver_link_file", script_file(description));
    set(&lines, "_CUDADriver_driver_runpath", or_else(description->choice->driver_runpath, ""));
    set(&lines, "_CUDADriver_linker", or_else(linker_folder(description, false), ""));
    set(&lines, "_CUDADriver_linker_for_packages", or_else(linker_folder(description, true), ""));
    if (description->choice->architectures.refused)
        set(&lines, "_CUDADriver_architectures_refused", "TRUE");
    for (enum need need = 0; need < NEED_COUNT; need++)
        set(&lines, format("_CUDADriver_lacks_%s", need_names[need]),
            or_else(report->missing[need], ""));
    FOR_EACH (const struct finding, finding, report->findings)
        if (finding->kind->level != LEVEL_NOTE)
            list_add(&warnings, format("%s [%s]: %s Fix:\n  %s", level_names[finding->kind->level],
                                       finding->kind->code, printable(finding->message),
                                       printable(fix_text(finding->fix,
                                                          description->choice->platform->shell))));
    set(&lines, "_CUDADriver_findings", join(warnings, "\n"));
    return join(lines, "\n");
}

const char *as_find_module(const struct description *description, const struct report *report,
                           const char *prefix)
{
    return fill_template(
        find_module_template,
        LIST(new_variable("id", description->id),
             new_variable("regenerate", command_to_regenerate(description->choice, prefix)),
             new_variable("toolkit", toolkit_facts(description->choice)),
             new_variable("version", description->values[VALUE_VERSION]),
             new_variable("results", results(description)),
             new_variable("details", details(description, report)),
             new_variable("libraries", library_facts(description)),
             new_variable("targets", library_targets(description)),
             new_variable("use_toolkit", use_toolkit_script)));
}
