mock_default_toolkit 12.4
mock_toolkit /opt/other 11.8
mock_installed_driver 550.54.15 12.4 RTX3090
# A build's own headers still come first.
mock_headers /own 11.1
for flag in -I -isystem; do
    ok tool run -- cc $flag "$M/own" "$SOURCE"/tests/consumer/*.c -lcuda -o own
    built_right own 11.1
done
CPATH=$M/opt/other/include links 12.4

# With no home to write in, the build still runs.
prints ran env HOME=/dev/null cuda-driver-config run -- sh -c 'echo ran'

# The system's headers go on winning, except for a cuda.h.
mock_empty_file /usr/local/cuda-12.4/include/CL/cl.h
mock_empty_file /usr/include/CL/cl.h
mock_link /usr/local/include/cuda.h "$M/usr/local/cuda-12.4/include/cuda.h"
headers=$(under_run C_INCLUDE_PATH)
assert test -e "$headers/cuda.h"
refute test -e "$headers/CL"
