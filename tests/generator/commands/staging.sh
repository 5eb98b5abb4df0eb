# DESTDIR stages what generate writes. Nothing is written outside it, and nothing names it.
# shellcheck disable=SC2046 # flags are lists of words
mock_toolkit "$ENV" 12.4 conda-forge
mock_conda "$ENV"
for stage in "$WORK/stage" 'relative/' "$WORK/a stage"; do
    DESTDIR=$stage ok tool generate --prefix "$P"
    said 'staged in'
    refute test -e "$P"
    same "$(ls -A "$HOME")" ''
    top=$(cd "$stage" && pwd)
    refute grep -r -e "$top" -e "${top// /%20}" "$top"
    same "$(find "$top" -lname "$top*")" ''

    cp -a "$top$P" "$P"
    ok cc "$SOURCE"/tests/consumer/*.c $(pc --cflags --libs) -o program
    built_right program 12.4
    assert test -e "$(tool get cuda_home --from "$P")/include/cuda.h"

    DESTDIR=$stage ok tool clean --prefix "$P"
    same "$(find "$top" ! -type d)" ''
    assert test -e "$P/lib/pkgconfig/cuda-driver.pc"
    rm -r "$P"
done
DESTDIR='' ok tool generate --prefix "$P"
assert test -e "$P/lib/pkgconfig/cuda-driver.pc"

DESTDIR=$M exits 1 tool generate --prefix "$P"
said 'is in DESTDIR'

# A build folder is not staged, though DESTDIR is set while CMake configures.
project copied "list(APPEND CMAKE_MODULE_PATH \"$SOURCE/cmake\")" 'find_package(CUDADriver REQUIRED)'
DESTDIR=$WORK/unused ok configure copied
refute test -e unused
