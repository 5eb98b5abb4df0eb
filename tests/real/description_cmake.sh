# A CMake project builds, installs and starts from a description alone, by each route.
. "$SOURCE/tests/lib/toolkits.sh"
need_tools cmake-newest cmake-3.16
newest=$TOOLS/cmake-newest/bin/cmake

# works CMAKE OPTION...
works() {
    rm -rf build installed
    builds_alone "$1" -S "$SOURCE/tests/runtime" -B build -DCMAKE_INSTALL_PREFIX="$WORK/installed" "${@:2}"
    builds_alone "$1" build
    never_said 'be mixed'
    builds_alone "$1" --build build --target install --verbose
    [[ $1 == *3.16* ]] || compiled_for sm_80
    starts_alone build/version
    starts_alone installed/bin/version
}
describe_layout wheels --arch 8.0
works "$CMAKE" -DHAND_ON=ON -DCMAKE_PREFIX_PATH="$P"
works "$newest" -DCMAKE_PROJECT_INCLUDE_BEFORE="$TOOLKIT_FILE"
# A packager asks for no run-time path in what is installed, and still runs the project's tests.
rm -rf build installed
builds_alone "$CMAKE" -S "$SOURCE/tests/runtime" -B build -DCMAKE_INSTALL_PREFIX="$WORK/installed" \
    -DCMAKE_SKIP_INSTALL_RPATH=ON -DCMAKE_BUILD_RPATH=/own/lib -C "$TOOLKIT_FILE"
builds_alone "$CMAKE" --build build --target install
starts_alone build/version
assert grep -q '^/own/lib:.*/nvidia/cu13/lib' <<<"$(runpath build/version)"
same "$(runpath installed/bin/version)" ''
# With the copied module and the program, the toolkit is assembled in the build folder.
VIRTUAL_ENV=$TOOLS/wheels-13 works "$CMAKE" -DHAND_ON=ON -DCMAKE_MODULE_PATH="$SOURCE/cmake" \
    -DCUDADriver_PROGRAM="$BUILD/cuda-driver-config" -DCUDADriver_OPTIONS=--arch=8.0
describe_layout conda --arch 8.0
works "$newest" -DHAND_ON=ON -DCMAKE_PREFIX_PATH="$P"
works "$TOOLS/cmake-3.16/bin/cmake" -C "$TOOLKIT_FILE"
describe_layout installer --arch 8.0
works "$CMAKE" -C "$TOOLKIT_FILE"
