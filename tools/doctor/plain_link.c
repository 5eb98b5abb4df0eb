#include "doctor/plain_link.h"

#include "base/paths.h"
#include "choose/link.h"
#include "common/compiler_links.h"
#include "doctor/link_trial.h"
#include "doctor/trial.h"
#include "os/files.h"
#include "survey/lazy_loader.h"

/* ld's own, which come after all that gcc gives it. */
static const char *const linker_library_places[] = {"/usr/local/lib64", "/usr/local/lib", NULL};

/* gcc tries ENTRY/../lib for each entry of LIBRARY_PATH, then its own folders, and then ENTRY. */
static struct list linker_folders(struct survey *survey)
{
    struct list entries = search_folders(shell_variable(survey->environment, "LIBRARY_PATH"), ":");
    struct list folders = {0};
    const char *favoured =
        ends_with(list_at(survey_loader(survey)->folders, 0), "lib64") ? "lib64" : "lib";
    FOR_EACH (const char, entry, entries)
        if (real_path(entry))
            list_add(&folders, path_join(path_parent(real_path(entry)), favoured));
    list_extend(&folders, survey_places(survey, compiler_library_places));
    list_extend(&folders, entries);
    list_extend(&folders, survey_places(survey, linker_library_places));
    return folders;
}

const struct library *linker_find(struct survey *survey)
{
    FOR_EACH (const char, folder, linker_folders(survey)) {
        const struct library *library = library_at(survey, path_join(folder, LINK_NAME));
        if (library && library->file && !library->forbidden && library->kind != LIBRARY_FOREIGN)
            return library;
        const char *named = library ? library_named_by_script(path_join(folder, LINK_NAME)) : NULL;
        if (named && library_at(survey, named))
            return library_at(survey, named);
        /* In our own folders, a linker script stands for a stub. */
        if (!contains(folder, "/cuda-driver/"))
            continue;
        const char *input = linker_script_input(read_text(path_join(folder, "libcuda.a")));
        if (input)
            return library_at(survey, input);
    }
    return NULL;
}

bool plain_link_fails(struct plan *plan)
{
    if (plan->request.build_for != FOR_THIS_MACHINE || plan->survey->options.sysroot ||
        plan->survey->options.platform->compilers != COMPILERS_GNU ||
        plan_link(plan)->kind == LINK_ANY)
        return false;
    const struct c_compiler *compiler = survey_c_compiler(plan->survey);
    if (compiler && compiler->path && !compiler->problem)
        return compiler->plain_link.end != ATTEMPT_PASSED;
    const struct library *found = linker_find(plan->survey);
    if (found && equal(path_name(found->path), LAZY_LOADER_OBJECT))
        return false;
    return !found || found->kind == LIBRARY_BROKEN || driver_lacks(plan->survey, found);
}
