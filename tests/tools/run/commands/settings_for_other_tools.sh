# Variables that mean something else to other builds are set only for their own.
mock_default_toolkit 12.4
mock_toolkit /usr/local/cuda-12.9 12.9
options --arch 8.0,90
same "$(under_run NVCC_GENCODE)" "$(tool get nvcc_gencode)"
same "$(under_run HERMETIC_CUDA_COMPUTE_CAPABILITIES)" sm_80,compute_90
same "$(under_run CUFLAGS)$(under_run CUDA_LIBRARY_PATH)" ''
touch meson.build Cargo.toml
same "$(under_run CUFLAGS)" ''
for command in 'meson setup' 'pip install'; do
    CUFLAGS=-G prints "-G $(tool get nvcc_gencode)" tool run -- sh -c 'echo "$CUFLAGS"' "$command"
done
same "$(under_run CUDA_LIBRARY_PATH)" "$M/usr/local/cuda-12.4"

# Go's cache follows this one.
earlier=$(under_run CGO_CPPFLAGS)
options --cuda 12.9
refute test "$(under_run CGO_CPPFLAGS)" = "$earlier"

mock_venv
mock_file "$VENV/Lib/site-packages/torch/version.py" "cuda = '12.9'"
mock_file /usr/local/cuda-12.9/lib/x64/cuda.lib '!<arch>'
same "$(MOCK_PLATFORM=windows CUDA_PATH=$M/usr/local/cuda-12.9 VSCMD_ARG_TGT_ARCH=x64 under_run DISTUTILS_USE_SDK)" 1

# On Windows no flags are changed, and only PyTorch's builds are told to use the prompt's compiler.
export MOCK_PLATFORM=windows CUDA_PATH=$M/usr/local/cuda-12.9 VSCMD_ARG_TGT_ARCH=x64
ok tool run -- sh -c : pip install
never_said keep-flags
mock_remove "$VENV/Lib"
same "$(under_run DISTUTILS_USE_SDK)" ''
