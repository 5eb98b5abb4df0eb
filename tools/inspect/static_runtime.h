/* The CUDA runtime that is linked into a program or a shared library. */
#pragma once

#include "survey/binary.h"

struct static_runtime {
    int major;         /* 0 where there is none, or one from before CUDA 11 */
    bool may_be_later; /* its number could not be read, so that is the least that it can be */
};

struct static_runtime static_runtime_of(const struct binary *binary);
