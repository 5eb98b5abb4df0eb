# run says what will doom the build, and nothing that it has mended.
default_toolkit 12.4
torch "'11.8'"
ok tool run -- sh -c :
said '[torch-mismatch]'
torch "'12.1'"
CUDA_HOME=$M/usr/local/cuda/bin ok tool run -- sh -c :
same "$(cat "$WORK/stderr")" ''

# With no GPU to ask, PyTorch gets what its own build has and nvcc knows.
write "$SITE/torch/include/ATen/cuda/CUDAConfig.h" '#define NVCC_FLAGS_EXTRA "-gencode;arch=compute_75,code=sm_75;-gencode;arch=compute_90,code=sm_90;-gencode;arch=compute_120,code=sm_120"'
prints '7.5;9.0' tool run --match-torch -- sh -c 'echo "$TORCH_CUDA_ARCH_LIST"'
said "PyTorch's own 7.5;9.0"
