# The other libraries through pkg-config and CMake, on mock toolkits. tests/real has NVIDIA's.
. "$SOURCE/tests/lib/mock_libraries.sh"
flags() { PKG_CONFIG_LIBDIR=$P/lib/pkgconfig pkg-config --cflags --libs "$1"; }
project both 'find_package(CUDADriver REQUIRED COMPONENTS nvrtc)' 'foreach(name nvrtc nvml)' \
    'add_executable(${name} ../${name}.c)' 'target_link_libraries(${name} CUDADriver::${name})' \
    'install(TARGETS ${name} DESTINATION bin)' 'endforeach()'

# The mock NVRTC answers 42. No loader finds a stub of NVML, even in the folders that builds pass on.
both_link() {
    local folder libdir
    ok tool generate --prefix "$P"
    # shellcheck disable=SC2046 # as users write it
    ok cc nvrtc.c $(flags nvrtc) -o nvrtc
    # shellcheck disable=SC2046
    ok cc nvml.c $(flags nvidia-ml) -o nvml
    ok configure_afresh both -DCMAKE_PREFIX_PATH="$P" -DCMAKE_INSTALL_PREFIX="$WORK/installed"
    ok cmake --build both-build --target install
    for folder in . both-build installed/bin; do
        exits 42 $folder/nvrtc
        ok readelf -d $folder/nvml
        said '[libnvidia-ml.so.1]'
        same "$(runpath $folder/nvml)" ''
    done
    libdir=$(pc --variable=libdir)
    same "$(cd "$libdir" && echo libnvidia-ml*)" "$1"
    rm -r installed
}

for root in /opt/cuda '/opt/a b,c#é' "/opt/it's=(x)>@"; do
    mock_toolkit "$root" 12.4
    mock_stub "$root/lib64/libcudart.so.12" # by which the program sees that the loader misses this folder
    add_nvrtc "$root"
    add_nvml_header "$root"
    export CUDA_HOME=$M$root
    both_link libnvidia-ml.a
done

# What is to be shipped names no folder of this machine.
ok tool generate --prefix "$P" --portable
refute text_has "$(flags nvrtc)" rpath

# The driver's own NVML is linked where there is one, unless a stub is asked for.
export CUDA_HOME=$M/opt/cuda
mock_installed_driver 550.54.15 12.4 A100
cc -shared -fPIC -Wl,--no-as-needed,-soname,libnvidia-ml.so.1 -xc - -o "$M$LIB/libnvidia-ml.so.1" <<<'int nvmlInit_v2(void) { return 7; }'
both_link libnvidia-ml.so
assert test "$(pc --variable=libdir)/libnvidia-ml.so" -ef "$M$LIB/libnvidia-ml.so.1"
LD_LIBRARY_PATH=$M$LIB exits 7 ./nvml
options --link stub
both_link libnvidia-ml.a
options

# A missing component names its package, in the words of the toolkit's own package manager.
project wants 'find_package(CUDADriver REQUIRED COMPONENTS ${REQUIRED} OPTIONAL_COMPONENTS cufft)' \
    'if(CUDADriver_cufft_FOUND OR TARGET CUDADriver::cufft)' 'message(FATAL_ERROR "cuFFT was found")' 'endif()' \
    'find_package(CUDADriver REQUIRED COMPONENTS nvml)' 'add_executable(second ../nvml.c)' 'target_link_libraries(second CUDADriver::nvml)'
is_refused() {
    fails configure_afresh wants -DCMAKE_PREFIX_PATH="$P" -DREQUIRED="$1"
    said "${@:2}"
}
ok configure_afresh wants -DCMAKE_PREFIX_PATH="$P" -DREQUIRED=nvrtc
is_refused cupti 'CUPTI needs cupti.h' 'cuda-cupti-dev-12-4 for apt'
is_refused cudnn 'There is no component cudnn' nvJitLink
mock_remove /opt/cuda/lib64/libnvrtc.so.12
is_refused nvrtc 'has gone. [stale-description]'
ok tool generate --prefix "$P" # libnvrtc.so is now a dangling link
is_refused nvrtc 'NVRTC needs libnvrtc.so'

unset CUDA_HOME
mock_remove /opt
mock_toolkit "$ENV" 12.4 conda-forge
mock_conda "$ENV" cuda-version-12.4
ok tool generate --prefix "$P"
is_refused nvrtc "conda-forge's cuda-nvrtc-dev, with cuda-version=12.4"

unset CONDA_PREFIX
mock_remove "$ENV"
mock_venv
mock_headers "$SITE/nvidia/cuda_runtime/include" 12.4
ok tool generate --prefix "$P"
is_refused nvrtc "pip's nvidia-cuda-nvrtc-cu12"
add_nvrtc "$SITE/nvidia/cuda_nvrtc" lib
add_nvml_header "$SITE/nvidia/nvml_dev"
options --link stub
both_link libnvidia-ml.a
