# Wheels of the same release provide what is lacking, and never the runtime.
mock_toolkit "$ENV" 12.4 conda-forge
mock_remove "$ENV/targets/$TARGET/include/cusparse.h"
mock_conda "$ENV"
mock_venv
mock_headers "$SITE/nvidia/cuda_runtime/include" 12.4
mock_remove "$SITE/nvidia/cuda_runtime/include/cusparse.h"
for file in cusparse/include/cusparse.h cusparse/lib/libcusparse.so.12 cuda_runtime/lib/libcudart.so.12; do mock_empty_file "$SITE/nvidia/$file"; done
reaches include/cusparse.h "$SITE/nvidia/cusparse/include/cusparse.h"
reaches lib/libcusparse.so "$SITE/nvidia/cusparse/lib/libcusparse.so.12"
lacks lib/libcudart.so
ok tool generate --prefix "$P"
assert test -e "$(pc --variable=cuda_home)/include/cusparse.h"
ok tool check --from "$P"
CONDA_BUILD=1 PREFIX=$M$ENV lacks include/cusparse.h

mock_headers "$SITE/nvidia/cuda_runtime/include" 12.1
lacks include/cusparse.h
exits 1 tool check --from "$P"
said 'installed or removed'
mock_torch "'12.1'"
options --match-torch
path_value nvcc "$ENV/bin/nvcc" # one that can compile wins over PyTorch's very release
assert test -e "$(under_run CUDA_HOME)/include/cusparse.h"
