/* The linker puts this in the place of doctor_report(). It writes the same examination as JSON to
 * the file $MOCK_JSON, so that a test needs no second one for that. */
#include "common/json.h"
#include "doctor/text.h"

#include <stdio.h>
#include <stdlib.h>

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker names them
__typeof__(doctor_report) __real_doctor_report, __wrap_doctor_report;

const char *__wrap_doctor_report(const struct choice *choice, const struct report *report,
                                 struct style style)
{
    const char *path = getenv("MOCK_JSON");
    if (path) {
        const char *json = as_json(choice->values, choice->nodes, report, style.shell);
        FILE *file = fopen(path, "w");
        if (!file || fputs(json, file) == EOF || fclose(file) == EOF)
            abort();
    }
    return __real_doctor_report(choice, report, style);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
