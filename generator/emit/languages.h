/* The description in the languages of builds. Each has its own file, and its own escaper. */
#pragma once

#include "describe/description.h"
#include "describe/report.h"

const char *as_pc_file(const struct description *description, const char *prefix);
/* Of struct entry: the .pc files under NVIDIA's names, for the driver and each other library. */
struct list library_pc_files(const struct description *description, const char *prefix);
const char *as_find_module(const struct description *description, const struct report *report,
                           const char *prefix);

/* A native file for `meson setup --native-file`. */
const char *as_meson_file(const struct description *description, const char *prefix);

/* Settings with which clangd reads .cu files. It looks in `spare_headers` last, unless that is
 * NULL. */
const char *as_clangd_file(const struct description *description, const char *spare_headers);
