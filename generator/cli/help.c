#include "cli/help.h"

#include "base/text.h"
#include "check/tools.h"
#include "emit/style.h"
#include "os/console.h"

enum { COMMAND_COLUMN = 19, OPTION_COLUMN = 29 };

static void add_item(struct text *text, const char *form, const char *help, int column, int width)
{
    text_format(text, "  %-*s", column - 2, form);
    if (strlen(form) + 4 > (size_t)column)
        text_format(text, "\n%*s", column, "");
    add_wrapped(text, help, column, width);
}

/* Adds the options of a command that are not `listed` yet. */
static void add_options(struct text *text, const char *heading, enum command command, bool listed[],
                        int width)
{
    for (enum option option = 0; option < OPTION_COUNT; option++) {
        const struct option_row *row = &option_table[option];
        bool applies = command == COMMAND_COUNT ? !row->commands : option_matters_to(row, command);
        if (!applies || !has_option(option) || listed[option])
            continue;
        if (heading)
            text_format(text, "\n%s:\n", heading);
        heading = NULL;
        listed[option] = true;
        add_item(text, option_form(row), row->help, OPTION_COLUMN, width);
    }
}

static void add_command_help(struct text *text, enum command command, int width)
{
    const struct command_row *row = &command_table[command];
    struct list form = LIST(row->name, "[OPTION...]", unless_empty(row->operands));
    text_format(text, "Usage: " PROGRAM " %s\n", join(form, " "));
    add_wrapped(text, format("%c%s.", *upper_case(row->help), row->help + 1), 0, width);
    text_format(text, "\nExample:\n  " PROGRAM " %s\n", row->example);
    if (row->see_also)
        text_format(text, "\n%s\n", row->see_also);
    bool listed[OPTION_COUNT] = {false};
    add_options(text, "Options", command, listed, width);
}

static void add_program_help(struct text *text, int width)
{
    text_add(text, "Usage: " PROGRAM " COMMAND [OPTION...]\n"
                   "Describes this machine's CUDA to pkg-config and CMake.\n");
    if (!tool_hooks)
        text_add(text, "This is the generator alone.\n");
    text_format(text, "\nExample:\n  " PROGRAM " %s\n\nCommands:\n",
                command_table[GENERATE].example);
    for (enum command command = 0; command < COMMAND_COUNT && has_command(command); command++) {
        const struct command_row *row = &command_table[command];
        if (command == RUN)
            text_add(text, "\nTools:\n");
        add_item(text, trim(format("%s %s", row->name, row->operands), " "), row->help,
                 COMMAND_COLUMN, width);
    }

    bool listed[OPTION_COUNT] = {false};
    add_options(text, "Options of generate, most of which the other commands take too", GENERATE,
                listed, width);
    for (enum command command = GET; command < COMMAND_COUNT; command++)
        add_options(text, format("Further options of %s", command_table[command].name), command,
                    listed, width);
    add_options(text, "Help", COMMAND_COUNT, listed, width);
}

const char *help_text(enum command command, int width)
{
    struct text text = {0};
    if (command < COMMAND_COUNT)
        add_command_help(&text, command, width);
    else
        add_program_help(&text, width);
    text_add(&text, "\n");
    add_wrapped(&text,
                "Exit status: 0 for success, 1 for a need that is not met, 2 for wrong usage.", 0,
                width);
    return text_string(text);
}
