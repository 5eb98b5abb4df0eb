/* NVML, the driver's second library, which builds link with -lnvidia-ml. */
#pragma once

#include "survey/binary.h"

#define NVML_HEADER "nvml.h"
#define NVML_LINK_NAME "libnvidia-ml.so"
#define NVML_ARCHIVE "libnvidia-ml.a"

/* NULL unless the file is NVML, or a stub of it, for the target. */
const struct binary *nvml_at(struct survey *survey, const char *path);
/* The first sound stub below these folders of a toolkit's libraries, or NULL. */
const char *nvml_stub_in(struct survey *survey, struct list library_folders);
/* What a stub must offer: the functions of the header at this path. */
struct list nvml_symbols(const char *header);
