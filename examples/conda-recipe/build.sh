#!/bin/bash
set -euo pipefail

# find_package(CUDADriver) finds the description in the host environment.
# shellcheck disable=SC2086 # a list of options
cmake -S . -B build -G Ninja $CMAKE_ARGS
cmake --build build --target install
