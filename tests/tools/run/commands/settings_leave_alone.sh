# What worked without run works the same with it.
mock_default_toolkit 12.4
mock_toolkit /usr/local/cuda-11.8 11.8
mock_installed_driver 550.54.15 12.4 T4
same "$(under_run CMAKE_LIBRARY_PATH)" ''

# The user's headers and the system's win, unless they lead to another cuda.h.
mock_file /usr/local/cuda/include/nccl.h toolkit
mock_file /usr/local/cuda/include/CL/cl.h
mock_file /usr/include/CL/cl.h
mock_file /opt/nccl/nccl.h users
C_INCLUDE_PATH=$M/opt/nccl ok tool run -- cc -E -P -xc - <<<'#include <nccl.h>'
said users
refute test -e "$(under_run C_INCLUDE_PATH)/CL"
C_INCLUDE_PATH=$M/usr/local/cuda-11.8/include links 12.4

# Another toolkit's headers in the system's folder do not win, and its other headers still do.
mock_headers /usr/local/include 11.8
mock_file /usr/local/include/zlib.h
mock_file /usr/local/cuda/include/zlib.h
headers=$(under_run C_INCLUDE_PATH)
assert test -e "$headers/cuda.h" -a -e "$headers/cusparse.h"
refute test -e "$headers/zlib.h"

# Likewise the user's libraries, unless they lead to another runtime.
for version in 12.4 11.8; do mock_file /usr/local/cuda-$version/lib64/libcudart.so $version; done
own=$M/usr/local/cuda-12.4/lib64
same "$(LIBRARY_PATH=$own under_run LIBRARY_PATH | cut -d: -f2)" "$own"
own=$M/usr/local/cuda-11.8/lib64
same "$(LIBRARY_PATH=$own under_run LIBRARY_PATH | cut -d: -f3)" "$own"

# A preloaded library stays as it is beside a driver that works.
same "$(LD_PRELOAD=libm.so.6 ASAN_OPTIONS=verify_asan_link_order=0 under_run LD_PRELOAD)" libm.so.6
