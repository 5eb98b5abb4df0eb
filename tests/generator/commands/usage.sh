# Wrong usage exits 2, names the accepted forms, and writes nothing.
mock_default_toolkit 12.4
while IFS='|' read -r arguments accepted; do
    has_tools || [[ ! $arguments =~ ^(env|run) ]] || continue
    # shellcheck disable=SC2086 # a list of words
    exits 2 cuda-driver-config --prefix "$P" $arguments
    said "$accepted"
    refute test -s "$WORK/stdout"
    refute test -e "$P"
done <<'END'
|generate
frobnicate|snapshot
generate --frobnicate|--match-torch
generate --tool /x|--toolkit
generate extra|does not take
generate --cuda|--cuda SPEC
generate --cuda twelve|>=11.8,<13
generate --cuda 12.4.1.1|>=11.8,<13
generate --cuda =>12|>=11.8,<13
generate --cuda >=13,<12|>=11.8,<13
generate --arch 8|8.6+PTX
generate --arch 8.60|8.6+PTX
generate --arch 86-fake|8.6+PTX
generate --arch 99999999999999999999|8.6+PTX
generate --arch ,|8.6+PTX
generate --link both|auto, driver, stub
generate --require headers,luck|installed-driver
generate --target riscv64|ppc64le
generate --timeout 0|seconds
generate --timeout nan|seconds
generate --root /nonexistent|needs a folder
generate --portable=yes|takes no value
generate --for /nonexistent|No such file
env --shell csh|fish
get|compute_cap
get colour|compute_cap
run|needs a command
END
