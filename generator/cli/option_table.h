/* The commands and options, from which parsing, help and completion are all made. */
#pragma once

#include "base/list.h"

/* In the order of the help: the generator's, and then the tools'. */
enum command {
    GENERATE,
    GET,
    SNAPSHOT,
    CLEAN,
    RUN,
    ENV,
    DOCTOR,
    CHECK,
    JSON,
    INSPECT,
    EXPLAIN,
    COMMAND_COUNT
};

struct command_row {
    const char *name;
    const char *operands; /* as help shows them */
    size_t most_operands;
    const char *help, *example;
    const char *see_also; /* a sentence and a command, or NULL */
};

enum option {
    PREFIX,
    FROM,
    AFRESH,
    TOOLKIT,
    CUDA,
    MATCH_TORCH,
    REQUIRE_HEADER,
    REQUIRE,
    LINK,
    ARCH,
    PORTABLE,
    NO_PORTABLE,
    TARGET,
    ROOT,
    FOR,
    INSTALL,
    KEEP_FLAGS,
    LOAD_STUB,
    PROBE,
    TIMEOUT,
    STRICT,
    VERBOSE,
    SHARE,
    AS_JSON,
    SHELL,
    HELP,
    VERSION,
    OPTION_COUNT
};

enum option_value { TAKES_NOTHING, TAKES_TEXT, TAKES_PATH, MAY_TAKE_PATH, TAKES_CHOICE };

enum option_effect {
    FOR_THIS_CALL,
    SHAPES,  /* a description, which records it */
    DEMANDS, /* the same, and a written description can be tested against it */
};

/* What an option decides. All but the first kind are passed on to the calls beneath `run`. */
enum option_topic {
    OF_THIS_CALL,
    OF_TOOLKIT,
    OF_TOOLKITS_PARTS,
    OF_LINK,
    OF_ARCHITECTURES,
    OF_MACHINES, /* that the build is for */
    OF_SYSTEM,   /* that is described */
};

struct option_row {
    const char *name;
    enum option_value takes;
    const char *placeholder;
    const char *choices[6];
    enum option_effect effect;
    enum option_topic topic;
    unsigned commands; /* a bit for each that it matters to; the others warn and pass over it */
    const char *help;
};

extern const struct command_row command_table[COMMAND_COUNT];
extern const struct option_row option_table[OPTION_COUNT];

/* "--link auto|driver|stub" */
const char *option_form(const struct option_row *row);
struct list option_choices(const struct option_row *row);

bool option_matters_to(const struct option_row *row, enum command command);
/* Their names. */
struct list commands_taking(const struct option_row *row);

/* The generator alone knows the names of the tools' commands and options, in order to say that it
 * lacks them. */
bool has_command(enum command command);
bool has_option(enum option option);
