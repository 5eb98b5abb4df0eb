#include "survey/lazy_loader.h"

#include "base/paths.h"
#include "formats/elf_layout.h"
#include "formats/template.h"
#include "os/files.h"
#include "survey/attempt.h"
#include "survey/binary.h"

/* The source */

static struct list driver_functions(struct survey *survey, const struct toolkit *toolkit)
{
    struct list all = driver_api_symbols(toolkit->includedir);
    const char *stub = toolkit_stub(survey, toolkit);
    if (stub)
        list_extend(&all, elf_functions(&binary_at(survey, stub)->elf));

    struct list names = {0};
    struct table seen = {0};
    FOR_EACH (const char, name, all)
        if (starts_with(name, "cu") && consists_of(name, ALPHANUMERIC "_") &&
            table_add(&seen, name, name))
            list_add(&names, name);
    list_sort_strings(&names);
    return names;
}

/* Images carry a cuda-compat that may not fit the host, so that is used only where the system's
 * loader has been led to it. */
struct list lazy_loader_folders(const struct survey *survey)
{
    struct list folders = {0};
    for (const struct driver_place *row = driver_places; row->place; row++)
        if (!equal(row->origin, "cuda-compat") && !contains(row->place, "*"))
            list_add(&folders,
                     replace(row->place, "{multiarch}", survey->options.target->multiarch));
    return folders;
}

/* As the inside of a string of C. A sysroot is not where programs will run. */
static const char *folders_in_source(const struct survey *survey)
{
    struct list folders = {0};
    FOR_EACH (const char, folder, lazy_loader_folders(survey))
        list_add(&folders, survey->options.sysroot ? folder : system_path(folder));
    return join(folders, ":\"\n    \"");
}

const struct lazy_loader *survey_lazy_loader(struct survey *survey, const struct toolkit *toolkit)
{
    if (toolkit->cache->lazy_loader)
        return toolkit->cache->lazy_loader;
    struct list functions = driver_functions(survey, toolkit), lines = {0};
    FOR_EACH (const char, name, functions)
        list_add(&lines, format("FUNCTION(%s)", name));
    const char *template = replace(lazy_loader_template, "/* @functions@ */", "@functions@");
    const char *source =
        fill_template(template, LIST(new_variable("section", LAZY_LOADER_SECTION),
                                     new_variable("folders", folders_in_source(survey)),
                                     new_variable("functions", join(lines, "\n"))));
    return toolkit->cache->lazy_loader =
               KEEP(struct lazy_loader, .functions = functions, .source = source);
}

/* Compiling it. The variables count under --root too, since they are about the build. */

static const char *program_named(const char *name)
{
    if (contains(name, "/"))
        return is_program(typed_path(name)) ? typed_path(name) : NULL;
    return find_program(search_folders(user_variable(this_environment(), "PATH"), ":"), name);
}

/* Spaces part the words, but not between quotes, and not in the path of a program that stands
 * alone. */
static struct list command_words(const char *command)
{
    if (contains(command, "/") && program_named(command))
        return LIST(command);
    struct list words = {0};
    struct text word = {0};
    int quote = 0;
    for (const char *at = format("%s ", command); *at; at++) {
        if (quote ? *at == quote : *at == '"' || *at == '\'') {
            quote = quote ? 0 : (unsigned char)*at;
        } else if (quote || !strchr(WHITE_SPACE, *at)) {
            text_add_bytes(&word, at, 1);
        } else if (word.length) {
            list_add(&words, text_string(word));
            word = (struct text){0};
        }
    }
    return words;
}

/* The object serves every later build, so it takes nothing that is particular to this one. */
static struct attempt compile_with(const struct survey *survey, const char *command,
                                   const char *source)
{
    struct list words = command_words(command);
    const char *program = words.count ? program_named(words.items[0]) : NULL;
    if (!program)
        return (struct attempt){.end = ATTEMPT_FAILED, .first_error = "there is no such program"};
    words.items[0] = program;
    list_extend(&words, LIST("-O2", "-fPIC", "-fno-lto", "-fno-sanitize=all",
                             "-fno-stack-protector", "-U_FORTIFY_SOURCE", "-std=gnu99", "-w", "-x",
                             "c", "-c", "loader.c", "-o", "loader.o"));
    struct attempt_request request = {.command = words,
                                      .source_name = "loader.c",
                                      .source = source,
                                      .result_name = "loader.o",
                                      .reads_result = true};
    return finish_attempt(start_attempt(request), survey->options.trial_timeout);
}

static struct list compilers_to_try(const struct processor *target)
{
    struct list usual = LIST("cc", "gcc", "clang");
    if (target != this_processor())
        usual = LIST(format("%s-gcc", target->multiarch),
                     format("clang --target=%s", target->multiarch));
    const char *named = trim(user_variable(this_environment(), "CC"), WHITE_SPACE);
    struct list commands = LIST(unless_empty(named));
    FOR_EACH (const char, command, usual)
        if (program_named(before(command, " ")))
            list_add(&commands, command);
    return commands;
}

static struct compiled compile_anew(const struct survey *survey, const char *source)
{
    const struct processor *target = survey->options.target;
    FOR_EACH (const char, command, compilers_to_try(target)) {
        struct attempt attempt = compile_with(survey, command, source);
        if (attempt.end != ATTEMPT_PASSED)
            return (struct compiled){.problem = format("%s could not compile it: %s", command,
                                                       as_sentence(attempt.first_error))};
        Elf64_Ehdr header;
        if (bytes_read(attempt.result, 0, &header, sizeof header) &&
            processor_of_elf(header.e_machine) == target)
            return (struct compiled){.object = attempt.result};
    }
    return (struct compiled){
        .problem = format("There is no C compiler for %s, in CC or on PATH.", target->name)};
}

struct compiled compile_lazy_loader(struct survey *survey, const struct lazy_loader *loader)
{
    if (!survey->compiled_loader) {
        struct compiled compiled = compile_anew(survey, loader->source);
        survey->compiled_loader = keep(&compiled, sizeof compiled);
    }
    return *survey->compiled_loader;
}
