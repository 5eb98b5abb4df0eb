/* The rows of the catalogue of findings, and of explain's tables. With an argument, it lists them.
 */
#include "check/findings.h"
#include "explain/cause.h"
#include "explain/pattern.h"

#include "../../../lib/rows.h"

static const struct finding_kind catalogue[] = {
#define FINDING(name, ...) {__VA_ARGS__},
#include "check/catalogue.def"
#include "doctor/catalogue.def"
#include "inspect/catalogue.def"
#undef FINDING
};

/* No error may leave every verdict at Yes, and each verdict that a finding changes has its words.
 */
static void catalogue_rows(void)
{
    FOR_ROWS (const struct finding_kind, kind, catalogue) {
        bool has_verdict = kind->question != QUESTION_NONE;
        expect(has_verdict == (kind->words != NULL) &&
                   (kind->level != LEVEL_ERROR || equal(kind->code, F_REQUIREMENT_UNMET->code) ||
                    (has_verdict && kind->answer == ANSWER_NO)),
               __func__, kind - catalogue);
    }
}

static void print_anchors(void)
{
    for (size_t row = 0; row < message_count; row++) {
        const char *start;
        size_t length = pattern_anchor(messages[row].pattern, &start);
        printf("%.*s\n", (int)length, start);
    }
}

static void cause_rows(void)
{
    for (enum cause_id id = NO_CAUSE + 1; id < CAUSE_COUNT; id++)
        expect(cause_kinds[id].code && cause_kinds[id].usually, __func__, id);
    for (size_t row = 0; row < message_count; row++) {
        const char *start;
        expect(pattern_anchor(messages[row].pattern, &start) >= 4, __func__, (long)row);
    }
}

int main(int count, char **arguments)
{
    if (count > 1 && equal(arguments[1], "codes")) {
        FOR_ROWS (const struct finding_kind, kind, catalogue)
            printf("%s:%s\n", kind->code, level_names[kind->level]);
        return 0;
    }
    if (count > 1 && equal(arguments[1], "causes")) {
        for (enum cause_id id = NO_CAUSE + 1; id < CAUSE_COUNT; id++)
            puts(cause_kinds[id].code);
        return 0;
    }
    if (count > 1 && equal(arguments[1], "anchors")) {
        print_anchors();
        return 0;
    }
    cause_rows();
    catalogue_rows();
    printf("%d failed\n", failures);
    return 0;
}
