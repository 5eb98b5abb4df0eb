/* From a choice and a place to a description. */
#pragma once

#include "describe/description.h"

/* It looks at no file. */
const struct description *lay_out(const struct choice *choice, struct place place);

/* The assembled toolkit alone, relative to the prefix. */
const struct entry *assembled_toolkit(const struct toolkit_parts *parts, struct place place);

/* The folder that puts the linker's wrapper in front of a compiler; NULL where there is none. */
const char *linker_folder(const struct description *description, bool for_python_package);
/* The nvcc in cuda_home, or NULL. */
const char *home_nvcc(const struct description *description);
