# run tells of a build folder that has kept a toolkit which will not do.
mock_default_toolkit 12.4
mock_script /tools/cmake :
on_path /tools
mkdir tree
keeps() { echo "CMAKE_CUDA_COMPILER:FILEPATH=$1" >tree/CMakeCache.txt; }
keeps "$M/usr/local/cuda/bin/nvcc"
ok tool run -- cmake --build tree
never_said warning

# The toolkit was used as it lies, and now needs a wheel's library.
mock_venv
mock_headers "$SITE/nvidia/cuda_runtime/include" 12.4
mock_empty_file "$SITE/nvidia/curand/include/curand.h"
for command in '--build tree' '-B tree'; do
    # shellcheck disable=SC2086 # a command line
    ok tool run -- cmake $command
    said "this environment's wheels" --fresh
done

# After clean the same folder is made again.
keeps "$(tool get cuda_home)/bin/nvcc"
ok tool clean
ok tool run -- cmake --build tree
never_said warning
keeps "$M/moved/bin/nvcc"
ok tool run -- make -C tree --version
said 'has gone' --fresh
