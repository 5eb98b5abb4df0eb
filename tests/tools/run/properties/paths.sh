# Awkward paths, through every real reader that is installed.
need_python
bare_python
offer fish || true
mock_toolkit /template 12.4 flat
mock_link /template/lib64 lib
real_machine
offer g++ || true # or each run looks for another host compiler
set -- pkg-config
for other in "$TOOLS/pkgconf-2/bin/pkgconf" "$TOOLS/pkg-config-0.29/bin/pkg-config"; do
    [ ! -x "$other" ] || set -- "$@" "$other"
done
assert python3 "$SOURCE/tests/tools/run/properties/paths.py" "$M/template" "$@"
