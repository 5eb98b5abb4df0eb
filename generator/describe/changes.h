/* A written description against today's requirements and today's machine. Changes are given as a
 * list of phrases, which is empty where there are none. */
#pragma once

#include "describe/written.h"

/* A sentence on the first requirement that it does not meet, or NULL. */
const char *first_unmet(const struct request *request, const struct written_description *written);

/* Whether a choice is out of date, by the values that its files hold. */
struct list choice_changes(const struct choice *written, const struct choice *now);
/* The same test against what the written toolkit's own files say today. It takes a few calls to the
 * file system, so every reader can afford it. */
struct list toolkit_changes(const struct choice *written, double timeout);
