#include "cli/option_table.h"

#include "base/text.h"
#include "check/tools.h"

const struct command_row command_table[COMMAND_COUNT] = {
    [GENERATE] = {"generate", "", 0, "write cuda-driver.pc and FindCUDADriver.cmake",
                  "generate --prefix ~/.local"},
    [GET] = {"get", "KEY", 1, "print one value of the description", "get architectures"},
    [SNAPSHOT] = {"snapshot", "", 0, "print this machine's driver and GPUs in one line, for --for",
                  "snapshot > nodes.txt"},
    [CLEAN] = {"clean", "", 0, "remove what generate wrote under --prefix, or else empty the cache",
               "clean --prefix ~/.local"},
    [RUN] = {"run", "-- COMMAND", 0, "run a build with the variables that lead it to CUDA",
             "run --install -- pip install --no-build-isolation ."},
    [ENV] = {"env", "", 0, "print those variables, for your shell to evaluate", "env --cuda 12"},
    [DOCTOR] = {"doctor", "", 0, "say whether CUDA builds and runs here, and what to do if not",
                "doctor --verbose",
                "If a build has failed, also under run, give its output to explain:\n  make 2>&1 | "
                "cuda-driver-config explain"},
    [CHECK] = {"check", "", 0, "print errors and warnings, a line each, for scripts and CI",
               "check --require nvcc --strict"},
    [JSON] = {"json", "", 0, "print all values and findings, and all that was seen",
              "json --probe always"},
    [INSPECT] = {"inspect", "[PATH...]", SIZE_MAX,
                 "say whether a program, library, wheel or Python environment will load and run",
                 "inspect dist/*.whl --for nodes.txt"},
    [EXPLAIN] =
        {"explain", "[FILE...]", SIZE_MAX,
         "say why a build or a program failed, from its output in these files or on standard input",
         "explain build.log"},
};

enum {
    JUDGING = 1 << DOCTOR | 1 << CHECK,
    WRITING = 1 << GENERATE | 1 << RUN | 1 << ENV,
    CHOOSING = JUDGING | WRITING | 1 << GET | 1 << JSON | 1 << EXPLAIN,
    LOOKING = CHOOSING | 1 << SNAPSHOT | 1 << INSPECT,
};

/* Names are matched whole, as an abbreviation could stop working when an option is added. */
const struct option_row option_table[OPTION_COUNT] = {
    [PREFIX] = {"--prefix", .takes = TAKES_PATH, .placeholder = "DIR",
                .commands = WRITING | 1 << CLEAN, .help = "the folder to write under"},
    [FROM] = {"--from", .takes = TAKES_PATH, .placeholder = "PREFIX", .topic = OF_SYSTEM,
              .commands = CHOOSING | 1 << INSPECT, .help = "answer from what generate wrote there"},
    [AFRESH] = {"--afresh", .commands = 1 << GENERATE,
                .help = "with --from, choose anew with the options that it was written with"},
    [TOOLKIT] = {"--toolkit", .takes = TAKES_PATH, .placeholder = "DIR", .effect = SHAPES,
                 .topic = OF_TOOLKIT, .commands = CHOOSING, .help = "use this toolkit or none"},
    [CUDA] = {"--cuda", .takes = TAKES_TEXT, .placeholder = "SPEC", .effect = DEMANDS,
              .topic = OF_TOOLKIT, .commands = CHOOSING,
              .help = "require a version: 12, 12.4, cu126, '>=11.8,<13'"},
    [MATCH_TORCH] =
        {"--match-torch", .takes = MAY_TAKE_PATH, .placeholder = "PREFIX", .effect = SHAPES,
         .topic = OF_TOOLKIT, .commands = CHOOSING | 1 << INSPECT,
         .help = "require the CUDA version of PyTorch, in the active environment or in this one"},
    [REQUIRE_HEADER] = {"--require-header", .takes = TAKES_TEXT, .placeholder = "NAME",
                        .effect = DEMANDS, .topic = OF_TOOLKITS_PARTS, .commands = CHOOSING,
                        .help = "require a header; may be repeated"},
    [REQUIRE] =
        {"--require", .takes = TAKES_TEXT, .placeholder = "LIST",
         .choices = {"headers", "nvcc", "installed-driver", "gpu"}, .effect = DEMANDS,
         .topic = OF_TOOLKITS_PARTS, .commands = CHOOSING,
         .help =
             "require any of headers, nvcc, installed-driver, gpu, and libraries such as nvrtc"},
    [LINK] =
        {"--link", .takes = TAKES_CHOICE, .choices = {"auto", "driver", "stub", "lazy"},
         .effect = SHAPES, .topic = OF_LINK, .commands = CHOOSING,
         .help = "what -lcuda is to find; with lazy, programs also start where there is no driver"},
    [ARCH] =
        {"--arch", .takes = TAKES_TEXT, .placeholder = "LIST",
         .effect = SHAPES, .topic = OF_ARCHITECTURES, .commands = CHOOSING | 1 << INSPECT,
         .help = "the GPUs to build for, such as 8.6,9.0, whatever GPUs are here; may be repeated"},
    [PORTABLE] = {"--portable", .effect = SHAPES, .topic = OF_MACHINES,
                  .commands = CHOOSING | 1 << INSPECT,
                  .help = "build for other machines: use nothing of this one's driver or GPUs"},
    [NO_PORTABLE] = {"--no-portable", .effect = SHAPES, .topic = OF_MACHINES,
                     .commands = CHOOSING | 1 << INSPECT, .help = "use them even in a conda build"},
    [TARGET] = {"--target", .takes = TAKES_TEXT, .placeholder = "ARCH",
                .choices = {"x86_64", "aarch64", "ppc64le"}, .effect = SHAPES, .topic = OF_SYSTEM,
                .commands = LOOKING,
                .help = "the processor to build for: x86_64, aarch64, ppc64le or a triple"},
    [ROOT] = {"--root", .takes = TAKES_PATH, .placeholder = "DIR", .effect = SHAPES,
              .topic = OF_SYSTEM, .commands = LOOKING,
              .help = "describe a sysroot or an unpacked image"},
    [FOR] =
        {"--for", .takes = TAKES_PATH, .placeholder = "FILE", .effect = SHAPES,
         .topic = OF_MACHINES, .commands = CHOOSING | 1 << INSPECT,
         .help =
             "go by the machines whose snapshots are in it; may be repeated; - is standard input"},
    [INSTALL] = {"--install", .commands = 1 << RUN | 1 << GENERATE,
                 .help = "first install what is lacking of CUDA, with your pip, uv or conda"},
    [KEEP_FLAGS] = {"--keep-flags", .commands = 1 << RUN,
                    .help = "leave the -std and the architectures of a PyTorch extension as the "
                            "project gives them"},
    [LOAD_STUB] = {"--load-stub", .commands = 1 << RUN,
                   .help = "where no driver loads, let programs start with a stub, as for tests"},
    [PROBE] = {"--probe", .takes = TAKES_CHOICE, .choices = {"auto", "always", "never"},
               .effect = DEMANDS, .commands = LOOKING,
               .help = "whether to try the driver and nvcc, in child processes"},
    [TIMEOUT] = {"--timeout", .takes = TAKES_TEXT, .placeholder = "SECONDS", .commands = LOOKING,
                 .help = "for each child process (default: 10; a trial: 60)"},
    [STRICT] = {"--strict", .commands = JUDGING | 1 << INSPECT, .help = "exit 1 for a warning too"},
    [VERBOSE] = {"--verbose", .commands = 1 << GENERATE | 1 << DOCTOR | 1 << INSPECT,
                 .help = "list every node, and for the tools all that was looked at"},
    [SHARE] = {"--share", .commands = JUDGING | 1 << JSON | 1 << INSPECT | 1 << EXPLAIN,
               .help = "leave out your names, for a bug report; doctor prints its verbose report "
                       "as Markdown"},
    [AS_JSON] = {"--json", .commands = JUDGING | 1 << JSON | 1 << INSPECT | 1 << EXPLAIN,
                 .help = "print JSON"},
    [SHELL] = {"--shell", .takes = TAKES_CHOICE,
               .choices = {"sh", "fish", "powershell", "cmd", "github"},
               .commands = CHOOSING | 1 << INSPECT,
               .help = "the shell that settings and fixes are written for"},
    [HELP] = {"--help", .help = "print this; after a command, its own help"},
    [VERSION] = {"--version", .help = "print this program's version"},
};

struct list option_choices(const struct option_row *row)
{
    return list_of((const void *const *)row->choices, COUNT(row->choices));
}

bool option_matters_to(const struct option_row *row, enum command command)
{
    return row->commands & 1U << command;
}

struct list commands_taking(const struct option_row *row)
{
    struct list names = {0};
    for (enum command command = 0; command < COMMAND_COUNT; command++)
        if (option_matters_to(row, command))
            list_add(&names, command_table[command].name);
    return names;
}

const char *option_form(const struct option_row *row)
{
    if (row->takes == TAKES_NOTHING)
        return row->name;
    if (row->takes == MAY_TAKE_PATH)
        return format("%s[=%s]", row->name, row->placeholder);
    return format("%s %s", row->name, or_else(row->placeholder, join(option_choices(row), "|")));
}

enum { OF_GENERATOR = 1 << GENERATE | 1 << GET | 1 << SNAPSHOT | 1 << CLEAN };

bool has_command(enum command command)
{
    return tool_hooks || OF_GENERATOR & 1U << command;
}

bool has_option(enum option option)
{
    unsigned commands = option_table[option].commands;
    return tool_hooks || !commands || (commands & OF_GENERATOR && option != INSTALL);
}
