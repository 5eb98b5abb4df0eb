# On random machines, the real loader loads a driver just when we say so, and the same one.
need_sandbox
need ldd
compiler_loader() { readelf -l "$1" | sed -n 's/.*interpreter: \(.*\)\]/\1/p'; }
ok cc -DNO_HEADER "$SOURCE"/tests/consumer/*.c "$BUILD/tests/stub.so" -o program
loader=$(compiler_loader program)
case $loader in
*musl*) libraries= ;;
*)
    [ -d "$LIB" ] || skip "needs a loader with Debian's folders"
    libraries=$(ldd "$BUILD/tests/driver.so" | sed -n 's/.*=> \(.*\) (.*/\1/p')
    ;;
esac

SEED=7 loaded=0 rounds=100

# place FOLDER MINOR: one of the things that can bear the driver's name, or nothing.
place() {
    rm -rf "${M:?}$1/libcuda.so.1"
    roll 12
    case $ROLL in
    0 | 1 | 2) mock_driver_file "$1/libcuda.so.1" 1.0 "12.$2" ;;
    3) mock_driver_file "$1/libcuda.so.1" 1.0 11.0 && make_32_bit "$1/libcuda.so.1" ;;
    4) mock_stub "$1/libcuda.so.1" ;;
    5) mock_empty_file "$1/libcuda.so.1" ;;
    6) mock_link "$1/libcuda.so.1" gone ;;
    7) mock_link "$1/libcuda.so.1" libcuda.so.1 ;;
    8) mock_driver_file "$1/libcuda.so.1" 1.0 "12.$2" && chmod 000 "$M$1/libcuda.so.1" ;;
    esac
}

for round in $(seq $rounds); do
    new_machine "m$round"
    folder_for "$loader"
    cp "$loader" "$M$loader"
    # shellcheck disable=SC2086 # a list of paths
    cp program $libraries "$M$LIB/"
    place /one 1 && place /two 2 && place /cached 3 && place "$LIB" 4 && place /usr/lib 5 && place /usr/lib64 6
    roll 4
    [ "$ROLL" = 0 ] || mock_register /cached
    [ "$ROLL" != 1 ] || place /cached 7 # and so the cache is stale
    really=$(bwrap --bind "$M" / --setenv LD_LIBRARY_PATH /one:/two "$LIB/program" 2>&1 | sed -n 's/.*driver=\(12[0-9]*\).*/\1/p')
    LD_LIBRARY_PATH=$M/one:$M/two tool json >seen
    ours=$(sed -n 's/.*"driver_cuda_version": "\(.*\)".*/\1/p' seen)
    if [ -z "$ours" ] || grep -q '"level": "error"' seen; then ours=; else ours=$(number "$ours"); fi
    same "$ours" "$really" "round $round"
    [ -z "$really" ] || loaded=$((loaded + 1))
done
assert test $loaded -gt 10 -a $loaded -lt $((rounds - 10))
