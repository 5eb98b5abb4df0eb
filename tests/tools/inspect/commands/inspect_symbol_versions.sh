# A file may need several versions of one library, and each of them counts.
printf '%s\n' 'V1 { global: one; };' 'V2 { global: two; };' >both.map
mock_library /app/libdep.so 'char one, two;' -Wl,--version-script=both.map
mock_library /app/libuser.so 'extern char one, two; int sum(void) { return one + two; }' "$M/app/libdep.so" -Wl,-rpath,'$ORIGIN'
ok tool inspect "$M/app/libuser.so"

while read -r kept lost; do
    echo "$kept { global: *; };" >one.map
    mock_library /app/libdep.so 'char one, two;' -Wl,--version-script=one.map
    exits 1 tool inspect "$M/app/libuser.so"
    said "$lost"
done <<'END'
V1 V2
V2 V1
END
