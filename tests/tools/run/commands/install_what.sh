# What --install brings for PyTorch and for the host compiler, and when it refuses before it starts.
. "$SOURCE/tests/lib/installers.sh"
WHEELS=$M$SITE/nvidia/cu13

# PyTorch's wheels get only what they lack: it pins other versions of some than NVIDIA does.
with_pytorch() {
    anew "$@"
    venv_with_stand_in
    mock_torch_build 13.2
    mock_wheels 13.2 cudart cublas cufft cusolver cusparse nvrtc nvtx
    BUILD_WORDS='pip install'
}
with_pytorch 580.65.06 13.0 A100
installs
installer_got 'cuda-toolkit[nvcc,cccl,cudart,crt,nvvm,curand,profiler,nvml]==13.2.*'
with_pytorch 580.65.06 13.0 A100
mock_wheels 13.2 cccl
installs
installer_got 'cuda-toolkit[nvcc,cudart,'

# They are preferred to a toolkit of another minor version. One of its own they only add to.
with_pytorch
mock_default_toolkit 13.0
installs --arch 8.6
same "$ROOT" "$WHEELS"
with_pytorch
mock_default_toolkit 13.2
mock_remove /usr/local/cuda/include/cusparse.h
installs --arch 8.6
same "$ROOT" "$M/usr/local/cuda-13.2"
refute test -e "$WHEELS/bin/nvcc"
assert test "$(cat cuda_home)/include/curand.h" -ef "$WHEELS/include/curand.h"
installs --arch 8.6
installed_nothing

# They are not worth a whole toolkit, where another release is asked for or nothing can be added to them.
with_pytorch
mock_default_toolkit 13.0
installs --arch 8.6 --cuda 13.0 --match-torch
same "$ROOT" "$M/usr/local/cuda-13.0"
refute test -e "$WHEELS/bin/nvcc"
with_pytorch
mock_default_toolkit 13.0
mock_file "${VENV%/*}/uv.lock"
installs --arch 8.6
same "$ROOT" "$M/usr/local/cuda-13.0"
installed_nothing

# CUDA 12's wheels have no nvcc.
anew 580.65.06 13.0 A100
venv_with_stand_in
mock_torch_build 12.8
mock_headers "$SITE/nvidia/cuda_runtime/include" 12.8
BUILD_WORDS='pip install'
fails_to_install
installed_nothing
stand_in "$WORK/bin/micromamba"
installs
same "$ROOT" "$TOOLKITS/cuda-12.8"
value nvcc_version 12.8
# They add to the system's toolkit of their own major version, though those of another are there too.
rm -r "$TOOLKITS"
mock_default_toolkit 12.8
mock_remove /usr/local/cuda/include/cusparse.h
mock_wheels 13.0 cudart
echo pip >refuses
fails_to_install
installer_got nvidia-cufft-cu12
rm refuses

# A g++ that is too new calls for a newer toolkit, or an older g++ from conda.
mock_gcc() {
    mock_compiler /tools/gcc "gcc (GCC) $1.1.0"
    mock_compiler /tools/g++ "g++ (GCC) $1.1.0"
}
on_path /tools
anew 580.65.06 13.0 A100
mock_gcc 14
mock_default_toolkit 12.4
fails_to_install
said 'needs conda, mamba or micromamba to get a g++' 'accepts gcc up to 13'
venv_with_stand_in
mock_compiler /tools/clang++ 'clang version 99.0.0'
mock_compiler /tools/g++-15 'g++ (GCC) 15.1.0'
installs
same "$ROOT" "$WHEELS"
# No release that this driver runs accepts it.
anew 550.54.15 12.4 A100
mock_gcc 15
mock_default_toolkit 12.4
venv_with_stand_in
fails_to_install
installed_nothing
stand_in "$WORK/bin/micromamba"
for _ in first again; do
    prints "$TOOLKITS/gcc-13/bin/$PROCESSOR-conda-linux-gnu-g++" tool run --install -- sh -c 'echo "$CUDAHOSTCXX"'
    same "$(wc -l <installs)" 1
done

# nvcc 11.5 lets through a g++ 11 that it cannot work with.
mock_toolkit /opt/cuda-11.5 11.5
mock_gcc 16
ok tool run --install --cuda 11.5 -- sh -c :
installer_got "gcc-10 "
# No g++ is brought for a toolkit whose limit is not known, nor into a recipe.
anew 550.54.15 12.4 A100
stand_in "$WORK/bin/micromamba"
mv "$WORK/bin/gcc" "$WORK/gcc"
mock_toolkit /opt/cuda-11.6 11.6
fails_to_install --cuda 11.6
installed_nothing
mock_toolkit /host 12.4 conda-forge
CONDA_BUILD=1 PREFIX=$M/host fails_to_install
installed_nothing
mv "$WORK/gcc" "$WORK/bin"

# No toolkit would meet these, or an installer's would not. So nothing is installed, or promised.
anew
venv_with_stand_in
stand_in "$WORK/bin/micromamba"
mkdir "$M/image"
snapshot_of node1 535.54.03 12.2 T4 | sed "s/processor=$PROCESSOR/processor=$OTHER/" >nodes
for options in '--require gpu' '--link driver' --match-torch '--cuda 7' '--for nodes' "--target $OTHER" "--root $M/image" \
    '--require-header --index-url=x' '--require-header nothing.h'; do
    # shellcheck disable=SC2086 # a list of words
    set -- ${options/header /header=}
    fails_to_install "$@"
    installed_nothing
    exits 1 tool run --require nvcc "$@" -- true
    never_said 'with --install'
done
CONDA_BUILD=1 fails_to_install
installed_nothing
exits 2 tool run --install --from "$P" -- true

# Beneath a `run --from`, it chooses anew.
installs --cuda 13.0
ok tool generate --prefix "$P"
prints 12.4 tool run --from "$P" -- cuda-driver-config run --install --cuda 12.4 -- cuda-driver-config get version
