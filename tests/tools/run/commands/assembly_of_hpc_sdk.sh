# The HPC SDK gets its maths libraries, and the installer's toolkit stays as it is.
mock_toolkit /sdk/cuda/12.4 12.4
mock_empty_file /sdk/math_libs/12.4/include/cufft.h
mock_empty_file /sdk/math_libs/12.4/lib64/libcufft.so.11
CUDA_HOME=$M/sdk/cuda/12.4 reaches lib64/libcufft.so /sdk/math_libs/12.4/lib64/libcufft.so.11
mock_default_toolkit 12.4
value cuda_home "$M/usr/local/cuda-12.4"
same "$(under_run COMPILER_PATH)" ''
