/* The text files that the build embeds: see generator/sources.cmake. */
#pragma once

#include "base/text.h"

extern const char pc_template[], library_pc_template[], find_module_template[], config_template[],
    packaged_config_template[], config_version_template[], toolkit_template[],
    linker_wrapper_template[], lazy_loader_template[];
/* The definitions of cudadriver_use_toolkit() and of cudadriver_search(). */
extern const char use_toolkit_script[], search_script[];
extern const char program_version[];

/* Replaces each @name@. `values` are of struct variable. */
const char *fill_template(const char *template, struct list values);
