#include "cli/output.h"

#include "emit/findings_text.h"
#include "emit/style.h"
#include "os/console.h"

#include <stdlib.h>

struct style style_for(const struct options *options, enum os_stream stream)
{
    int width = os_terminal_width(stream);
    bool colour =
        width && !unless_empty(os_variable("NO_COLOR")) && !equal(os_variable("TERM"), "dumb");
    struct style style = {.colour = colour,
                          .verbose = options->given[VERBOSE],
                          .shell = options->shell,
                          .width = width};
    if (options->given[SHARE]) { /* wrapping could split a name */
        style.colour = false;
        style.width = NEVER_WRAP;
    }
    return style;
}

void warn_of(const struct options *options, struct list findings)
{
    if (findings.count)
        print_message(findings_report(findings, style_for(options, OS_ERRORS)));
}

void stop_at(const struct options *options, const struct finding *refusal)
{
    warn_of(options, LIST(refusal));
    if (refusal)
        exit(EXIT_UNMET);
}
