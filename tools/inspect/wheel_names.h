/* Whether the names of a wheel and of its modules fit the code in them. */
#pragma once

#include "inspect/file_set.h"

/* For a module that Python would not find, or could not start, under its file's name. */
void check_module_names(struct file_set *set);

/* For code that is for another processor than the wheel's name says. */
void check_platform_tag(struct file_set *set);
