/* The linker puts these in the place of the functions that word a report. They write the same
 * results as JSON to the file $MOCK_JSON, so that a test needs no second run for that. */
#include "common/json.h"
#include "doctor/text.h"
#include "explain/text.h"
#include "inspect/text.h"

#include <stdio.h>
#include <stdlib.h>

static void keep_json(const char *json)
{
    const char *path = getenv("MOCK_JSON");
    if (!path)
        return;
    FILE *file = fopen(path, "w");
    if (!file || fputs(json, file) == EOF || fclose(file) == EOF)
        abort();
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker names them
__typeof__(doctor_report) __real_doctor_report, __wrap_doctor_report;
__typeof__(inspection_report) __real_inspection_report, __wrap_inspection_report;
__typeof__(explanation_report) __real_explanation_report, __wrap_explanation_report;

const char *__wrap_doctor_report(const struct choice *choice, const struct report *report,
                                 struct style style)
{
    keep_json(as_json(choice->values, choice->nodes, report, style.shell));
    return __real_doctor_report(choice, report, style);
}

const char *__wrap_inspection_report(const struct inspection *inspection, struct style style)
{
    keep_json(inspection_as_json(inspection, style.shell));
    return __real_inspection_report(inspection, style);
}

const char *__wrap_explanation_report(const struct explanation *explanation, struct style style)
{
    keep_json(explanation_as_json(explanation, style.shell));
    return __real_explanation_report(explanation, style);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
