# A kill, and a full disk, at each system call that writes. Readers see the old or the new.
need strace
strace -o /dev/null sh -c : 2>/dev/null || skip "needs permission to trace a child"
export ASAN_OPTIONS=detect_leaks=0 # the leak checker cannot run under strace
mock_toolkit /old 12.1
mock_headers /new/include 12.4
project reader 'find_package(CUDADriver REQUIRED)' 'message("${CUDADriver_VERSION} ${CUDADriver_LINK_KIND}")'
sed -i 's/(reader C)/(reader NONE)/' reader/CMakeLists.txt # a compiler only slows each configure
listing() { (cd "$P" && find . | sort && find . -type f | sort | xargs cat) | tr -d '\000'; }
real_machine
offer g++ || true # or each run looks for another host compiler
start_old() { rm -rf "$P" && cuda-driver-config generate --prefix "$P" --toolkit "$M/old" --portable >/dev/null 2>&1; }
set -- cuda-driver-config generate --prefix "$P" --toolkit "$M/new" --portable

start_old
strace -o trace "$@" >/dev/null
whole=$(listing)
sed -n '/^mkdir/,$s/(.*//p' trace | sort -u >calls
while read -r call; do
    first=$(($(sed '/^mkdir/,$d' trace | grep -c "^$call(" || true) + 1))
    for nth in $(seq $first "$(grep -c "^$call(" trace)"); do
        for fault in signal=KILL error=ENOSPC; do
            case $fault:$call in error*:write | error*:rename* | error*:mkdir* | signal*) ;; *) continue ;; esac
            start_old
            strace -o /dev/null -e "inject=$call:$fault:when=$nth" "$@" >/dev/null 2>said || true
            [ $fault = signal=KILL ] || assert grep -q 'No space left' said
            assert test -f "$(pc --variable=library)" -a -f "$(pc --variable=libdir)/libcuda.a"
            ok configure reader -DCMAKE_PREFIX_PATH="$P"
            assert grep -qx -e '12.1 stub' -e '12.4 generated-stub' "$WORK/stderr"
            ok "$@"
            same "$(listing)" "$whole" "after $fault at $call $nth"
        done
    done
done <calls
assert test "$ASSERTIONS" -gt 100
