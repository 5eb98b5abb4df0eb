#include "common/manual.h"

#include "cli/option_table.h"
#include "describe/values.h"
#include "os/console.h"

/* Completion */

/* COMMAND_COUNT where none has been typed. */
static enum command first_command(struct list words)
{
    FOR_EACH (const char, word, words)
        for (enum command command = 0; command < COMMAND_COUNT; command++)
            if (equal(word, command_table[command].name))
                return command;
    return COMMAND_COUNT;
}

static struct list candidates(struct list words, const char *begun)
{
    struct list all = {0};
    if (list_has(words, "--"))
        return all;
    enum command command = first_command(words);
    FOR_ROWS (const struct option_row, row, option_table) {
        if (equal(list_last(words), row->name) && row->takes != TAKES_NOTHING &&
            row->takes != MAY_TAKE_PATH)
            return option_choices(row);
        bool applies = command == COMMAND_COUNT || row == &option_table[HELP] ||
                       option_matters_to(row, command);
        if (*begun == '-' && applies)
            list_add(&all, row->name);
    }
    if (command == COMMAND_COUNT)
        FOR_ROWS (const struct command_row, row, command_table)
            list_add(&all, row->name);
    if (command == GET)
        list_extend(&all, value_keys());
    return all;
}

const char *completions(struct list words, const char *begun)
{
    struct text text = {0};
    FOR_EACH (const char, word, candidates(words, begun))
        if (starts_with(word, begun))
            text_format(&text, "%s\n", word);
    return text_string(text);
}

/* The manual page */

static const char *roff(const char *words)
{
    return replace(replace(replace(words, "-", "\\-"), "'", "\\(aq"), "~", "\\(ti");
}

static void add_entry(struct text *text, const char *form, const char *help)
{
    text_format(text, ".TP\n.B %s\n%c%s.\n", roff(trim(form, " ")), *upper_case(help),
                roff(help + 1));
}

const char *manual_page(void)
{
    struct text text = {0};
    text_add(&text,
             ".\\\" Made by `" PROGRAM " " MANUAL_COMMAND "`.\n"
             ".TH CUDA-DRIVER-CONFIG 1 \"\" \"" PROGRAM " @PROJECT_VERSION@\" \"User Commands\"\n"
             ".SH NAME\n" PROGRAM " \\- describe a machine's CUDA to builds\n"
             ".SH SYNOPSIS\n.B " PROGRAM "\n.I COMMAND\n.RI [ OPTION ...]\n"
             ".SH DESCRIPTION\nIt finds the CUDA toolkit, the NVIDIA driver and the GPUs, checks "
             "that they fit each other,\n"
             "and hands the result to builds.\nWhere there is no driver, it links a stand-in "
             "called a stub, which it keeps away from\nthe dynamic loader.\n.SH COMMANDS\n");
    FOR_ROWS (const struct command_row, row, command_table) {
        add_entry(&text, format("%s %s", row->name, row->operands), row->help);
        text_format(&text, ".br\nExample: %s\n", roff(format(PROGRAM " %s", row->example)));
    }
    text_add(&text, ".SH OPTIONS\n");
    FOR_ROWS (const struct option_row, row, option_table) {
        struct list commands = commands_taking(row);
        add_entry(&text, option_form(row), row->help);
        if (commands.count)
            text_format(&text, "For %s.\n", join(commands, ", "));
    }
    text_add(
        &text,
        ".SH ENVIRONMENT\nCUDAToolkit_ROOT, CUDA_HOME, CUDA_PATH, CUDA_ROOT and CUDACXX name a "
        "toolkit, in that order.\n"
        "CUDAARCHS, TORCH_CUDA_ARCH_LIST and CUDA_COMPUTE_CAP state architectures, in that order.\n"
        "NVCC_CCBIN and CUDAHOSTCXX name nvcc's host compiler.\n"
        "CC names the C compiler, and with it the target of a cross build.\n"
        "DESTDIR stages what generate writes.\nCUDA_DRIVER_CONFIG_FROM stands for \\-\\-from.\n"
        "CUDA_DRIVER_CONFIG_ENV records what env and run have set.\nNO_COLOR turns colour off.\n"
        ".SH EXIT STATUS\n0 for success, 1 for a need that is not met or a failure to write, and 2 "
        "for wrong usage.\n"
        ".SH SEE ALSO\n.BR pkg-config (1),\n.BR cmake (1),\n.BR ld.so (8)\n");
    return text_string(text);
}
