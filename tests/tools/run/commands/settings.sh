# env and run.
mock_default_toolkit 12.4
mock_toolkit /opt/other 11.8
mock_installed_driver 550.54.15 12.4 RTX3090

same "$(under_run CUDA_HOME)" "$M/usr/local/cuda-12.4"
same "$(under_run LD_LIBRARY_PATH)" ''
same "$(under_run CUDAARCHS) $(under_run FLASH_ATTN_CUDA_ARCHS) $(under_run CUDA_COMPUTE_CAP)" '86 80 86'
same "$(under_run CUPY_NVCC_GENERATE_CODE)" 'arch=compute_86,code=sm_86;arch=compute_86,code=compute_86'
prints "$M/usr/local/cuda-12.4/bin/nvcc" tool run -- sh -c 'command -v nvcc'
prints 12.4 tool run pkg-config --modversion cuda-driver
exits 7 tool run -- sh -c 'exit 7'
exits 127 tool run -- no-such-program
prints --help tool run -- sh -c 'echo "$1"' sh --help

# An entry that is in front already is not added again.
ok tool generate --prefix "$P"
options --from "$P"
same "$(CMAKE_PREFIX_PATH=$P:/other under_run CMAKE_PREFIX_PATH)" "$P:/other"
same "$(CMAKE_PREFIX_PATH=/other:$P under_run CMAKE_PREFIX_PATH)" "$P:/other:$P"
