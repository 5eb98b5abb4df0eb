# Usage: wine.sh start|stop BUILD_TESTS_DIR SOURCE_DIR
# Around the tests of tests/windows: it builds the .exe and the mocks, and keeps one Wine running.
set -eu
folder=$2/windows
command -v wine >/dev/null && command -v x86_64-w64-mingw32-gcc >/dev/null || exit 0
export WINEPREFIX="$folder/wine" WINEDEBUG=-all TMPDIR=/tmp LC_ALL=C.UTF-8
if [ -d "$WINEPREFIX" ]; then
    wineserver -k || true
    wineserver -w
    rm -rf "$WINEPREFIX"
fi
[ "$1" = start ] || exit 0
env -i PATH="$PATH" cmake -S "$3" -B "$folder" -DCMAKE_TOOLCHAIN_FILE="$3/packaging/mingw.cmake" \
    -DCUDA_DRIVER_CONFIG_WERROR=ON -DBUILD_TESTING=OFF -DCMAKE_C_FLAGS_RELEASE=-O0 -DCMAKE_RULE_MESSAGES=OFF
cmake --build "$folder" -j 2
x86_64-w64-mingw32-gcc -municode "$3/tests/mock/windows/program.c" -o "$folder/program.exe"
mkdir "$WINEPREFIX"
{
    wineserver -p600
    env -i PATH="$PATH" HOME="$folder" WINEPREFIX="$WINEPREFIX" WINEDEBUG=-all TMPDIR=/tmp LC_ALL=C.UTF-8 wine wineboot
} >"$folder/wine.log" 2>&1 </dev/null
