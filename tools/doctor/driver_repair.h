/* What it takes to make programs load the driver that works. */
#pragma once

#include "choose/plan.h"
#include "survey/driver.h"

/* Whether both are one file. Either may be NULL. */
bool same_library(const struct library *a, const struct library *b);
/* Whether putting the folder first on LD_LIBRARY_PATH would change more than the driver. */
bool is_general_library_folder(struct survey *survey, const char *folder);
/* Of struct named_file: what the driver opens by name, such as its PTX compiler. */
struct list driver_companions(const struct library *driver);
/* LD_PRELOAD less any libcuda; NULL where that leaves nothing. */
const char *preload_without_driver(struct survey *survey);
/* Whether programs started with this LD_LIBRARY_PATH miss a driver that would work. */
bool loading_needs_repair(struct plan *plan, const char *library_path);
/* The driver's folder, if putting it on LD_LIBRARY_PATH repairs loading and does no more. */
const char *repair_folder(struct survey *survey, const struct library *driver);
