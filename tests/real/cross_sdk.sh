# An SDK as Yocto makes one: a sysroot with NVIDIA's files for Arm, and variables for a cross compiler.
# shellcheck disable=SC2046,SC2086 # flags are lists of words
[ "$PROCESSOR" = x86_64 ] || skip "needs an x86_64 machine to cross-compile from"
need aarch64-linux-gnu-g++ qemu-aarch64
need_tools wheels-arm wheels-13 pkg-config-0.29 pkgconf-2
real_machine
full_path
sysroot=$WORK/sdk/sysroots/aarch64-poky-linux
cuda=$sysroot/usr/local/cuda-13.0
mkdir -p "$sysroot/usr/local" "$WORK/sdk/bin"
cp -R /usr/aarch64-linux-gnu/{lib,include} "$sysroot/usr"
ln -s usr/lib "$sysroot/lib"
cp -R "$TOOLS"/wheels-arm/lib/python3.12/site-packages/nvidia/cu13 "$cuda"
ln -s "$(command -v aarch64-linux-gnu-gcc)" "$WORK/sdk/bin/aarch64-poky-linux-gcc"
export PATH=$WORK/sdk/bin:$PATH CC="aarch64-poky-linux-gcc --sysroot=$sysroot" CUDA_PATH=$cuda PKG_CONFIG_SYSROOT_DIR=$sysroot
printf '%s\n' 'set(CMAKE_SYSTEM_NAME Linux)' 'set(CMAKE_SYSTEM_PROCESSOR aarch64)' "set(CMAKE_SYSROOT $sysroot)" \
    "set(CMAKE_FIND_ROOT_PATH $sysroot)" 'set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)' \
    'set(CMAKE_FIND_ROOT_PATH_MODE_'{LIBRARY,INCLUDE,PACKAGE}' ONLY)' >toolchain.cmake
starts() { prints 'header=13000 driver=0 init=34' qemu-aarch64 -L "$sysroot" -E LD_LIBRARY_PATH="$stub" "$1"; }

# With no option, CC says what to describe. The prefix may lie outside the sysroot or inside it.
for P in "$WORK/outside" "$sysroot/opt/inside"; do
    ok tool generate --prefix "$P"
    said "as with --root $sysroot"
    stub=$(tool get rpath_link_dir --from "$P")
    for program in pkg-config "$TOOLS/pkg-config-0.29/bin/pkg-config.bin" "$TOOLS/pkgconf-2/bin/pkgconf"; do
        [ -e "$program" ] || [[ $program != *.bin ]] || program=${program%.bin}
        ask() { PKG_CONFIG_PATH=$P/lib/pkgconfig "$program" "$@" cuda-driver; }
        ok $CC "$SOURCE"/tests/consumer/*.c $(ask --cflags --libs) -H -o program
        assert test "$(grep -o '/.*/cuda[.]h' "$WORK/stderr")" -ef "$cuda/include/cuda.h"
        starts ./program
        assert test -e "$(ask --variable=library)"
    done
    consumer_builds 13.0 -DCMAKE_TOOLCHAIN_FILE="$WORK/toolchain.cmake" -DCUDADriver_DIR="$P/lib/cmake/CUDADriver"
    starts consumer/indirect
done

# The sysroot's nvcc is for Arm. One of its release that runs here takes its place.
host=$(echo "$TOOLS"/wheels-13/lib/python3*/site-packages/nvidia/cu13)
[ -e /usr/local/cuda-13.0 ] || value nvcc ''
PATH=$host/bin:$PATH
value nvcc "$host/bin/nvcc"
value nvcc_version 13.0
ok tool generate --prefix "$P"
ok "$(tool get nvcc)" -ccbin aarch64-linux-gnu-g++ $(pc --cflags) -c "$SOURCE/tests/runtime/version.cu" -o version.o
ok readelf -h version.o
said AArch64
