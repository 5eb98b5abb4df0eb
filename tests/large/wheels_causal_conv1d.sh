# Its setup.py names nine architectures, whatever it is told. A wrapper of nvcc keeps one of them.
real_virtualenv torch-13
cat >one-architecture <<'END'
#!/bin/bash
kept=()
for word; do [[ $word == -gencode || $word == arch=compute_* ]] || kept+=("$word"); done
exec "$CUDA_HOME/bin/nvcc" -arch=sm_80 "${kept[@]}"
END
chmod +x one-architecture
export PYTORCH_NVCC="$WORK/one-architecture" CAUSAL_CONV1D_FORCE_BUILD=TRUE LDFLAGS='-Xlinker --trace'
build_under_run --match-torch --arch 8.0 -- pip install -v --no-build-isolation --no-deps --no-binary :all: --target site causal-conv1d==1.7.0
linked_cudart "$WHEELS/cu13/lib/libcudart.so.13"
imports causal_conv1d_cuda
