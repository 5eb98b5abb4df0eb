/* Which of a wheel's files must load for it to be imported. */
#pragma once

#include "inspect/wheel_rules.h"

/* Whether the file loads, or for a wheel's whether it would once that is installed. */
bool is_sound(const struct file_set *set, const struct loading *loading);
/* Sets the importance of each struct loading, which are all those of the wheel. */
void weigh_parts_of_wheel(const struct file_set *set, struct list loadings);
