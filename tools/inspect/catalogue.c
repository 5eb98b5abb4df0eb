#include "inspect/catalogue.h"

#define FINDING DEFINE_KIND
#include "inspect/catalogue.def"
