# Autoconf's default flags, and a library that libtool links.
. "$SOURCE/tests/lib/differential.sh"
need autoreconf automake libtoolize
real_toolkits
configure='./configure --prefix=$PWD/out'
on_wheels
with_compiler gcc
does_no_harm autotools 'autoreconf -i' "$configure" 'make install'
assert grep -q '"-g" "-O2"' under-run/flags
refute grep -q '^LD=.*cuda-driver' project/libtool
with_compiler conda-clang
does_no_harm autotools "autoreconf -i && $configure && make install"
on_conda
with_compiler conda-gcc
does_no_harm autotools 'autoreconf -i' "$configure" 'make install'

# A folder that was configured under run gives its programs the path outside run too.
rm project/main
ok "${AROUND[@]}" make -C project install
ok "${AROUND[@]}" env -i project/out/bin/main
