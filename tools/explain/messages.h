/* What tools print when they fail. Each message is a row of messages.def. */
#pragma once

#include "explain/pattern.h"

#include <stdbool.h>
#include <stddef.h>

/* What a message may show. explain/causes.def says what each means. */
enum cause_id {
    NO_CAUSE,
#define CAUSE(name, ...) CAUSE_##name,
#include "explain/causes.def"
#undef CAUSE
    CAUSE_COUNT,
    FIRST_CAUSE_OF_DRIVER = CAUSE_NO_DRIVER,
};

enum message_role {
    /* These show a cause. */
    IS_CAUSE,
    IS_WARNING, /* a cause, unless the log ends in an error that has nothing to do with it */
    IS_HINT,    /* printed on healthy machines too: it counts only beside another of its cause */
    IS_REFUSAL, /* a cause, unless the build only tried that, and went on to another error */
    IS_VAGUE,   /* a cause where there is no other */
    /* These show none. */
    IS_HARMLESS,
    IS_SUCCESS,     /* the build got past what came before */
    IS_CONSEQUENCE, /* it follows from any failure */
    IS_SOURCE_ERROR,
    IS_OTHER_ERROR, /* surely no fault of the set-up */
    IS_ANY_ERROR,   /* perhaps the consequence of a warning */
    /* These only tell of the circumstances, and so leave their line to other rows. The first line
     * of each counts. */
    SHOWS_CUDA,
    SHOWS_BUILD,
    SHOWS_ISOLATED_BUILD,
    SHOWS_ISOLATED_TORCH,
    SHOWS_NO_SEARCH,
    SHOWS_COMPILER_TEST,
    SHOWS_CMAKE,
    SHOWS_MESON,
    SHOWS_CARGO,
    SHOWS_RUST,
    SHOWS_OWN_CUDA, /* it comes from a package manager that ignores this machine's toolkits */
    SHOWS_SETTINGS, /* those of `run` or `env` */
    SHOWS_UV,
    SHOWS_UV_PROJECT,
    SHOWS_TORCH,
    SHOWS_EXTENSION,
    SHOWS_TRITON,
    SHOWS_CONTAINER,
    SHOWS_RELEASE,
    SHOWS_CMAKE_VERSION,
    /* And of these, every line. */
    SHOWS_STANDARD,
    SHOWS_ARCHITECTURE,
    SHOWS_RETRY,
    SHOWS_LOG_FILE,
    SHOWS_SOURCE,
    SHOWS_WHEEL_BUILD,
    SHOWS_FAILED_PACKAGE,
    ROLE_COUNT,
    FIRST_CIRCUMSTANCE = SHOWS_CUDA,
    FIRST_CHANGING_CIRCUMSTANCE = SHOWS_STANDARD,
};

/* What the captured name must be for the row to count. */
enum name_kind {
    ANYTHING,
    A_COMPILER_PART,
    A_CUDA_HEADER,
    A_CUDA_LIBRARY, /* as -l or a .lib names it */
    A_CUDA_SONAME,
    A_CUDA_FILE, /* by its path: a library, a header, a folder of headers or nvcc */
    A_SYMBOL_AT_LINK,
    A_SYMBOL_AT_LOAD,
    AN_ERROR_NUMBER,
    A_VERSION,
    AN_ARCHITECTURE,
    AN_ARCHITECTURE_NAME, /* as a build tool takes it */
    A_NEWER_OPTION,       /* of nvcc, or its value. It becomes the first release that has it */
    A_RELEASE,
    A_COUNT,
    A_LOG_FILE,
    A_DRIVER_FILE,
    NO_PATH,
};

struct message {
    const char *printed_by;
    const char *pattern; /* see explain/pattern.h */
    enum message_role role;
    enum cause_id cause; /* the captured name may refine this */
    enum name_kind names;
};

extern const struct message messages[];
extern const size_t message_count;

/* Whether the message stands at `at`, as for pattern_matches(), and names what it must. It shortens
 * the captured name to a plain one. It allocates nothing, since a log may repeat a message a
 * million times. */
bool message_fits(const struct message *message, const char *line, const char *at,
                  struct captures *captures, enum cause_id *cause);
