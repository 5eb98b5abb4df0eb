# NixOS keeps the driver where no loader looks, so a program needs a run-time path to start.
# shellcheck disable=SC2046 # flags are lists of words
mock_toolkit /nix/store/7hq2-cuda-merged-12.4 12.4 flat
mock_driver /nix/store/a9x1-nvidia-x11-550.78/lib 550.78 12.4
mock_link /run/opengl-driver "$M/nix/store/a9x1-nvidia-x11-550.78"
mock_kernel 550.78 RTX3090
export CUDA_PATH=$M/nix/store/7hq2-cuda-merged-12.4
ok tool generate --prefix "$P"
never_said 'LD_LIBRARY_PATH='"$M/nix/store"
ok cc "$SOURCE"/tests/consumer/*.c $(pc --cflags --libs) -o program
consumer_builds 12.4 -DCMAKE_PREFIX_PATH="$P"

# The path outlives an upgrade of the driver.
mock_driver /nix/store/b7k2-nvidia-x11-560.35/lib 560.35 12.6
mock_link /run/opengl-driver "$M/nix/store/b7k2-nvidia-x11-560.35"
mock_remove /nix/store/a9x1-nvidia-x11-550.78
mock_kernel 560.35 RTX3090
for program in ./program consumer/indirect installed/bin/direct; do
    prints 'header=12040 driver=12060 init=0' $program
done
if has_tools; then
    fix_is driver-not-loadable "export LD_LIBRARY_PATH=$M/run/opengl-driver/lib"
fi
