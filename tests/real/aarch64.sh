# Cross-compiling with Debian's compiler, and running the result and the program under qemu.
# shellcheck disable=SC2046 # flags are lists of words
[ "$PROCESSOR" = x86_64 ] || skip "needs an x86_64 machine to cross-compile from"
need aarch64-linux-gnu-gcc qemu-aarch64
real_toolkit 12.9
full_path
arm() { qemu-aarch64 -L /usr/aarch64-linux-gnu "$@"; }
mkdir -p "$M/usr/local/cuda/targets/sbsa-linux" "$M/usr/lib/aarch64-linux-gnu"
cp -R "$CUDA_HOME/targets/x86_64-linux/include" "$M/usr/local/cuda/targets/sbsa-linux/"
driver=$M/usr/lib/aarch64-linux-gnu/libcuda.so.550.54.15
ok aarch64-linux-gnu-gcc -shared -fPIC -Wl,-soname,libcuda.so.1 "$SOURCE/tests/mock/driver.c" -o "$driver"
printf '%-63s\n' '550.54.15 12040 plain' >>"$driver"
mock_link /usr/lib/aarch64-linux-gnu/libcuda.so.1 libcuda.so.550.54.15
runs() { prints 'header=12090 driver=12040 init=100' arm -E LD_LIBRARY_PATH="${driver%/*}" "$1"; }

for row in "driver|--root $M" "generated-stub|--toolkit $M/usr/local/cuda"; do
    options --target aarch64 "${row#*|}"
    value link_kind "${row%|*}"
    ok tool generate --prefix "$P"
    ok aarch64-linux-gnu-gcc "$SOURCE"/tests/consumer/*.c $(pc --cflags --libs) -o program
    runs ./program
done
prints 'header=12090 driver=0 init=34' arm -E LD_LIBRARY_PATH="$(pc --variable=rpath_link_dir)" ./program

# As a subproject, the generator is built for this machine and describes the toolchain's sysroot.
cross='-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc'
# shellcheck disable=SC2086
consumer_builds 12.9 $cross -DCMAKE_SYSROOT="$M" -DSUBPROJECT="$SOURCE"
runs consumer/indirect

# The program itself, built for aarch64, asks an aarch64 driver about a card that no table knows.
# shellcheck disable=SC2086
ok cmake -S "$SOURCE" -B arm $cross -DCMAKE_C_FLAGS_RELEASE=-O0 -DCMAKE_RULE_MESSAGES=OFF -DCUDA_DRIVER_CONFIG_WERROR=ON
ok cmake --build arm --target on-mock-machine
unset CUDA_HOME
export MOCK_MACHINE="$M"
mock_kernel 550.54.15 FUTURE
prints 19.0 arm arm/tests/cuda-driver-config get compute_capabilities
ok arm arm/tests/cuda-driver-config generate --prefix "$P"
ok aarch64-linux-gnu-gcc "$SOURCE"/tests/consumer/*.c $(pc --cflags --libs) -o program
unset MOCK_MACHINE
runs ./program

# It also describes NVIDIA's own wheels for Arm, whose runtime and nvcc then start under qemu.
need_tools wheels-arm
wheels=$TOOLS/wheels-arm/lib/python3.12/site-packages/nvidia/cu13
new_machine arm-wheels
VIRTUAL_ENV=$TOOLS/wheels-arm ok arm arm/tests/cuda-driver-config generate --prefix "$P"
unset MOCK_MACHINE
same "$(pc --variable=link_kind) $(pc --variable=includedir)" "generated-stub $wheels/include"
home=$(pc --variable=cuda_home)
assert test -d "$home/targets/sbsa-linux"
ok arm "$(pc --variable=nvcc)" --version
said 'release 13.0'
ok aarch64-linux-gnu-gcc "$SOURCE"/tests/consumer/*.c $(pc --cflags --libs) -o program
prints 'header=13000 driver=12040 init=100' arm -E LD_LIBRARY_PATH="${driver%/*}" ./program
printf '%s\n' '#include <cuda_runtime_api.h>' 'int main(void) { int v = 0; cudaRuntimeGetVersion(&v); return v != 13000; }' >runtime.c
ok aarch64-linux-gnu-gcc runtime.c $(pc --cflags) -L"$home/lib64" -lcudart -Wl,-rpath,"$(pc --variable=runpath)" -o runtime
ok arm ./runtime
