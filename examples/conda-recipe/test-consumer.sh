#!/bin/bash
set -euo pipefail

# shellcheck disable=SC2046,SC2086 # lists of options
$CC $CFLAGS consumer/first-device.c $LDFLAGS $(pkg-config --cflags --libs devices) -o first-device

# A builder has no driver, so the program starts with a stub.
cuda-driver-config run --load-stub -- ./first-device
