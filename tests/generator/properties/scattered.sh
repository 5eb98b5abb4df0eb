# A toolkit's parts, scattered over folders and named as real set-ups name them, with and without a
# sysroot. Each header has a mark, and so does the stub, so the outcome shows which files were taken.
# shellcheck disable=SC2046,SC2086 # flags are lists of words
need readlink
SEED=37
cat >uses.c <<'END'
#include <cuda.h>
#include <crt/host_config.h>
#include <cublas_v2.h>
#include <nv/target>
#define TEXT(words) #words
#define VALUE(macro) TEXT(macro)
const char taken[] = "header=" VALUE(CUDA_VERSION) " " CRT " " CUBLAS " " CCCL;
int start(void) { return cuInit(0); }
END
project uses 'find_package(CUDADriver REQUIRED)' "add_library(uses SHARED \"$WORK/uses.c\")" \
    'target_link_libraries(uses PRIVATE CUDADriver::CUDADriver)' 'target_link_options(uses PRIVATE -nostdlib LINKER:--trace)'

# Sets FOLDER to one of five, and adds it to FOLDERS. So parts may share one, as joined packages do.
place() {
    pick a b c d e
    FOLDER=/store/$round-$PICK
    [[ " ${FOLDERS[*]-} " == *" $M$FOLDER "* ]] || if ((SEED / 7 % 2)); then FOLDERS+=("$M$FOLDER"); else FOLDERS=("$M$FOLDER" ${FOLDERS[@]+"${FOLDERS[@]}"}); fi
}

scatter() {
    FOLDERS=()
    place && cudart=$FOLDER && mock_headers "$FOLDER/include" 12.9 && mock_remove "$FOLDER/include/cublas_v2.h"
    place && stubs=$FOLDER && mock_stub "$FOLDER/lib/stubs/libcuda.so"
    place && nvcc=$FOLDER && mock_nvcc "$FOLDER" 12.9 && mock_file "$FOLDER/include/crt/host_config.h" "#define CRT \"crt-$round\""
    place && mock_file "$FOLDER/include/cublas_v2.h" "#define CUBLAS \"cublas-$round\""
    place && mock_file "$FOLDER/include/nv/target" "#define CCCL \"cccl-$round\""
}

joined() {
    local IFS=$1
    echo "${FOLDERS[*]}"
}

name_them() {
    unset CUDAToolkit_ROOT CMAKE_PREFIX_PATH NIXPKGS_CMAKE_PREFIX_PATH CUDA_PATH
    named=()
    case $1 in
    0) export CUDAToolkit_ROOT && CUDAToolkit_ROOT=$(joined ';') ;;
    1) export CUDAToolkit_ROOT && CUDAToolkit_ROOT=$(joined :) ;;
    2) export CMAKE_PREFIX_PATH && CMAKE_PREFIX_PATH=$M/store/zlib:$(joined :) ;;
    3) export NIXPKGS_CMAKE_PREFIX_PATH CUDA_PATH=$M$cudart && NIXPKGS_CMAKE_PREFIX_PATH=$(joined :) ;;
    4) named=("--toolkit=$(joined :)") ;;
    esac
}

# took_the_parts FILE: after a link with --trace.
took_the_parts() {
    assert test "$(grep -o '/[^ ()]*/libcuda[.]so' "$WORK/stdout" | tail -n 1)" -ef "$M$stubs/lib/stubs/libcuda.so"
    assert grep -q "header=12090 crt-$round cublas-$round cccl-$round" "$1"
    built_right "$1" 12.9
}

# A whole toolkit lies in the usual place, and another package on CMake's path.
mock_default_toolkit 11.8
mock_file /store/zlib/include/zlib.h
for round in $(seq 0 9); do
    scatter
    name_them $((round % 5))
    prefix=$WORK/prefix-$round sysroot=
    if ((round % 2)); then
        sysroot=$M
        named+=(--root "$M")
        pick "$prefix" "$M/opt/prefix-$round" && prefix=$PICK
    fi
    ok tool generate --prefix "$prefix" ${named[@]+"${named[@]}"}
    # The description serves a shell that names none of them.
    name_them none
    prints "$M$nvcc/bin/nvcc" readlink -f "$(tool get nvcc --from "$prefix")"
    assert test ! -e "$(tool get cuda_home --from "$prefix")/include/zlib.h"

    ok cc ${sysroot:+--sysroot=$sysroot} -shared -fPIC -nostdlib uses.c -Wl,--trace -o by-pc.so \
        $(P=$prefix PKG_CONFIG_SYSROOT_DIR=$sysroot pc --cflags --libs)
    took_the_parts by-pc.so

    # The first round has no sysroot, so CMake has tested the compiler with a C library.
    ok configure_afresh uses "-DCUDADriver_DIR=$prefix/lib/cmake/CUDADriver" -DCMAKE_SYSROOT="$sysroot"
    ok cmake --build uses-build
    took_the_parts uses-build/libuses.so
done
