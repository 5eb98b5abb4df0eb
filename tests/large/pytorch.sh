# The default toolkit has another major version than PyTorch, and a matching one is installed.
need_tools torch cuda-12.8
real_toolkit 13.2
full_path
mkdir cuda
cp -al "$TOOLS/cuda-13.2" cuda/13.2 2>/dev/null || cp -a "$TOOLS/cuda-13.2" cuda/13.2
ln -s "$TOOLS/cuda-12.8" cuda/12.8
export CUDA_HOME="$WORK/cuda/13.2" VIRTUAL_ENV="$TOOLS/torch" PATH="$TOOLS/torch/bin:$PATH" TORCH_CUDA_ARCH_LIST=8.0
cp -R "$SOURCE/tests/large/extension" .
set -- pip install --no-build-isolation --no-deps --target site ./extension
fails "$@"
said 'mismatches the version that was used to compile'
ok tool doctor
said torch-mismatch cuda_profiler_api.h

cd extension || exit
PIP_TARGET=$WORK/site PIP_NO_DEPS=1 follows docs/consumers/pytorch.md
cd "$WORK" || exit
holds_no_stub "$(runpath site/profiled*.so)"
prints '(12080, 12090)' with_real_driver env PYTHONPATH=site python -c 'import torch, profiled; print(profiled.versions())'
