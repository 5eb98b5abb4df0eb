# FetchContent and add_subdirectory, with no step before.
mock_toolkit /a 13.0
mock_toolkit /sw/cuda/12.4 12.4
mock_toolkit /sw/cuda/19.0 19.0
export CUDA_HOME="$M/sw/cuda/19.0"

project parent 'enable_testing()' "add_subdirectory(\"$SOURCE\" generator)" \
    'find_package(CUDADriver ${REQUEST} REQUIRED)' 'message("chose ${CUDADriver_VERSION} with \"${CMAKE_C_FLAGS}${CMAKE_BUILD_TYPE}\"")'
chooses() {
    local version="$1"
    shift
    ok configure parent -UCUDAToolkit_ROOT "$@"
    said "chose $version with \"\""
}
# A folder is compiled as one file, where two static variables of one name would silently become one.
CC_FOR_BUILD='cc -Werror=redundant-decls' chooses 12.4 -DREQUEST=12
chooses 19.0 -DREQUEST=18
chooses 12.4 '-DREQUEST=12.4;EXACT'
chooses 13.0 -DREQUEST=12 -DCUDAToolkit_ROOT="$M/a"
if cmake_is_at_least 3.19; then chooses 12.4 '-DREQUEST=12.1...<12.5' -DCUDAToolkit_ROOT="$M/sw/cuda/12.4"; fi
fails configure parent -UCUDAToolkit_ROOT -DREQUEST=20
said 'CUDA >=20.0 is required'
refute grep -rE 'add_test|file\(INSTALL' parent-build --include=CTestTestfile.cmake --include=cmake_install.cmake

# The parent gets the generator alone. .ci/generator-alone builds it with the tools, which takes long.
exits 2 parent-build/generator/cuda-driver-config env
said 'generator alone'

clone_source
consumer_builds 12.4 -DGIT_URL="file://$WORK/clone" -DREQUEST=12

# Where the program cannot be built, the package is not found, and the parent goes on.
project optional "add_subdirectory(\"$SOURCE\" generator)" 'find_package(CUDADriver)' 'message("found: ${CUDADriver_FOUND}")'
CC_FOR_BUILD=no-such-compiler ok configure optional
said 'found: 0' 'could not be built'
# The copied module then falls back.
mkdir module
cp "$SOURCE/cmake/FindCUDADriver.cmake" module
echo 'message("fell back")' >module/FindCUDAToolkit.cmake
rm bin/cuda-driver-config
CC_FOR_BUILD=no-such-compiler ok configure optional -DCMAKE_MODULE_PATH="$WORK/module"
said 'fell back'
