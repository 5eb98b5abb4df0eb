# Each code has a test that raises it at each of its levels, and a heading in the docs.
"$BUILD/tests/rows" codes | sort -u >codes.txt
while read -r code; do
    assert grep -rqE "(^| )(findings|inspects) (.* )?$code( |\$)" "$SOURCE/tests"
done <codes.txt
same "$(sed -n 's/^### \([a-z-]*\)$/\1/p' "$SOURCE/docs/troubleshooting.md" | sort)" "$({ cut -d: -f1 codes.txt && "$BUILD/tests/rows" causes; } | sort -u)"
