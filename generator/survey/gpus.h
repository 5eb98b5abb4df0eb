/* The GPUs that files show: on the PCI bus, or in a Jetson's device tree. */
#pragma once

#include "formats/node.h"
#include "survey/survey.h"

/* Of struct gpu. */
struct list survey_gpus(struct survey *survey);
