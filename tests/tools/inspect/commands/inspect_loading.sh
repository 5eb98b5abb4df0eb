# inspect on a library, its symbols and their versions.
keep_reports
[[ $COMPILER != *musl* ]] || skip "needs glibc's loader"
printf 'V1 { global: old; };\nV2 { global: new; } V1;\n' >both.map
printf 'V1 { global: old; };\n' >one.map
mock_library /new/libdep.so.1 'void old(void) {} void new(void) {}' -Wl,--version-script=both.map
mock_library /old/libdep.so.1 'void old(void) {}' -Wl,--version-script=one.map
mock_library /plain/libdep.so.1 'void old(void) {}' -Wl,--hash-style=sysv
mock_library /app/libapp.so 'void new(void); void run(void) { new(); }' "$M/new/libdep.so.1"
inspects library-missing:error -- "$M/app/libapp.so"
said 'needs libdep.so.1' "ldconfig's cache" '"load": "no"' '{"name": "libdep.so.1", "path": ""}'
LD_LIBRARY_PATH=$M/new inspects -- "$M/app/libapp.so"
said '"load": "yes"' '"run": "unknown"' "\"path\": \"$M/new/libdep.so.1\""
LD_LIBRARY_PATH=$M/old inspects symbol-missing:error -- "$M/app/libapp.so"
said 'version V2'
LD_LIBRARY_PATH=$M/plain inspects symbol-missing:error -- "$M/app/libapp.so"
said 'version V2'

# glibc 2.41 refuses to open a library that wants an executable stack.
new_machine newer
for version in 2.40 2.41; do
    echo "GLIBC_$version { global: *; };" >libc.map
    mock_library "$LIB/libc.so.6" 'int nothing;' -Wl,--version-script=libc.map
    mock_library /stack.so 'int x;' "$M$LIB/libc.so.6" -Wl,-z,execstack
    if [ $version = 2.40 ]; then inspects -- "$M/stack.so"; else inspects executable-stack:error -- "$M/stack.so"; fi
done

# The loader's finer points.
real_machine
program() { cc -xc - -xnone "${@:3}" -o "$1" <<<"$2"; }
mock_library /full/libv.so 'int value; int rare(void) { return 0; }'
mock_library /bare/libv.so 'int other;'
program lazy 'int rare(void); int main(int n, char **w) { return n > 5 ? rare() : 0; }' "$M/full/libv.so" -Wl,-z,lazy
program copied 'extern int value; int main(void) { return value; }' "$M/full/libv.so" -fno-pic -no-pie
export LD_LIBRARY_PATH=${M##*/}/bare
ok ./lazy
inspects symbol-missing:warning -- lazy
LD_BIND_NOW=1 inspects symbol-missing:error -- lazy
fails ./copied
inspects symbol-missing:error -- copied
LD_LIBRARY_PATH=${M##*/}/full inspects -- lazy copied
unset LD_LIBRARY_PATH
program elsewhere 'int main(void) { return 0; }' -Wl,--dynamic-linker=/nix/ld.so
inspects unreadable-file:error -- elsewhere
said /nix/ld.so

mock_library /random.so 'int curandCreateGenerator(void); int start(void) { return curandCreateGenerator(); }'
inspects library-unlinked:error -- "$M/random.so"
said -lcurand
