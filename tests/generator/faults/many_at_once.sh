# 32 runs into one prefix, for two toolkits, while a reader looks on.
mock_default_toolkit 12.4
mock_toolkit /usr/local/cuda-11.8 11.8
ok tool generate --prefix "$P"
runs=
for run in $(seq 32); do
    cuda-driver-config generate --prefix "$P" --cuda $((11 + run % 2)) >/dev/null &
    runs="$runs $!"
    assert test -f "$(pc --variable=libdir)/libcuda.a"
done
for run in $runs; do assert wait "$run"; done
prints "$(pc --modversion)" tool get version --from "$P"
if has_tools; then ok tool check --from "$P"; fi
same "$(find "$P" -name '.cuda-driver-pending*')" ''

# Two that write to the cache and two that clean it, at once: none of them fails.
writer='get libdir'
if has_tools; then writer='run -- sh -c :'; fi
mock_venv
mock_headers "$SITE/nvidia/cuda_runtime/include" 12.4
for _ in $(seq 20); do
    processes=()
    for command in "$writer" clean "$writer" clean; do
        # shellcheck disable=SC2086 # a command line
        cuda-driver-config $command >/dev/null &
        processes+=($!)
    done
    for process in "${processes[@]}"; do assert wait "$process"; done
done
