# JAX keeps its own ptxas.
mock_default_toolkit 12.4
mock_venv
mock_empty_file "$SITE/jax/__init__.py"
mock_empty_file "$SITE/nvidia/cuda_nvcc/bin/ptxas"
same "$(under_run CUDA_ROOT)" ''
same "$(CUDA_ROOT=/gone under_run CUDA_ROOT)" "$M/usr/local/cuda-12.4"
mock_remove "$SITE/nvidia"
same "$(under_run CUDA_ROOT)" "$M/usr/local/cuda-12.4"
