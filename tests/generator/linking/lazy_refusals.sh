# A request for --link lazy that cannot be met gets its reason, and nothing is written.
options --link lazy
refuses
said '--link lazy was given, and there is no stub, nor a cuda.h'
mock_default_toolkit 12.4

CC=no-such-cc refuses
said '--link lazy needs a C compiler' 'no-such-cc could not compile it: there is no such program' 'Set CC to a gcc or clang'
mock_script /opt/broken-cc 'echo "cc1: fatal error: out of order" >&2; exit 1'
CC=$M/opt/broken-cc refuses
said 'broken-cc could not compile it' 'out of order'
mock_script /opt/idle-cc 'exit 0'
CC=$M/opt/idle-cc refuses
said 'idle-cc could not compile it'
CC='"cc' refuses
said 'there is no such program'

# CC may have flags, and its path may have spaces.
mock_script '/opt/my tools/cc' 'exec cc "$@"'
for command in ' ' 'cc -g' "$M/opt/my tools/cc" "\"$M/opt/my tools/cc\" -g" "cc '-I/my headers'"; do
    rm -rf "$P"
    CC=$command ok tool generate --prefix "$P"
    ok nm "$(pc --variable=library)"
    said 'W cuInit'
done

mock_toolkit /opt/other 12.4 flat
mock_remove /opt/other/lib/stubs
options --link lazy --toolkit "$M/opt/other" --target ppc64le
refuses
said '--link lazy is for x86_64 and aarch64 on Linux, and this build is for ppc64le'
# This machine's compiler works, but makes code for another processor.
options --link lazy --toolkit "$M/opt/other" --target "$OTHER"
CC=cc refuses
said "There is no C compiler for $OTHER"

options --link lazy
rm "$WORK/bin/cc" "$WORK/bin/gcc"
refuses
said "There is no C compiler for $PROCESSOR, in CC or on PATH"
if has_tools; then
    fails tool run -- touch started
    said '--link lazy needs a C compiler'
    refute test -e started
fi
ok tool generate --prefix "$P" --link stub
