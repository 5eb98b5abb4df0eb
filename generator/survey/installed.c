#include "survey/installed.h"

#include "base/paths.h"
#include "os/console.h"
#include "os/files.h"

#define TOOLKITS PROGRAM "/toolkits"

const char *survey_toolkits_folder(const struct survey *survey)
{
    const char *data = user_variable(survey->environment, "XDG_DATA_HOME");
    if (path_is_absolute(data))
        return absolute_path(path_join(data, TOOLKITS));
    return survey_home(survey) ? path_join(survey_home(survey), ".local/share/" TOOLKITS) : NULL;
}

struct list survey_own_environments(const struct survey *survey, const char *pattern)
{
    struct list prefixes = {0};
    const char *folder = survey_toolkits_folder(survey);
    if (!folder)
        return prefixes;
    FOR_EACH (const char, prefix, list_folder(folder, pattern))
        if (!list_has(unfinished_files(prefix), WHOLE_ENVIRONMENT))
            list_add(&prefixes, prefix);
    return prefixes;
}

bool is_own_environment(const char *prefix)
{
    return ends_with(path_parent(prefix), "/" TOOLKITS);
}

const char *unfinished_mark(const char *prefix)
{
    /* conda makes an environment only where the folder is empty. */
    if (is_own_environment(prefix))
        return format("%s/.%s.unfinished", path_parent(prefix), path_name(prefix));
    return path_join(prefix, PROGRAM ".unfinished");
}

struct list unfinished_files(const char *prefix)
{
    struct list files = {0};
    FOR_EACH (const char, line, split(prefix ? read_text(unfinished_mark(prefix)) : NULL, "\n"))
        if (!starts_with(line, ALREADY_THERE))
            list_extend(&files, split(line, WHITE_SPACE));
    return files;
}

struct list sites_at(const struct survey *survey, const char *prefix)
{
    const char *pattern = replace(survey->options.platform->sites[0], "{python}", "python3*");
    return expand_pattern(prefix, pattern);
}
