# run says what will break the build, and nothing that it has fixed.
mock_default_toolkit 12.4
mock_torch "'11.8'"
ok tool run -- sh -c :
said '[torch-mismatch]'
mock_torch "'12.1'"
CUDA_HOME=$M/usr/local/cuda/bin ok tool run -- sh -c :
same "$(cat "$WORK/stderr")" ''

# With no GPU to ask, PyTorch gets what its own build has and nvcc knows.
mock_file "$SITE/torch/include/ATen/cuda/CUDAConfig.h" '#define NVCC_FLAGS_EXTRA "-gencode;arch=compute_75,code=sm_75;-gencode;arch=compute_90,code=sm_90;-gencode;arch=compute_120,code=sm_120"'
prints '7.5;9.0' tool run --match-torch -- sh -c 'echo "$TORCH_CUDA_ARCH_LIST"'
said "PyTorch's own 7.5;9.0"

# A build may name the GPU's own architecture, or rely on PTX.
new_machine older_toolkit
mock_default_toolkit 11.7
mock_installed_driver 550.54.15 12.4 RTX4090
ok tool run -- env
said gpu-too-new
new_machine newer_toolkit
mock_default_toolkit 12.9
mock_installed_driver 550.54.15 12.4 RTX4090
ok tool run -- env
said ptx-unsupported
