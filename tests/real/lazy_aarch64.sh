# --link lazy in a cross build, whose programs run under qemu.
# shellcheck disable=SC2046 # as users write it
. "$SOURCE/tests/lib/lazy.sh"
[ "$PROCESSOR" = x86_64 ] || skip "needs an x86_64 machine to cross-compile from"
need aarch64-linux-gnu-gcc qemu-aarch64 clang ld.lld
real_machine
full_path
mkdir -p toolkit/include
cp "$SOURCE/tests/mock/lazy_calls.h" toolkit/include/cuda.h
build_lazy_driver aarch64-linux-gnu-gcc driver
arm=(qemu-aarch64 -L /usr/aarch64-linux-gnu)

# With no CC, the compiler is found by its usual name.
for compiler in '' 'clang --target=aarch64-linux-gnu -mbranch-protection=standard'; do
    rm -rf "$P"
    CC=$compiler ok tool generate --prefix "$P" --link lazy --target aarch64 --toolkit toolkit
    for linker in bfd gold; do
        ok aarch64-linux-gnu-gcc -fuse-ld=$linker -pthread "$SOURCE/tests/mock/lazy_caller.c" $(pc --libs) -o caller
        is_lazy caller
        calls_arrive "$WORK/driver" "${arm[@]}" ./caller
    done
done

# CMake gives the loader the project's compiler, with its target. The shell's would make x86_64 code.
# shellcheck disable=SC2016 # CMake's variables
project cross "set(CUDADriver_OPTIONS --link lazy --toolkit $WORK/toolkit)" 'find_package(CUDADriver REQUIRED)' \
    'add_executable(caller ${C}/../mock/lazy_caller.c)' 'target_link_libraries(caller CUDADriver::CUDADriver pthread)'
CC=gcc ok configure cross -DCMAKE_MODULE_PATH="$SOURCE/cmake" -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
    -DCMAKE_C_COMPILER=clang -DCMAKE_C_COMPILER_TARGET=aarch64-linux-gnu -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld
ok readelf -p .comment cross-build/CUDADriverFiles/lib/cuda-driver/*/loader.o
said clang
ok cmake --build cross-build
is_lazy cross-build/caller
calls_arrive "$WORK/driver" "${arm[@]}" cross-build/caller
