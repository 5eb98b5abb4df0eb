#include "check/findings.h"

#include "base/text.h"

const char *const level_names[LEVEL_COUNT] = {"error", "warning", "note"};

#define FINDING DEFINE_KIND
#include "check/catalogue.def"
#undef FINDING

const struct finding *new_finding(const struct finding_kind *kind, const struct fix *fix,
                                  const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    const char *message = format_arguments(pattern, arguments);
    va_end(arguments);
    return KEEP(struct finding, .kind = kind, .message = message, .fix = fix);
}

bool has_finding(struct list findings, const struct finding_kind *kind)
{
    FOR_EACH (const struct finding, finding, findings)
        if (finding->kind == kind)
            return true;
    return false;
}

bool has_code(struct list findings, const char *code)
{
    FOR_EACH (const struct finding, finding, findings)
        if (equal(finding->kind->code, code))
            return true;
    return false;
}

struct list by_level(struct list findings)
{
    struct list sorted = {0};
    for (enum level level = LEVEL_ERROR; level < LEVEL_COUNT; level++)
        FOR_EACH (const struct finding, finding, findings)
            if (finding->kind->level == level)
                list_add(&sorted, finding);
    return sorted;
}
