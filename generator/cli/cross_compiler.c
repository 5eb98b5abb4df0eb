#include "cli/cross_compiler.h"

#include "base/paths.h"
#include "cli/request.h"
#include "os/console.h"
#include "os/files.h"

struct compiler_target {
    const char *processor; /* the first word of its triple, or NULL */
    const char *sysroot;
};

static bool is_processor(const char *name)
{
    static const char *const without_cuda[] = {"arm*",       "i#86",     "riscv*", "s390*", "mips*",
                                               "loongarch*", "powerpc*", "wasm*",  NULL};
    return processor_named(name) || matches_any(name, without_cuda);
}

/* The value of "--name=value", or of "--name value". */
static const char *value_of(struct list words, const char *name)
{
    const char *value = NULL;
    for (size_t i = 0; i < words.count; i++) {
        if (equal(words.items[i], name))
            value = list_at(words, i + 1);
        else if (starts_with(words.items[i], format("%s=", name)))
            value = after(words.items[i], "=");
    }
    return unquote(value);
}

/* As in "aarch64-poky-linux-gcc --sysroot=DIR", or "ccache clang --target=aarch64-linux-gnu". */
static struct compiler_target target_in(struct list words)
{
    const char *triple = or_else(value_of(words, "--target"), value_of(words, "-target"));
    FOR_EACH (const char, word, words)
        if (!triple && matches(path_name(word), "*-*-*") &&
            is_processor(before(path_name(unquote(word)), "-")))
            triple = path_name(unquote(word));
    const char *processor = before(triple, "-");
    return (struct compiler_target){.processor =
                                        processor && is_processor(processor) ? processor : NULL,
                                    .sysroot = value_of(words, "--sysroot")};
}

/* What a link leads to, and what the last line of a short script executes. */
static struct list command_behind(const char *name)
{
    enum { SCRIPT_LIMIT = 4096 };
    struct list path = search_folders(user_variable(this_environment(), "PATH"), ":");
    const char *program = real_path(contains(name, "/") ? name : find_program(path, name));
    if (!program)
        return (struct list){0};
    struct bytes script = read_start(program, SCRIPT_LIMIT);
    struct list words = LIST(program);
    if (starts_with(script.data, "#!") && script.size < SCRIPT_LIMIT)
        list_extend(&words, split(list_last(split(script.data, "\n")), WHITE_SPACE));
    return words;
}

/* By names and files alone, since asking the compiler would cost every build a process. */
static struct compiler_target target_of(const char *command)
{
    struct list words = split(unquote(command), " ");
    struct compiler_target target = target_in(words);
    if (target.processor || !words.count)
        return target;
    struct list whole = command_behind(words.items[0]);
    list_extend(&whole, list_from(words, 1));
    return target_in(whole);
}

static bool describes_for_builds(enum command command)
{
    return command != SNAPSHOT && command != CLEAN && command != INSPECT && command != EXPLAIN;
}

void follow_cross_compiler(struct options *options)
{
    const char *command = user_variable(this_environment(), "CC");
    bool names_system = options->given[TARGET] || options->given[ROOT] ||
                        (in_conda_build() && user_variable(this_environment(), "target_platform"));
    if (!command || names_system || !describes_for_builds(options->command) ||
        this_platform()->compilers != COMPILERS_GNU)
        return;
    struct compiler_target target = target_of(command);
    const struct processor *processor = processor_named(target.processor);
    if (!target.processor || processor == this_processor())
        return;
    if (!processor)
        fail(EXIT_UNMET,
             "CC builds for %s, which CUDA does not run on. Unset CC, or name a processor with "
             "--target",
             target.processor);

    if (options->from) {
        const struct processor *described = read_from_option(options)->choice.processor;
        if (described != processor)
            fail(EXIT_UNMET,
                 "CC builds for %s, and the description in %s is for %s. Unset CC, or give "
                 "--target %s in place of that description",
                 processor->name, options->from, described->name, processor->name);
        return;
    }
    take_option(options, format("--target=%s", processor->name), NULL);
    if (!path_is_absolute(target.sysroot) || !is_folder(target.sysroot)) {
        print_notice("CC builds for %s, so this is done as with --target %s", processor->name,
                     processor->name);
        return;
    }
    take_option(options, format("--root=%s", target.sysroot), NULL);
    print_notice("CC builds for %s, so this is done as with --root %s. For a toolkit outside that "
                 "sysroot, give --target %s",
                 processor->name, target.sysroot, processor->name);
}
