# Modules, descriptions and programs of earlier releases beside today's, under whichever CMake is on PATH.
# Each stand-in holds what its original relies on, and never changes.
mock_toolkit /usr/local/cuda-12.5 12.5
mock_toolkit /usr/local/cuda-13.0 13.0
project asks 'find_package(CUDADriver ${REQUEST} REQUIRED)' \
    'if(COMMAND cudadriver_use_toolkit)' 'cudadriver_use_toolkit()' 'endif()' \
    'get_directory_property(options LINK_OPTIONS)' 'message("got ${CUDADriver_VERSION} ${CMAKE_CUDA_COMPILER} ${options}")'
asks() { configure_afresh asks "$@"; }

mkdir copy-0.2.0 copy-0.3.0
cat >copy-0.2.0/FindCUDADriver.cmake <<'END'
set(folder "${CMAKE_BINARY_DIR}/CMakeFiles/CUDADriver")
execute_process(COMMAND cuda-driver-config generate "--prefix=${folder}" "--cuda=>=${CUDADriver_FIND_VERSION}" "--toolkit=${TOOLKIT}")
find_package(CUDADriver CONFIG QUIET PATHS "${folder}" NO_DEFAULT_PATH)
find_package(CUDADriver CONFIG REQUIRED)
END
cat >copy-0.3.0/FindCUDADriver.cmake <<'END'
set(folder "${CMAKE_BINARY_DIR}/CUDADriverFiles")
execute_process(COMMAND cuda-driver-config generate "--prefix=${folder}" --portable "--cuda=>=12.0,<=12"
  "--toolkit=${TOOLKIT}" --require=headers --require=nvcc "--target=${CMAKE_SYSTEM_PROCESSOR}")
function(judge)
  set(PACKAGE_FIND_VERSION 12)
  set(PACKAGE_FIND_VERSION_COUNT 1)
  include("${folder}/lib/cmake/CUDADriver/CUDADriverConfigVersion.cmake")
  if(NOT PACKAGE_VERSION_COMPATIBLE OR NOT PACKAGE_VERSION_EXACT OR NOT EXISTS "${folder}/lib/cuda-driver/description")
    message(FATAL_ERROR "CUDA ${PACKAGE_VERSION} was passed over")
  endif()
endfunction()
judge()
include("${folder}/lib/cmake/CUDADriver/CUDADriverConfig.cmake")
END
toolkit=$M/usr/local/cuda-12.5
for copy in copy-0.2.0 copy-0.3.0; do
    ok asks -DCMAKE_MODULE_PATH="$WORK/$copy" -DREQUEST=12 -DTOOLKIT="$toolkit"
    said '(CUDA 12.5, stub)' "got 12.5 $toolkit/bin/nvcc"
done

# A description before 0.3.0 has no check of its toolkit, no linker wrapper and no command.
mkdir -p "$P/lib/cuda-driver" "$P/lib/cmake/CUDADriver"
sed "/^option --root/d; s|/srv/example|$M|g; s|/srv/prefix|$P|g; s/^processor .*/processor $(uname -m)/" \
    "$SOURCE/tests/stored/description-1" >"$P/lib/cuda-driver/description"
cat >"$P/lib/cmake/CUDADriver/CUDADriverConfigVersion.cmake" <<'END'
set(PACKAGE_VERSION 12.5)
if(NOT PACKAGE_VERSION VERSION_LESS PACKAGE_FIND_VERSION)
  set(PACKAGE_VERSION_COMPATIBLE TRUE)
endif()
END
printf 'set(CUDADriver_%s)\n' 'FOUND TRUE' 'VERSION 12.5' "LIBDIR \"$P/link\"" "TOOLKIT_ROOT \"$toolkit\"" \
    "NVCC \"$toolkit/bin/nvcc\"" 'RUNPATH /of/the/wheels' >"$P/lib/cmake/CUDADriver/CUDADriverConfig.cmake"
module=("-DCMAKE_MODULE_PATH=$SOURCE/cmake" "-DCMAKE_PREFIX_PATH=$P")
ok asks "${module[@]}"
said "got 12.5 $toolkit/bin/nvcc" -rpath=/of/the/wheels
never_said afresh
ok asks "${module[@]}" -DCUDADriver_PROGRAM=OFF
said 'got 12.5' 'too old for this command'

# A program before 0.4.0 prints no search, and the module goes on as it does without one.
mock_script /old/cuda-driver-config 'echo "there is no option $1" >&2; exit 2'
ok asks "${module[@]}" -DCUDADriver_PROGRAM="$M/old/cuda-driver-config"
said 'older than 0.4.0' 'got 12.5'

# Where there is the program, a stale description is made afresh, with its --cuda=12.
ok cmake --install "$BUILD" --prefix installed
cp "$BUILD/tests/cuda-driver-config" installed/bin
package=("-DCUDADriver_DIR=$WORK/installed/share/cmake/CUDADriver" "-DCMAKE_PREFIX_PATH=$P")
mock_toolkit /usr/local/cuda-12.5 12.8
ok asks "${module[@]}"
said stale-description 'was 12.5 and is now 12.8' 'got 12.8'
ok asks "${package[@]}"
said stale-description 'got 12.8'
ok asks "${module[@]}" -DREQUEST=13
said 'got 13.0'
if has_tools; then
    rm -rf asks-build
    ok tool run --arch 8.0 -- cmake -S asks -B asks-build "${module[@]}"
    said stale-description 'got 12.8'
fi

mock_remove /usr/local/cuda-12.5
fails asks "${module[@]}"
said stale-description 'has gone' 'CUDA 12 is required'
fails asks "${package[@]}"
said stale-description 'has gone'
