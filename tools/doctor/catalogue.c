#include "doctor/catalogue.h"

#define FINDING DEFINE_KIND
#include "doctor/catalogue.def"

bool stops_driver(const struct finding_kind *kind)
{
    return kind->answer == ANSWER_NO &&
           (kind->question == QUESTION_LOAD || kind->question == QUESTION_START);
}

bool fails_builds_in_this_shell(const struct finding *finding)
{
    return finding->kind->fixed_by && finding->fix;
}
