# --link lazy in a CMake project, and in somebody's Makefile under `run`. The machine has a driver
# and a stub, and neither may be linked.
. "$SOURCE/tests/lib/lazy.sh"
hide_host_driver
mock_default_toolkit 12.4
mock_installed_driver 550.54.15 12.4 T4
stubs=$M/usr/local/cuda/lib64/stubs
starts_anywhere() {
    prints 'header=12040 driver=12040 init=0' with_path /nowhere "$1"
    mv "$M$LIB" "$WORK/away"
    prints 'header=12040 driver=0 init=34' with_path /nowhere "$1"
    mv "$WORK/away" "$M$LIB"
}

# shellcheck disable=SC2016 # CMake's variables
project lazy 'set(CUDADriver_OPTIONS --link lazy)' 'find_package(CUDADriver REQUIRED)' \
    'message("kind=${CUDADriver_LINK_KIND} stub=${CUDADriver_IS_STUB}")' \
    'add_executable(direct ${C}/main.c ${C}/report.c)' 'target_link_libraries(direct CUDADriver::CUDADriver)' \
    'add_library(report SHARED ${C}/report.c)' 'target_link_libraries(report PRIVATE CUDADriver::CUDADriver)' \
    'add_executable(indirect ${C}/main.c)' 'target_link_libraries(indirect report)'
# The loader is compiled by the project's compiler, which is here the only one, and not on PATH.
mkdir 'my tools'
mv bin/cc bin/gcc 'my tools'
ok configure lazy -DCMAKE_MODULE_PATH="$SOURCE/cmake" -DCMAKE_C_COMPILER="$WORK/my tools/cc" -DCMAKE_C_COMPILER_ARG1=-g
said 'kind=lazy stub=FALSE'
ok cmake --build lazy-build
mv 'my tools'/* bin
for file in direct libreport.so; do is_lazy lazy-build/$file; done
for file in direct indirect; do starts_anywhere lazy-build/$file; done

# CMake finds a written description before the program. The options hold then too, with its other choices.
mock_toolkit /opt/older 12.1
ok tool generate --prefix written --toolkit "$M/opt/older" --arch 6.1
# shellcheck disable=SC2016 # CMake's variables
project over 'find_package(CUDADriver 12 REQUIRED)' \
    'message("got ${CUDADriver_LINK_KIND} ${CUDADriver_VERSION} ${CUDADriver_ARCHITECTURES}")' \
    'add_executable(direct ${C}/main.c ${C}/report.c)' 'target_link_libraries(direct CUDADriver::CUDADriver)'
over() { configure_afresh over -DCMAKE_PREFIX_PATH="$WORK/written" "$@"; }
ok over '-DCUDADriver_OPTIONS=--link;lazy'
said 'got lazy 12.1 61-real'
ok cmake --build over-build
is_lazy over-build/direct
fails over -DCUDADriver_OPTIONS=--cuda=13
said 'CUDADriver_OPTIONS cannot be followed'
ok over -DCUDADriver_OPTIONS=--link=lazy -DCUDADriver_PROGRAM=OFF
said 'CUDADriver_OPTIONS has no effect' 'got driver 12.1'

has_tools || return 0
cp "$SOURCE"/tests/consumer/*.c .
# shellcheck disable=SC2016 # make's variables
printf '%s\n' 'program: main.o report.o' '	$(CC) $(BEFORE) $^ $(AFTER) -o $@' >Makefile
for row in '|-lcuda' '-Wl,--as-needed -lcuda|' '-lcuda|-lcuda' "-L$stubs|-lcuda" "-fuse-ld=gold -L$stubs -lcuda|-lcuda" \
    "-fuse-ld=lld -L$stubs -lcuda|-lcuda" "|$stubs/libcuda.so" "|$M$LIB/libcuda.so.550.54.15" "-L$M$LIB|-l:libcuda.so.1"; do
    [[ ! $row =~ -fuse-ld=([a-z]+) ]] || need "ld.${BASH_REMATCH[1]}"
    rm -f program
    ok tool run --link lazy -- make BEFORE="${row%|*}" AFTER="${row#*|}"
    is_lazy program
    starts_anywhere ./program
done

# A build may make a library of the driver's name.
mkdir own
ok tool run --link lazy -- cc -shared -fPIC "$SOURCE/tests/mock/stub.c" -Wl,-soname,libcuda.so.1 -o own/libcuda.so.1
ok readelf -d own/libcuda.so.1
said 'soname: [libcuda.so.1]'
