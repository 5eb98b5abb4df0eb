# What the generated package must do, under whichever CMake is on PATH.
mock_default_toolkit 12.4
mock_toolkit /opt/other 11.8
mock_driver /opt/driver 550.54.15 12.4
export PKG_CONFIG_PATH="$P/lib/pkgconfig"

# The indirect program reaches the driver only through a shared library in another directory.
ok tool generate --prefix "$P"
for way in config module pkg-config; do
    consumer_builds 12.4 -DCMAKE_PREFIX_PATH="$P" -DWAY=$way
    prints 'header=12040 driver=12040 init=100' env LD_LIBRARY_PATH="$M/opt/driver" consumer/indirect
done
ok tool generate --prefix "$P"
ok cmake --build consumer
never_said Linking
ok env LD_LIBRARY_PATH="$M/opt/driver" cuda-driver-config generate --prefix "$P"
consumer_builds 12.4 -DCMAKE_PREFIX_PATH="$P"
ok env CUDA_HOME=/nowhere cuda-driver-config generate --prefix "$P" --arch 8.0,9.0

# request ARGUMENTS [CMAKE_OPTION...]: in both modes, with the status in $STATUS.
request() {
    local arguments="$1" mode
    shift
    for mode in MODULE CONFIG; do
        mkdir -p request
        printf '%s\n' 'cmake_minimum_required(VERSION 3.16)' 'project(request NONE)' \
            "find_package(CUDADriver $(echo "$arguments" | sed "s/REQUIRED/$mode &/"))" \
            'message("found ${CUDADriver_VERSION} ${CUDADriver_IS_STUB} ${CUDADriver_gpu_FOUND} ${CUDADriver_NVCC_GENCODE}")' \
            'get_target_property(headers CUDADriver::headers INTERFACE_INCLUDE_DIRECTORIES)' \
            'message("headers ${headers}")' >request/CMakeLists.txt
        rm -rf request-build
        exits "$STATUS" configure request -DCMAKE_PREFIX_PATH="$P" -DCMAKE_MODULE_PATH="$P/lib/cmake/CUDADriver" --no-warn-unused-cli "$@"
        [ -z "$SAYS" ] || said "$SAYS"
    done
}
found() { STATUS=0 SAYS=$2 request "$1"; }
refused() {
    STATUS=1 SAYS=$2
    local arguments="$1"
    shift 2
    request "$arguments" "$@"
}

found '11 REQUIRED OPTIONAL_COMPONENTS gpu' 'found 12.4 TRUE FALSE -gencode=arch=compute_80,code=sm_80;-gencode'
said "headers $M/usr/local/cuda-12.4/include"
if has_tools; then said 'warning [bad-variable]'; fi
found '12 EXACT QUIET REQUIRED COMPONENTS headers nvcc' 'found 12.4'
never_said bad-variable
never_said 'Found CUDADriver'
refused '12.10 REQUIRED' 12.4
refused '12.1 EXACT REQUIRED' 12.4
refused 'REQUIRED COMPONENTS installed-driver' 'docker run --gpus all'
refused 'REQUIRED COMPONENTS luck' 'no component luck'
if cmake_is_at_least 3.19; then
    found '11.8...12.4 REQUIRED' 'found 12.4'
    refused '11.8...<12.4 REQUIRED' 12.4
    refused '11...12.1 REQUIRED' 12.4
fi

STATUS=0 SAYS='found 12.4'
request REQUIRED -DCUDAToolkit_ROOT="$M/usr/local/cuda"
refused REQUIRED 'must not be mixed' -DCUDAToolkit_ROOT="$M/opt/other"
refused REQUIRED 'must not be mixed' -DCMAKE_CUDA_COMPILER="$M/opt/other/bin/nvcc"
if cmake_is_at_least 3.19; then
    project later 'find_package(CUDADriver REQUIRED)' "set(CUDAToolkit_ROOT \"$M/opt/other\")"
    ok configure later -DCMAKE_PREFIX_PATH="$P"
    said 'must not be mixed'
fi

mock_remove /usr/local/cuda/lib64/stubs
refused REQUIRED 'has gone. [stale-description] Fix: cuda-driver-config generate'
