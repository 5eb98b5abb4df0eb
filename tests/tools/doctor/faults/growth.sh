# Ten times the toolkits and PATH entries cost no more than ten times the file-system calls.
need strace
strace -o /dev/null sh -c : 2>/dev/null || skip "needs permission to trace a child"
export ASAN_OPTIONS=detect_leaks=0
real_machine
calls_with() {
    local each path=
    for each in $(seq "$1"); do mock_headers "/sw/cuda/$each/include" 12.0; done
    for each in $(seq $(($1 * 10))); do path=$path$M/none/$each:; done
    CUDA_HOME=$M/sw/cuda/1 PATH=$path$PATH strace -o trace -e trace=%file,%desc cuda-driver-config json >seen
    wc -l <trace
}
few=$(calls_with 10) many=$(calls_with 100)
assert test "$(grep -c /sw/cuda/ seen)" -ge 100
assert test "$many" -le $((few * 10))
