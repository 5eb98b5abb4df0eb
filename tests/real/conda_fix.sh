# The fixes for real conda environments are carried out, and keep the user's release.
need_conda
need g++
real_machine
full_path
export MAMBA_EXE="$WORK/bin/micromamba"
ok micromamba create -p "$WORK/env" -c conda-forge cuda-version=12.9 cuda-cudart-dev cuda-nvcc-tools
export CONDA_PREFIX="$WORK/env"
options --toolkit "$CONDA_PREFIX" --require-header cuda_profiler_api.h --timeout 100
refuses
fix_works header-missing
options --toolkit "$CONDA_PREFIX" --require nvcc --timeout 100
refuses
compiler_fix_works requirement-unmet
compiles_cub

# With no cuda.h this is no toolkit yet. Under the mock machine, no other comes before it.
use_program cuda-driver-config "$BUILD/tests/cuda-driver-config"
ok micromamba create -p "$WORK/half" -c conda-forge cuda-version=13.2 cuda-nvcc-tools cuda-crt
export MOCK_MACHINE="$M" CONDA_PREFIX="$WORK/half"
options --require nvcc --timeout 100
compiler_fix_works requirement-unmet
value nvcc_version 13.2
compiles_cub
