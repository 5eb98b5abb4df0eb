# On generated trees, inspect names the very files that the real loader takes, and fails when it does.
real_machine
SEED=11 loaded=0 rounds=40
export ASAN_OPTIONS=verify_asan_link_order=0

# Sets FLAGS to a search path of either kind, or to none.
own_path() {
    local folders
    pick '$ORIGIN' '$ORIGIN/../a' '${ORIGIN}/../b' "$M/c" '$ORIGIN/../$LIB' && folders=$PICK
    pick '$ORIGIN/../a' "$M/b" '$ORIGIN/../c' && folders=$folders:$PICK
    pick '' --enable-new-dtags --disable-new-dtags --disable-new-dtags
    FLAGS=(${PICK:+"-Wl,$PICK,-rpath,$folders"})
}

cc -c -xc - -o main.o <<<'int outer(void); int main(void) { return outer(); }'
for round in $(seq $rounds); do
    new_machine "m$round"
    rm "$M/lib"
    mock_library /linking/libinner.so 'int inner(void) { return 0; }'
    mock_library /linking/libouter.so 'int outer(void) { return 0; }'
    for folder in /a /b /c /bin "${LIB#/usr}" /a/glibc-hwcaps/x86-64-v2; do
        pick inner inner inner other '' '' ''
        [ -z "$PICK" ] || mock_library "$folder/libinner.so" "int $PICK(void) { return 0; }"
        own_path
        roll 2
        [ "$ROLL" = 0 ] || mock_library "$folder/libouter.so" 'int inner(void); int outer(void) { return inner(); }' "$M/linking/libinner.so" "${FLAGS[@]}"
    done
    own_path
    mkdir -p "$M/bin"
    cc main.o "$M/linking/libouter.so" "${FLAGS[@]}" -o "$M/bin/program"
    pick '' "$M/a" "$M/c:$M/b" "$M/"'$LIB'
    variables=(LD_LIBRARY_PATH="$PICK" LD_BIND_NOW=1)
    roll 6
    [ "$ROLL" != 0 ] || variables+=(LD_PRELOAD="$M/linking/libinner.so")

    status=0
    env "${variables[@]}" "$M/bin/program" 2>/dev/null || status=1
    exits $status env "${variables[@]}" cuda-driver-config inspect --json "$M/bin/program"
    [ $status = 0 ] || continue
    ours=$(grep -o '"libouter.so", "path": "[^"]*' "$WORK/stdout" | sed 's/.*"//')
    loader=$(readelf -l "$M/bin/program" | sed -n 's/.*interpreter: \(.*\)\]/\1/p')
    assert test "$ours" -ef "$(env "${variables[@]}" "$loader" --list "$M/bin/program" | sed -n 's/.*libouter.so => \(.*\) (.*/\1/p')"
    loaded=$((loaded + 1))
done
assert test "$loaded" -gt 5 -a "$loaded" -lt $((rounds - 5))
