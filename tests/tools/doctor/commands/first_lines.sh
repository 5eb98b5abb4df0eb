# A reader who stops after ten lines has the cause of the first No, and its fix.
mock_installed_driver 550.54.15 12.4 A100
mock_remove "$LIB/libcuda.so"
leads_with no-headers
refute reads_as_healthy

mock_default_toolkit 12.4
mock_remove /usr/local/cuda-12.4/bin/nvcc
leads_with incomplete-toolkit
refute reads_as_healthy

mock_default_toolkit 13.0
mock_torch_build 13.0
leads_with driver-too-old

# PyTorch's extensions need a compiler, and not only headers.
new_machine bare
mock_torch_build 11.7
mock_script /tools/conda ''
on_path /tools
leads_with no-link-library
fix_of no-link-library
said 'cuda-toolkit=11.7'
