/* The CUDA runtime that is linked into a program or a shared library. It is recognised by one of
 * its error messages, and its major version by the names of the driver's functions that it holds.
 * From CUDA 13 on, the version is the highest in its table of those functions. Without that table,
 * the answer for a driver of CUDA 13 or later is Unknown. */
#pragma once

#include "survey/binary.h"

struct static_runtime {
    int major;         /* 0 where there is none, or one from before CUDA 11 */
    bool may_be_later; /* its number could not be read, so that is the least that it can be */
};

struct static_runtime static_runtime_of(const struct binary *binary);
