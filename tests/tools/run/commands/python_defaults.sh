# What run does unasked, where its command builds a Python package beside PyTorch.
mock_default_toolkit 12.4
mock_torch_build 13.0
mock_script /tools/pip 'shift; exec sh -c "$@"'
on_path /tools
in_build() { tool run -- pip install "$1"; }
version='cuda-driver-config get version'

# It may be no extension, so it is not refused for want of PyTorch's toolkit.
prints 12.4 in_build "$version"
said torch-mismatch
mock_toolkit "$SITE/nvidia/cu13" 13.0 flat
prints 13.0 in_build "$version"
ok in_build '"$CUDA_HOME/bin/nvcc" --version && cat "$CUDA_HOME/include/cuda.h" "$CUDA_HOME/bin/ptxas"'
said 'release 13.0' 'CUDA_VERSION 13000'
prints 12.4 tool run -- sh -c "$version"
refute grep keep-flags "$WORK/stderr"
CUDA_HOME=$M/usr/local/cuda prints 12.4 in_build "$version"
for option in --cuda=12 "--toolkit=$M/usr/local/cuda"; do OPTIONS=$option prints 12.4 in_build "$version"; done

forcing='echo "$FORCE_CUDA $NATTEN_CUDA_ARCH"'
prints ' ' in_build "$forcing"
options --arch 8.6+PTX,9.0a
prints '1 8.6;9.0' in_build "$forcing"
same "$(grep -c 'built without CUDA.*inspect' "$WORK/stderr")" 1
FORCE_CUDA=0 prints '0 8.6;9.0' in_build "$forcing"
prints ' 8.6;9.0' tool run -- sh -c "$forcing"
OPTIONS='' TORCH_CUDA_ARCH_LIST=8.0 prints '1 8.0' in_build "$forcing"
# During `docker build` a card shows on the bus, and cannot be reached.
mock_card T4
OPTIONS='' prints ' 7.5' in_build "$forcing"
prints '1 8.6;9.0' in_build "$forcing"
mock_installed_driver 580.82.07 13.0 RTX3090
prints ' 8.6;9.0' in_build "$forcing"
never_said 'without CUDA'
mock_remove /sys /proc/driver/nvidia/gpus
prints '1 8.6;9.0' in_build "$forcing"

# changes_flags COMMAND...
changes_flags() { tool run "$@" 2>&1 | grep -q -e --keep-flags; }
mock_script /tools/python :
assert changes_flags --match-torch -- python
refute changes_flags -- python
refute changes_flags --match-torch -- sh -c :

# With nothing to name the architectures they are PyTorch's own, unless the user has stated them.
options --match-torch --portable
same "$(under_run TORCH_CUDA_ARCH_LIST)" '7.5;8.0;8.6;9.0;10.0;12.0'
TORCH_CUDA_ARCH_LIST=3.5 ok tool run -- sh -c :
never_said "PyTorch's own"

# In WSL2 no file shows the GPU.
new_machine wsl
mock_default_toolkit 12.4
mock_wsl 550.54.15 12.4 T4
options --arch 8.6
mock_torch_build 12.4
prints ' 8.6' in_build "$forcing"
assert changes_flags -- pip install :
mock_torch None
refute changes_flags -- pip install :
mock_torch_build 12.4
mock_remove /usr/local/cuda/bin/nvcc
refute changes_flags -- pip install :
