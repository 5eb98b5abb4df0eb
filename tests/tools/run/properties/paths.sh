# Awkward paths, through every real reader that is installed.
need python3
offer fish || true
mock_toolkit /template 12.4 flat
mock_link /template/lib64 lib
real_machine
offer g++ || true # or each run looks for another host compiler
set -- pkg-config
for other in "$TOOLS/pkgconf-2/bin/pkgconf" "$TOOLS/pkg-config-0.29/bin/pkg-config"; do
    [ ! -x "$other" ] || set -- "$@" "$other"
done
assert "$(PATH=$HOST_PATH HOME=$HOST_HOME python3 -c 'import sys; print(sys.executable)')" "$SOURCE/tests/tools/run/properties/paths.py" "$M/template" "$@"
