#include "cli/options.h"

#include "base/paths.h"
#include "os/console.h"
#include "os/files.h"
#include "tables/libraries.h"

#include <stdlib.h>

enum { DEFAULT_TIMEOUT = 10, DEFAULT_TRIAL_TIMEOUT = 60, LONGEST_TIMEOUT = 86400 };

void no_such(const char *what, const char *word, struct list names)
{
    const char *problem = format("a %s is needed.", what);
    if (word)
        problem = format("there is no %s %s.", what, word);
    if (word && nearest_word(word, names))
        problem = format("%s Did you mean %s?", problem, nearest_word(word, names));
    fail(EXIT_USAGE, "%s The %ss are: %s", problem, what, join(names, " "));
}

_Noreturn static void reject(enum option option, const char *value, const char *accepted)
{
    fail(EXIT_USAGE, "%s does not take \"%s\". It takes %s", option_table[option].name, value,
         accepted);
}

/* The position of the value among the choices. */
static int one_of(enum option option, const char *value)
{
    struct list words = option_choices(&option_table[option]);
    for (size_t i = 0; i < words.count; i++)
        if (equal(words.items[i], lower_case(unquote(value))))
            return (int)i;
    reject(option, value, format("one of: %s", join(words, ", ")));
}

static double parse_timeout(const char *value)
{
    char *end;
    double seconds = strtod(unquote(value), &end);
    if ((*end && !equal(end, "s")) || !(seconds > 0 && seconds <= LONGEST_TIMEOUT))
        reject(TIMEOUT, value, "a number of seconds above 0 and up to 86400, such as 10 or 0.5");
    return seconds;
}

static enum shell parse_shell(const char *value)
{
    static const char *const like_sh[] = {"bash", "dash", "ksh", "zsh", NULL};
    value = replace(program_name(lower_case(unquote(value))), "pwsh", "powershell");
    return matches_any(value, like_sh) ? SHELL_SH : (enum shell)one_of(SHELL, value);
}

static void add_headers(struct request *request, const char *value)
{
    struct list names = split(value, WHITE_SPACE "<>\"',;");
    if (!names.count)
        print_notice("warning: --require-header %s names no header, and is passed over", value);
    FOR_EACH (const char, name, names)
        list_add_once(&request->headers, name);
}

static void add_requirement(struct request *request, const char *name)
{
    const struct library_row *library = library_row_named(unquote(name));
    if (library) {
        list_add_once(&request->headers, library->header);
        list_add(&request->libraries, library);
        return;
    }
    struct list names = option_choices(&option_table[REQUIRE]);
    if (list_has(names, lower_case(unquote(name)))) {
        request->required[one_of(REQUIRE, name)] = true;
        return;
    }
    FOR_EACH (const struct library_row, row, library_rows())
        list_add(&names, row->cmake_name);
    reject(REQUIRE, name, format("one of: %s", join(names, ", ")));
}

/* A repeated --arch adds up. */
static void add_architectures(struct request *request, const char *value)
{
    const char *all = request->arch ? format("%s,%s", request->arch->text, value) : value;
    request->arch = arch_parse(all);
    if (!arch_parse(value) || !request->arch)
        reject(ARCH, value, ARCH_FORMS);
}

static void apply_to_request(struct request *request, enum option option, const char *value)
{
    switch (option) {
    case TOOLKIT:
        request->toolkit = value;
        break;
    case CUDA:
        request->cuda_text = unquote(value);
        if (!range_parse(value, &request->cuda))
            reject(option, value, "12 (any 12.x), 12.4, cu126, >=11.8 or >=11.8,<13");
        break;
    case MATCH_TORCH:
        request->match_torch = true;
        break;
    case REQUIRE_HEADER:
        add_headers(request, value);
        break;
    case REQUIRE:
        FOR_EACH (const char, name, split(value, ",; "))
            add_requirement(request, name);
        break;
    case LINK:
        request->link = (enum link_kind)one_of(option, value);
        break;
    case ARCH:
        add_architectures(request, value);
        break;
    case PORTABLE:
        request->build_for = FOR_ANY_MACHINE;
        break;
    case NO_PORTABLE:
        request->build_for = FOR_THIS_MACHINE;
        break;
    default:
        break;
    }
}

static void apply(struct options *options, enum option option, const char *value)
{
    options->given[option] = true;
    switch (option) {
    case PREFIX:
        options->prefix = value;
        break;
    case FROM:
        options->from = value;
        break;
    case ROOT:
        options->root = value;
        break;
    case SHELL:
        options->for_github = equal(lower_case(unquote(value)), "github");
        options->shell = options->for_github ? SHELL_SH : parse_shell(value);
        break;
    case TIMEOUT:
        options->survey.timeout = parse_timeout(value);
        options->survey.trial_timeout = options->survey.timeout;
        break;
    case MATCH_TORCH:
        options->survey.python = value;
        break;
    case FOR:
        list_add_once(&options->snapshot_files, value);
        break;
    case PROBE:
        options->survey.probe = (enum probe_mode)one_of(option, value);
        break;
    case TARGET:
        options->survey.target = processor_named(value);
        if (!options->survey.target)
            reject(option, value,
                   "x86_64, aarch64, ppc64le, or a triple such as aarch64-linux-gnu");
        break;
    default:
        break;
    }
    apply_to_request(&options->request, option, value);
}

enum option option_named(const char *word)
{
    struct list names = {0};
    word = equal(word, "-h") ? "--help" : before(word, "=");
    for (enum option option = 0; option < OPTION_COUNT; option++) {
        if (equal(word, option_table[option].name))
            return option;
        list_add(&names, option_table[option].name);
    }
    no_such("option", word, names);
}

_Noreturn static void lacks(const char *name)
{
    fail(EXIT_USAGE,
         "this build is the generator alone, and lacks %s. Install the whole program, or build it "
         "with -DCUDA_DRIVER_CONFIG_TOOLS=ON",
         name);
}

static enum command command_named(const char *word)
{
    struct list names = {0};
    for (enum command command = 0; command < COMMAND_COUNT; command++) {
        const char *name = command_table[command].name;
        if (equal(word, name) && !has_command(command))
            lacks(name);
        if (equal(word, name))
            return command;
        if (has_command(command))
            list_add(&names, name);
    }
    no_such("command", word, names);
}

size_t take_option(struct options *options, const char *word, const char *next)
{
    enum option option = option_named(word);
    const struct option_row *row = &option_table[option];
    if (option == INSTALL && !has_option(option))
        lacks(row->name);
    const char *value = after(word, "=");
    bool takes_next = !value && row->takes != TAKES_NOTHING && row->takes != MAY_TAKE_PATH;
    if (takes_next)
        value = starts_with(next, "--") ? NULL : next;
    if (value && row->takes == TAKES_NOTHING)
        fail(EXIT_USAGE, "%s takes no value", row->name);
    if ((value || takes_next) && !unless_empty(unquote(value)))
        fail(EXIT_USAGE, "%s needs a value: %s", row->name, option_form(row));
    if (value && (row->takes == TAKES_PATH || row->takes == MAY_TAKE_PATH) &&
        !(option == FOR && equal(value, "-")))
        value = typed_path(value);
    apply(options, option, value);
    if (row->effect != FOR_THIS_CALL)
        list_add(&options->invocation.options, join(LIST(row->name, value), "="));
    return takes_next;
}

static void warn_of_unused(const struct options *options)
{
    for (enum option option = 0; option < OPTION_COUNT; option++) {
        const struct option_row *row = &option_table[option];
        if (options->given[option] && !option_matters_to(row, options->command))
            print_notice("warning: %s has no use for %s, which is for %s",
                         command_table[options->command].name, row->name,
                         join(commands_taking(row), ", "));
    }
}

struct options parse_options(struct list arguments)
{
    const char *started_as = list_at(arguments, 0);
    struct options options = {.command = COMMAND_COUNT,
                              .arguments = arguments,
                              .shell = this_platform()->shell,
                              .survey.platform = this_platform(),
                              .survey.timeout = DEFAULT_TIMEOUT,
                              .survey.trial_timeout = DEFAULT_TRIAL_TIMEOUT};
    options.invocation.program = PROGRAM;
    if (started_as && path_name(started_as) != started_as)
        options.invocation.program = native_path(absolute_path(started_as));
    for (size_t i = 1; i < arguments.count; i++) {
        const char *word = arguments.items[i];
        bool is_option = *word == '-' && !(options.command == EXPLAIN && equal(word, "-"));
        if (options.command == RUN && (!is_option || equal(word, "--"))) {
            if (!is_option && equal(arguments.items[i - 1], "--match-torch") &&
                equal(list_at(arguments, i + 1), "--"))
                fail(EXIT_USAGE, "--match-torch takes its value after a sign: --match-torch=%s",
                     word);
            options.operands = list_from(arguments, i + is_option);
            break;
        }
        if (is_option && !equal(word, "--"))
            i += take_option(&options, word, list_at(arguments, i + 1));
        else if (!is_option && options.command == COMMAND_COUNT)
            options.command = command_named(word);
        else if (!is_option)
            list_add(&options.operands, word);
    }
    if (options.given[HELP] || options.given[VERSION])
        return options;
    if (options.command == COMMAND_COUNT)
        command_named(NULL); /* exits, with the list of commands */
    const struct command_row *row = &command_table[options.command];
    if (options.given[LOAD_STUB] && options.command == ENV)
        fail(EXIT_USAGE, "--load-stub is for run alone. In a whole shell, the stub would hide a "
                         "driver that is installed later");
    warn_of_unused(&options);
    options.given[INSTALL] &= option_matters_to(&option_table[INSTALL], options.command);
    if (options.for_github && options.command != ENV)
        fail(EXIT_USAGE, "--shell github is for env alone");
    if (options.given[INSTALL] && options.from)
        fail(EXIT_USAGE, "--install chooses a toolkit, and --from names a description that has "
                         "chosen one. Leave out one of them");
    if (options.command != RUN && options.operands.count > row->most_operands)
        fail(EXIT_USAGE, "%s does not take \"%s\". See `" PROGRAM " %s --help`", row->name,
             (const char *)options.operands.items[row->most_operands], row->name);
    return options;
}

struct options with_recorded(const struct options *options, struct list words)
{
    struct options shaped = {.command = options->command,
                             .shell = options->shell,
                             .invocation.program = options->invocation.program,
                             .survey.platform = options->survey.platform,
                             .survey.timeout = options->survey.timeout,
                             .survey.trial_timeout = options->survey.trial_timeout};
    FOR_EACH (const char, word, words)
        take_option(&shaped, word, NULL);
    if (options->given[PROBE]) {
        shaped.given[PROBE] = true;
        shaped.survey.probe = options->survey.probe;
    }
    return shaped;
}
