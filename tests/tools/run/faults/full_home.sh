# With the home on a full disk, the cache goes to the temporary folder.
need_sandbox
mock_venv
mock_toolkit "$SITE/nvidia/cu13" 13.0 flat
bwrap --dev-bind / / --size 65536 --tmpfs "$HOME" sh -c : 2>/dev/null || skip "needs user namespaces, and a bwrap with --size"
on_full_disk() {
    bwrap --dev-bind / / --size 65536 --tmpfs "$HOME" \
        sh -c 'cat /dev/zero >"$HOME/filler" 2>/dev/null; exec "$@"' sh "$@"
}
ok on_full_disk cuda-driver-config run -- sh -c 'cat "$CUDA_HOME/include/cuda.h" && pkg-config --variable=libdir cuda-driver'
said 'CUDA_VERSION 13000' "$TMPDIR/cuda-driver-config-"
ok on_full_disk cuda-driver-config get cuda_home
said "$TMPDIR/cuda-driver-config-"
