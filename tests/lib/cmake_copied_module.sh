# With the program there, the copied module passes on the whole request, and any refusal.
for version in 11.8 12.6 12.10; do mock_toolkit /usr/local/cuda-$version $version; done
mock_default_toolkit 13.0
project asks "list(APPEND CMAKE_MODULE_PATH \"$SOURCE/cmake\")" 'find_package(CUDADriver ${REQUEST})' \
    'message("found=${CUDADriver_FOUND} version=${CUDADriver_VERSION}")'
asks() { configure_afresh asks "$@"; }
ok asks -DCMAKE_REQUIRE_FIND_PACKAGE_CUDADriver=ON
said 'found=TRUE version=13.0'
ok asks -DREQUEST=12
said version=12.10
if cmake_is_at_least 3.19; then
    ok asks '-DREQUEST=12...<13'
    said version=12.10
fi
ok asks '-DCUDADriver_OPTIONS=--arch=6.1;--cuda=13'
said found=FALSE '--arch asks for 61' Fix:
fails asks -DCUDADriver_OPTIONS=--require=gpu -DREQUEST=REQUIRED
said 'An NVIDIA GPU is required' Fix:
ok asks -DCUDADriver_OPTIONS=--require=gpu -DREQUEST=QUIET
same "$(cat "$WORK/stderr")" 'found=FALSE version='

# A written description that does not fit is no reason to fall back either.
ok tool generate --prefix "$P" --cuda 11
ok asks -DCMAKE_PREFIX_PATH="$P" -DREQUEST=12 -DCUDADriver_PROGRAM=OFF
said found=FALSE 'is of CUDA 11.8'

# With descriptions alone, the first that fits serves, and then serves the whole project.
ok tool generate --prefix "$WORK/twelve" --cuda 12.6
alone=(-DCUDADriver_PROGRAM=OFF -DCMAKE_DISABLE_FIND_PACKAGE_CUDAToolkit=ON)
ok asks "${alone[@]}" -DCMAKE_PREFIX_PATH="$P;$WORK/twelve" -DREQUEST=12
said 'found=TRUE version=12.6' '(CUDA 12.6, stub)'
ok asks "${alone[@]}" -DCMAKE_PREFIX_PATH="$P" '-DREQUEST=COMPONENTS;gpu'
said found=FALSE 'An NVIDIA GPU is required' Fix:
project twice "list(APPEND CMAKE_MODULE_PATH \"$SOURCE/cmake\")" 'find_package(CUDADriver REQUIRED)' \
    'find_package(CUDADriver 12)' 'message("found=${CUDADriver_FOUND}")'
for program in OFF "$WORK/bin/cuda-driver-config"; do
    ok configure_afresh twice -DCMAKE_PREFIX_PATH="$P;$WORK/twelve" -DCUDADriver_PROGRAM="$program"
    said found=FALSE 'is of CUDA 11.8'

    # The active environment's description is of this machine, and so not for a build for another.
    VIRTUAL_ENV=$P ok asks -DCUDADriver_PROGRAM="$program"
    said version=11.8
    ok configure asks
    said version=11.8
    VIRTUAL_ENV=$P ok asks "${alone[@]}" -DCUDADriver_PROGRAM="$program" -DCMAKE_SYSTEM_NAME=Linux
    never_said 11.8
    VIRTUAL_ENV=$P CONDA_BUILD=1 ok asks "${alone[@]}" -DCUDADriver_PROGRAM="$program"
    never_said version=11.8
    ok asks -DCUDADriver_PROGRAM="$program" -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_PREFIX_PATH="$P"
    said version=11.8
done

# Where the program finds no toolkit, CMake's own search may. That also serves without FindCUDAToolkit.
new_machine bare
mock_headers /odd/include 12.8
mock_stub /odd/lib/stubs/libcuda.so
project falls_back "list(APPEND CMAKE_MODULE_PATH \"$SOURCE/cmake\")" 'find_package(CUDADriver 12 REQUIRED)' \
    'add_executable(program ${C}/main.c ${C}/report.c)' 'target_link_libraries(program CUDADriver::CUDADriver)'
only_there=(-DCMAKE_DISABLE_FIND_PACKAGE_CUDAToolkit=ON -DCMAKE_FIND_ROOT_PATH="$M" '-DCMAKE_FIND_ROOT_PATH_MODE_'{INCLUDE,LIBRARY}'=ONLY')
fails configure_afresh falls_back "${only_there[@]}"
said 'Could NOT find CUDADriver' 'nothing that serves' Fix:
for driver in absent present; do
    [ $driver = absent ] || mock_driver /usr/lib64-nvidia 570.124.06 12.8
    ok configure_afresh falls_back "${only_there[@]}" -DCMAKE_INCLUDE_PATH=/odd/include
    ok cmake --build falls_back-build
    built_right falls_back-build/program 12.8
done
