need_tools cmake-3.16
use_program cmake "$TOOLS/cmake-3.16/bin/cmake"
. "$SOURCE/tests/lib/cmake_package.sh"
ok cmake -S "$SOURCE" -B self -DCMAKE_C_FLAGS_RELEASE=-O0 -DCMAKE_RULE_MESSAGES=OFF -DCUDA_DRIVER_CONFIG_TOOLS="$HAS_TOOLS"
ok cmake --build self --target cuda-driver-config
prints 12.4 self/cuda-driver-config get version --toolkit "$M/usr/local/cuda-12.4"
