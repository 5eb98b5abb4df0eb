#include "run/variables.h"

#include "base/paths.h"
#include "choose/toolkit.h"
#include "common/compiler_links.h"
#include "os/files.h"
#include "survey/nvcc.h"
#include "survey/toolkit_search.h"

static struct variable *find_setting(const struct settings *settings, const char *name)
{
    FOR_EACH (struct variable, variable, settings->variables)
        if (equal(variable->name, name))
            return variable;
    return NULL;
}

static const char *current_value(const struct settings *settings, const char *name)
{
    const struct variable *variable = find_setting(settings, name);
    return variable ? variable->value : shell_variable(this_environment(), name);
}

static void set(struct settings *settings, const char *name, const char *value)
{
    struct variable *variable = find_setting(settings, name);
    if (variable)
        variable->value = value;
    else
        list_add(&settings->variables, new_variable(name, value));
}

static void replace_value(struct settings *settings, const char *name, const char *value)
{
    const char *old = current_value(settings, name);
    set(settings, name, value);
    if (!equal(old, value))
        list_add(&settings->record.changes,
                 KEEP(struct variable_change, .name = name, .value = value, .old = old));
}

static void add_entry(struct settings *settings, const char *name, enum placing placing,
                      const char *entry)
{
    const char *old = current_value(settings, name);
    const char *separator = placing == AFTER_FLAGS ? " " : path_syntax.list_separator;
    if (placing == FIRST && equal(before(old, separator), entry))
        return;
    struct list parts = placing == FIRST ? LIST(entry, old) : LIST(old, entry);
    set(settings, name, join(parts, separator));
    list_add(&settings->record.changes,
             KEEP(struct variable_change, .name = name, .value = entry, .is_entry = true));
}

static void apply(struct settings *settings, const struct build_variable *variable,
                  const char *value)
{
    if (!unless_empty(value))
        return;
    if (path_is_absolute(value) && !variable->forward_slashes)
        value = native_path(value);
    if (variable->placing == UNLESS_SET && current_value(settings, variable->name))
        return;
    if (variable->placing == FIRST || variable->placing == LAST || variable->placing == AFTER_FLAGS)
        add_entry(settings, variable->name, variable->placing, value);
    else
        replace_value(settings, variable->name, value);
}

/* "ccache nvcc", clang, or a wrapper of the chosen nvcc is the user's choice of how to compile, and
 * stays. NULL leaves the variable alone. */
static const char *nvcc_command(struct plan *plan, const char *name, const char *nvcc,
                                const char *wrapper)
{
    const char *now = unquote(shell_variable(this_environment(), name));
    if (!now)
        return or_else(wrapper, nvcc);
    if (contains(now, "cache "))
        return NULL;
    const char *program = survey_program(plan->survey, now);
    if (!program)
        return contains(now, "clang") ? NULL : nvcc;
    if (!equal(program_name(program), "nvcc"))
        return NULL;
    const struct toolkit *toolkit = plan_toolkit(plan);
    if (same_file(program, toolkit->nvcc))
        return nvcc;
    bool wraps =
        is_compiler_cache(program) || survey_toolkit_named(plan->survey, program) == toolkit;
    return wraps ? program : nvcc;
}

static void set_architectures(struct plan *plan, struct settings *settings,
                              struct build_variable variable, const struct build_setup *setup)
{
    struct list list = setup->architectures;
    if (!list.count && variable.spelling == SPELLING_TORCH)
        list = setup->torch_architectures;
    const char *value = arch_spelled(list, variable.spelling);
    const char *own = current_value(settings, variable.name);

    if (setup->overrides_architectures && variable.placing == UNLESS_SET) {
        variable.placing = REPLACE;
        if (own && list.count && !*value)
            list_add(&settings->notices,
                     format("%s builds for none of %s, so %s stays %s.", variable.readers,
                            arch_for_cmake(list), variable.name, own));
    } else if (matches_any(variable.name, architecture_variable_names) &&
               respelled(plan, &variable)) {
        variable.placing = REPLACE;
        value = respelled(plan, &variable);
    }
    apply(settings, &variable, value);
}

static bool is_hidden(const struct build_variable *variable, const char *search_path,
                      const struct description *description)
{
    if (variable->content == HOLDS_LIBRARY_FOLDER)
        return leads_to_other_runtime(search_path, description);
    return leads_to_other_header(search_path, description);
}

struct settings make_settings(struct plan *plan, const struct description *description,
                              const struct build_setup *setup)
{
    struct settings settings = {0};
    list_extend(&settings.notices, setup->notices);
    FOR_EACH (const struct build_variable, row, build_variables(description->choice->platform)) {
        if (!setup->command.uses[row->tool])
            continue;
        struct build_variable variable = *row;
        variable.name =
            replace(row->name, "{version}", replace(description->values[VALUE_VERSION], ".", "_"));
        if (row->placing == LAST_UNLESS_HIDDEN)
            variable.placing =
                is_hidden(row, current_value(&settings, row->name), description) ? FIRST : LAST;
        if (row->content == HOLDS_ARCHITECTURES)
            set_architectures(plan, &settings, variable, setup);
        FOR_EACH (const char, value, setup->contents[row->content]) {
            if (row->placing == UNLESS_WRAPPER)
                value = nvcc_command(plan, row->name, value, setup->nvcc_wrapper);
            apply(&settings, &variable, value);
        }
    }
    return settings;
}

void finish_settings(struct settings *settings, struct list earlier)
{
    set(settings, SETTINGS_RECORD, settings_record_format(&settings->record));
    FOR_EACH (const char, name, earlier)
        set(settings, name, current_value(settings, name));
}

const char *settings_as_script(struct settings settings, enum shell shell)
{
    /* With ";", an unquoted `eval $(...)` works too. */
    static const char *const line_ends[] = {
        [SHELL_SH] = ";\n", [SHELL_FISH] = ";\n", [SHELL_POWERSHELL] = "\n", [SHELL_CMD] = "\r\n"};
    struct text script = {0};
    FOR_EACH (const struct variable, variable, settings.variables) {
        struct step step = {.kind = STEP_SET, .variable = *variable};
        text_format(&script, "%s%s", script_as_line(LIST(&step), shell), line_ends[shell]);
    }
    return text_string(script);
}
