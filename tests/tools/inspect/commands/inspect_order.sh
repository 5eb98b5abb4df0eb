# Files are listed in the order in which they were named, though wheels are read last.
. "$SOURCE/tests/lib/mock_wheels.sh"
mock_library /pack/pack/inside.so 'int nothing;'
wheel pack
mock_library /a/before.so 'int nothing;'
mock_library /z/after.so 'int nothing;'
listed() { sed -n 's/^ *{"path": "[^"]*\/\([a-z]*\)[.]so".*/\1/p' "$WORK/stdout" | one_line; }
inspects -- "$M/z/after.so" dist/pack.whl "$M/a"
same "$(listed)" 'after inside before'
inspects -- dist "$M/a/before.so" "$M/z"
same "$(listed)" 'inside before after'
