# The CMake files check their toolkit at each configure, under whichever CMake is on PATH.
mock_venv
wheels=$SITE/nvidia/cu13
mock_toolkit "$wheels" 13.0 flat
ok tool generate --prefix "$P" --arch 8.6
mv bin/cuda-driver-config .
toolkit_file=-DCMAKE_PROJECT_INCLUDE_BEFORE=$P/lib/cmake/CUDADriver/CUDADriverToolkit.cmake
project reader 'find_package(CUDADriver ${REQUEST} REQUIRED)' 'message("got ${CUDADriver_VERSION} ${CUDADriver_ARCHITECTURES}")'
project plain 'message("got ${CMAKE_CUDA_COMPILER}")'
ok configure reader -DCMAKE_PREFIX_PATH="$P"
said 'got 13.0'
ok configure plain "$toolkit_file"

echo '# a later patch of the same release' >>"$M$wheels/bin/nvcc"
ok configure reader
mock_nvcc "$wheels" 13.10
fails configure reader
said stale-description 'no longer 13.0'

mock_toolkit "$wheels" 13.5 flat
for route in "-DCMAKE_PREFIX_PATH=$P" "-DCMAKE_MODULE_PATH=$P/lib/cmake/CUDADriver" "-DCMAKE_MODULE_PATH=$SOURCE/cmake"; do
    for request in '' 13.5 '13.0;EXACT'; do
        fails configure_afresh reader "$route" -DCUDADriver_ROOT="$P" -DREQUEST="$request"
        said stale-description 'was 13.0 and is now 13.5' --arch=8.6
    done
    # With the program, the machine is described afresh, with the options that were written.
    ok configure_afresh reader "$route" -DCUDADriver_ROOT="$P" -DREQUEST=13.5 -DCUDADriver_PROGRAM="$WORK/cuda-driver-config"
    said 'got 13.5 86-real' stale-description
    fails configure reader -DREQUEST='13.0;EXACT'
done
prints 13.0 pc --modversion

# A build folder keeps its compiler, so it cannot follow. A new one can.
fails configure plain
said stale-description
fails configure plain -DCUDADriver_PROGRAM="$WORK/cuda-driver-config"
said stale-description --fresh
rm -r plain-build
ok configure plain "$toolkit_file" -DCUDADriver_PROGRAM="$WORK/cuda-driver-config"
said "got $WORK/plain-build/CUDADriverFiles/"
