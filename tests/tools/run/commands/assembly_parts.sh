# Which files get a name in the assembled toolkit, and which of those plain compilers are led to.
mock_venv
wheels=$SITE/nvidia/cu13
mock_toolkit "$wheels" 13.0 flat
for file in libcudart.so.13 libcufft.so.debug notes.so.1 libnvidia-own.so.1; do mock_empty_file "$wheels/lib/$file"; done
home=$(tool get cuda_home)
same "$(cd "$home/lib64" && echo *.so)" 'libcudart.so libnvidia-own.so'
same "$(cd "$(under_run LIBRARY_PATH | sed 's/.*://')" && echo *)" 'libcudart.so libcudart.so.13 libcufft.so.debug'

refute grep -q cccl "$home/bin/nvcc.profile"
mock_empty_file "$wheels/include/cccl/cub/cub.cuh"
value cuda_home "$home"
assert grep -q include/cccl "$home/bin/nvcc.profile"

# A conda environment's own include/ gives CUDA's headers, and those that were asked for.
new_machine conda
unset VIRTUAL_ENV
mock_toolkit "$ENV" 12.4 flat
mock_conda "$ENV"
for header in zlib.h png.h; do mock_empty_file "$ENV/include/$header"; done
options --require-header png.h
headers=$(under_run C_INCLUDE_PATH)
assert test -e "$headers/cuda.h" -a -e "$headers/png.h"
refute test -e "$headers/zlib.h"

# A distribution's profile says where the rest of its compiler is.
new_machine fedora
unset CONDA_PREFIX
mock_toolkit /usr 12.4 fedora
mock_remove /usr/nvvm
lacks nvvm
mock_empty_file /usr/libexec/cuda/cicc
mock_empty_file /usr/share/cuda/libdevice.10.bc
mock_file /usr/bin/nvcc.profile 'CICC_PATH = /usr/libexec/cuda\nNVVMIR_LIBRARY_DIR = /usr/share/cuda'
reaches nvvm/bin/cicc /usr/libexec/cuda/cicc
reaches nvvm/libdevice /usr/share/cuda
