# --for replaces the architectures of the user's variables, which are about this machine.
snapshot_of node 550.54.15 12.4 H100 >nodes.txt
mock_default_toolkit 12.4
export CUDAARCHS=75 TORCH_CUDA_ARCH_LIST=7.5
same "$(under_run CUDAARCHS)" 75
options --for nodes.txt
same "$(under_run CUDAARCHS) $(under_run TORCH_CUDA_ARCH_LIST)" '90 9.0+PTX'
