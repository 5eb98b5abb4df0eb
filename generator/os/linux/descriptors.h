#pragma once

#include "base/memory.h"

/* Writes everything, or returns false with errno set. */
bool write_all(int descriptor, struct bytes bytes);
