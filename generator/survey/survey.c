#include "survey/survey.h"

#include "base/paths.h"
#include "os/files.h"

/* Environment variables */

const struct environment *this_environment(void)
{
    static const struct environment *environment;
    static const char *parsed;
    const char *record = or_else(os_variable(SETTINGS_RECORD), "");
    if (!equal(record, parsed)) {
        parsed = copy(record, strlen(record));
        environment = KEEP(struct environment, .record = settings_record_parse(record));
    }
    return environment;
}

const char *shell_variable(const struct environment *environment, const char *name)
{
    if (environment->is_empty)
        return NULL;
    return unless_empty(os_variable(name));
}

const char *user_variable(const struct environment *environment, const char *name)
{
    const char *value = shell_variable(environment, name);
    if (!value)
        return NULL;
    return unless_empty(without_changes(&environment->record, name, value));
}

const char *folder_named(const char *value)
{
    return unless_empty(unquote(value)) ? typed_path(value) : NULL;
}

struct list search_folders(const char *search_path, const char *separators)
{
    struct list folders = {0};
    struct table seen = {0};
    FOR_EACH (const char, entry, split(search_path, separators)) {
        if (path_syntax.quotes_entries)
            entry = unquote(entry);
        if (!path_is_absolute(entry))
            continue;
        const char *folder = absolute_path(entry);
        if (table_add(&seen, folder, folder))
            list_add(&folders, folder);
    }
    return folders;
}

/* The survey */

struct survey *start_survey(struct survey_options options)
{
    static const struct environment empty = {.is_empty = true};
    struct survey *survey =
        KEEP(struct survey, .options = options, .environment = this_environment());
    if (options.sysroot)
        survey->environment = &empty;
    return survey;
}

static const struct platform *named_platform;

void use_platform(const struct platform *platform)
{
    named_platform = platform;
}

const struct platform *this_platform(void)
{
    return named_platform ? named_platform : platform_named(os_platform());
}

const struct processor *this_processor(void)
{
    static const struct processor *processor;
    if (!processor)
        processor = processor_named(os_processor());
    return processor;
}

bool survey_is_administrator(void)
{
    return os_user() == 0;
}

const char *survey_home(const struct survey *survey)
{
    return survey->options.sysroot ? NULL : home_folder();
}

struct list user_path(struct survey *survey)
{
    if (!survey->path) {
        survey->path = NEW(struct list);
        *survey->path =
            search_folders(user_variable(survey->environment, "PATH"), path_syntax.list_separator);
    }
    return *survey->path;
}

struct list shell_path(struct survey *survey)
{
    if (!survey->environment->record.changes.count)
        return user_path(survey);
    return search_folders(shell_variable(survey->environment, "PATH"), path_syntax.list_separator);
}

const char *survey_program(struct survey *survey, const char *name)
{
    if (path_name(name) == name)
        return find_program(user_path(survey), unquote(name));
    return is_program(program_file(typed_path(name))) ? program_file(typed_path(name)) : NULL;
}

bool is_in_sysroot(const struct survey *survey, const char *path)
{
    return survey->options.sysroot && path_is_within(path_join(path, ""), system_path("/"));
}

const char *survey_run(const struct survey *survey, const char *program, struct list arguments)
{
    if (is_in_sysroot(survey, program))
        return NULL;
    return os_finish(
               os_start((struct launch){.program = usable_path(program), .arguments = arguments}),
               survey->options.timeout)
        .output;
}

struct list survey_place(const struct survey *survey, const char *row)
{
    row = replace(row, "{multiarch}", survey->options.target->multiarch);
    row = replace(row, "{processor}", survey->options.target->name);
    if (*row == '/' && !survey->options.platform->has_linux_folders)
        return (struct list){0};
    if (*row == '/')
        return expand_pattern(system_path("/"), row);
    const char *start = folder_named(user_variable(survey->environment, before(row + 1, "/")));
    return start ? expand_pattern(start, row + strcspn(row, "/")) : (struct list){0};
}

struct list survey_places(const struct survey *survey, const char *const rows[])
{
    struct list paths = {0};
    for (; *rows; rows++)
        list_extend(&paths, survey_place(survey, *rows));
    return paths;
}
