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

const char *help_text(enum command command, int width)
{
    struct text text = {0};
    const struct command_row *own = command < COMMAND_COUNT ? &command_table[command] : NULL;
    if (own) {
        struct list form = LIST(own->name, "[OPTION...]", unless_empty(own->operands));
        text_format(&text, "Usage: " PROGRAM " %s\n", join(form, " "));
        add_wrapped(&text, format("%c%s.", *upper_case(own->help), own->help + 1), 0, width);
        text_format(&text, "\nExample:\n  " PROGRAM " %s\n", own->example);
        if (own->see_also)
            text_format(&text, "\n%s\n", own->see_also);
    } else {
        text_add(&text, "Usage: " PROGRAM
                        " COMMAND [OPTION...]\nDescribes this machine's CUDA to builds. ");
        text_add(&text,
                 tool_hooks ? "If one fails, start with explain." : "This is the generator alone.");
        text_add(&text, "\n\nCommands:\n");
        FOR_ROWS (const struct command_row, row, command_table)
            if (has_command((enum command)(row - command_table)))
                add_item(&text, trim(format("%s %s", row->name, row->operands), " "), row->help,
                         COMMAND_COLUMN, width);
    }
    text_add(&text, "\nOptions:\n");
    FOR_ROWS (const struct option_row, row, option_table)
        if (has_option((enum option)(row - option_table)) &&
            (!own || option_matters_to(row, command)))
            add_item(&text, option_form(row), row->help, OPTION_COLUMN, width);
    text_add(&text, "\n");
    add_wrapped(&text,
                "Exit status: 0 for success, 1 for a need that is not met, 2 for wrong usage.", 0,
                width);
    return text_string(text);
}
