mock_default_toolkit 12.4
mock_toolkit /opt/other 11.8
mock_installed_driver 550.54.15 12.4 RTX3090
# The user's own architectures are kept, unless an option states them. A guess sets none.
same "$(TORCH_CUDA_ARCH_LIST=Hopper under_run TORCH_CUDA_ARCH_LIST)" Hopper
options --arch 7.5
same "$(TORCH_CUDA_ARCH_LIST=Hopper under_run TORCH_CUDA_ARCH_LIST)" 7.5
options
same "$(TORCH_CUDA_ARCH_LIST=3.5 under_run CUDAARCHS)" '' # nvcc would refuse it
options --portable
same "$(under_run CUDAARCHS)$(under_run TORCH_CUDA_ARCH_LIST)$(under_run CUDA_COMPUTE_CAP)" ''
for variable in LIBRARY_PATH CMAKE_LIBRARY_PATH TRITON_LIBCUDA_PATH; do holds_no_stub "$(under_run $variable)"; done
for flag in -lcuda -l:libcuda.so.1; do
    ok cc -DNO_HEADER "$SOURCE"/tests/consumer/*.c -L"$(under_run TRITON_LIBCUDA_PATH)" $flag -o triton
    built_right triton 0.0
done
options
