# The generator alone gives each finding about versions, as it writes a description.
generator_alone

# machine TOOLKIT DRIVER CUDA GPU
machine() {
    new_machine "machine-$((++machines))"
    mock_default_toolkit "$1"
    mock_installed_driver "${@:2}"
}
machines=0

# gives CODE:LEVEL WORDS...: it records this finding and no other, and prints it unless it is a note.
gives() {
    ok tool generate --prefix "$P"
    same "$(awk '$1 == "finding" { print $3 ":" $2 }' "$P/lib/cuda-driver/description")" "$1"
    case $1 in
    *:error | *:warning) said "[${1%:*}]" "${@:2}" Fix: ;;
    *) refute test -s "$WORK/stderr" ;;
    esac
}

machine 12.4 550.54.15 12.4 A100
gives ''
options --arch 9.0
gives gpu-not-targeted:note
options
mock_kernel 535.104.05 RTX4090
gives kernel-mismatch:error 550.54.15 535.104.05

machine 13.0 550.54.15 12.4 A100
gives driver-too-old:error 'cannot run what CUDA 13.0 builds'
machine 12.8 550.54.15 12.4 A100
gives ptx-unsupported:warning 'the toolkit is 12.8'
machine 13.0 580.65.06 13.0 V100
gives gpu-too-old:error 'no longer compiles for the Tesla V100'
machine 11.7 550.54.15 12.4 RTX4090
gives gpu-too-new:warning 'the build is for 8.6'
machine 12.6 550.54.15 12.4 RTX5090
gives gpu-too-new:error 'the driver must compile and cannot'
machine 12.8 590.44.01 13.1 V100
gives driver-dropped-gpu:warning V100

machine 12.4 550.54.15 12.4 A100
mock_nvcc /usr/local/cuda-12.4 12.2
gives mixed-toolkit:warning 'cuda.h is 12.4, but nvcc is 12.2'

machine 12.4 550.54.15 12.4 A100
node broken 550.54.15 12.4 '1*8.0:A100' fault=kernel-mismatch >nodes.txt
options --for nodes.txt
gives kernel-mismatch:error broken
options

# The compiler that nvcc takes by itself, one that is named to it, and the one that PyTorch would name.
new=$M/opt/gcc-15/bin
for name in gcc g++; do mock_compiler "/opt/gcc-15/bin/$name" "$name (GCC) 15.1.0"; done
mock_compiler_limits 13 17
PATH=$new:$PATH gives host-compiler:warning 'accepts gcc up to 13' 'is gcc 15'
NVCC_PREPEND_FLAGS=-ccbin=$new/g++ gives host-compiler:warning 'is gcc 15'
mock_torch "'12.4'"
CC=$new/gcc gives host-compiler:warning "PyTorch's extensions"

mock_torch "'11.8'"
gives torch-mismatch:warning 'PyTorch was built with CUDA 11.8, and the toolkit is 12.4'
mock_torch "'12.1'"
gives torch-minor-mismatch:warning 'Most extensions build and run all the same'

mock_remove "$SITE/torch"
mock_headers "$SITE/nvidia/cuda_runtime/include" 12.4
mock_file "$SITE/nvidia_cuda_nvrtc_cu12-12.9.86.dist-info/METADATA"
mock_file "$SITE/nvidia/cuda_nvrtc/include/nvrtc.h"
gives ptx-unsupported:warning "NVRTC's wheel is 12.9"
