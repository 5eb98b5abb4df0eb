# cuda_home is updated beside running builds, through kills and on a full disk, as packages come and go.
real_virtualenv wheels-13
need_tools curand-13
need strace
strace -o /dev/null sh -c : 2>/dev/null || skip "needs permission to trace a child"
export ASAN_OPTIONS=detect_leaks=0 # the leak checker cannot run under strace
cp -Rl "$VIRTUAL_ENV" venv 2>/dev/null || { rm -rf venv && cp -R "$VIRTUAL_ENV" venv; }
export VIRTUAL_ENV="$WORK/venv"
root=$(echo "$WORK"/venv/lib/python3*/site-packages/nvidia/cu13)
curand=$(echo "$TOOLS"/curand-13/lib/python3*/site-packages/nvidia/cu13)
install_curand() { cp -Rsf "$curand/." "$root"; }
remove_curand() { rm -f "$root"/*/*curand*; }
set -- cuda-driver-config get cuda_home --toolkit "$root"

home=$("$@")
echo 'mine' >"$home/include/mine.h"
listing() { (cd "$home" && find . -printf '%p %l\n' | sort && cat links.txt); }
without=$(listing)
install_curand
prints "$home" "$@"
with=$(listing)
assert test -e "$home/lib64/libcurand.so"

# The old parts are all there, and a new header never comes before its library.
is_whole() {
    assert test -x "$home/bin/nvcc" -a -s "$home/bin/nvcc.profile" -a -e "$home/lib64/libcudart.so" -a -e "$home/include/cuda.h"
    [ ! -e "$home/include/curand.h" ] || assert test -e "$home/lib64/libcurand.so"
}

# interrupt_each_step BEFORE CHANGE WANTED COMMAND...
interrupt_each_step() {
    local before="$1" change="$2" wanted="$3" call nth fault
    shift 3
    $before && ok "$@" && $change
    strace -o trace "$@" >/dev/null
    mapfile -t calls < <(grep -oE '^(symlink|rename|unlink|write)[a-z0-9]*' trace | sort -u)
    for call in "${calls[@]}"; do
        for nth in $(seq "$(grep -c "^$call(" trace)"); do
            for fault in signal=KILL error=ENOSPC; do
                $before && ok "$@" && $change
                strace -o /dev/null -e "inject=$call:$fault:when=$nth" "$@" >/dev/null 2>&1 || true
                is_whole
                ok "$@"
                [[ $call:$fault == unlink*:error* ]] || same "$(listing)" "$wanted" "after $fault at $call $nth"
                find "$home/" -xtype l -delete
            done
        done
    done
}
interrupt_each_step remove_curand install_curand "$with" "$@"
interrupt_each_step install_curand remove_curand "$without" "$@"
assert test "$ASSERTIONS" -gt 200

(for _ in 1 2 3; do "$home/bin/nvcc" -cudart shared "$SOURCE/tests/runtime/version.cu" -o version; done) &
build=$!
while kill -0 $build 2>/dev/null; do
    for change in install_curand remove_curand; do
        $change
        runs=
        for _ in 1 2 3 4 5 6 7 8; do
            "$@" >/dev/null &
            runs="$runs $!"
        done
        is_whole
        for run in $runs; do assert wait "$run"; done
    done
    sleep 0.2
done
assert wait $build
same "$(listing)" "$without"
prints mine cat "$home/include/mine.h"
