# fused_adam, and random_ltd, which includes cuda_profiler_api.h.
real_virtualenv torch-13
export DS_BUILD_FUSED_ADAM=1 DS_BUILD_RANDOM_LTD=1 DS_ACCELERATOR=cuda LDFLAGS='-Xlinker --trace' CFLAGS=-H CXXFLAGS=-H
build_under_run --match-torch --arch 8.0 -- pip install -v --no-build-isolation --no-deps --no-binary :all: --target site deepspeed==0.20.3
same "$(grep -o '/[^ ]*/cuda_profiler_api[.]h$' "$WORK/stderr" | xargs readlink -f | sort -u)" "$WHEELS/cu13/include/cuda_profiler_api.h"
linked_cudart "$WHEELS/cu13/lib/libcudart.so.13"
cp site/deepspeed/ops/adam/fused_adam_op*.so site/deepspeed/ops/random_ltd_op*.so site/
imports 'fused_adam_op, random_ltd_op'
