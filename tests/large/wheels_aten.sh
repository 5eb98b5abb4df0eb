# An extension that includes ATen's CUDA headers, from wheels alone, with no GPU and no --arch.
real_virtualenv torch-13
cp -R "$SOURCE/tests/large/aten" .
export LDFLAGS='-Xlinker --trace'
set -- pip install -v --no-build-isolation --no-deps --target site ./aten
fails without_system_cuda "$@"
build_under_run --match-torch -- printenv TORCH_CUDA_ARCH_LIST
said "PyTorch's own 7.5;8.0;8.6;9.0;10.0;12.0"
build_under_run --match-torch --arch 8.0 -- "$@"
linked_cudart "$WHEELS/cu13/lib/libcudart.so.13"
holds_no_stub "$(runpath site/doubling*.so)"
imports doubling
