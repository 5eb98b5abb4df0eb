# Where a missing symbol may still come from, and where it cannot.
[[ $COMPILER != *musl* ]] || skip "needs glibc's loader"
. "$SOURCE/tests/lib/mock_wheels.sh"
keep_reports
source_using() {
    local symbol
    for symbol in $1; do echo "extern char $symbol; void *to_$symbol = &$symbol;"; done
}
# uses PATH 'SYMBOL...' FLAG...
uses() { mock_library "$1" "int PyInit_m; $(source_using "$2")" "${@:3}"; }
# program PATH 'SYMBOL...' FLAG...
program() {
    folder_for "$1"
    cc -nostdlib -pie -fPIC -xc - -xnone -Wl,--dynamic-linker=/own/ld.so,--no-as-needed "${@:3}" -o "$M$1" <<<"void _start(void) {} $(source_using "$2")"
}
mock_library /own/ld.so 'char nothing;'

# A library under the name that auditwheel gives it is linked, though it is too old.
mock_library /app/libcurand-1a2b.so.10 'char curandOld;'
uses /app/librandom.so curandNew "$M/app/libcurand-1a2b.so.10" -Wl,-rpath,'$ORIGIN'
inspects symbol-missing:error -- "$M/app/librandom.so"

# Of libstdc++'s other versions it is not known which gcc had them first, so the newest is asked for.
mock_empty_file /conda/conda-meta/history
for version in 15 9; do
    echo "CXXABI_1.3.$version { global: *; };" >cxx.map
    mock_library /conda/lib/libstdc++.so.6 'char throws;' -Wl,--version-script=cxx.map
    [ $version = 9 ] || uses /conda/lib/libnew.so throws "$M/conda/lib/libstdc++.so.6" -Wl,-rpath,'$ORIGIN'
done
inspects symbol-missing:error -- "$M/conda/lib/libnew.so"
said 'libstdcxx-ng>=15'

# No interpreter gives a program Python's functions.
mock_library /python/libpython.so 'char PyNew;'
program /app/embeds PyNew "$M/python/libpython.so" -Wl,-rpath,/python
mock_library /python/libpython.so 'char PyOld;'
inspects symbol-missing:error -- "$M/app/embeds"

# A module outside the environment may be for another Python. That is said once.
mock_venv
mkdir -p "$M$SITE"
program "$VENV/bin/python3" ''
uses /app/m.so PyNew
inspects symbol-missing:note -- "$M/app/m.so"
said 'for another Python'
uses /app/m.so 'PyNew PyNewer'
same "$(tool inspect --json "$M/app/m.so" | grep -c '"symbol-missing"')" 1

# A package cannot load a second copy of a library first, by the same name or the same soname.
mock_library "$SITE/first/libdep.so.1.2" 'char early;' -Wl,-soname,libdep.so.1
mock_library "$SITE/pack/libdep.so.1" 'char other;'
uses "$SITE/pack/m.so" early "$M$SITE/pack/libdep.so.1" -Wl,-rpath,'$ORIGIN'
inspects symbol-missing:error -- "$M$SITE/pack/m.so"
mv "$M$SITE/first/libdep.so.1"{.2,}
inspects symbol-missing:error -- "$M$SITE/pack/m.so"

# glibc 2.41 has nothing to refuse where Python's own stack is executable already.
echo 'GLIBC_2.41 { global: *; };' >libc.map
mock_library "$LIB/libc.so.6" 'char nothing;' -Wl,--version-script=libc.map
uses "$SITE/pack/m.so" '' "$M$LIB/libc.so.6" -Wl,-z,execstack
inspects executable-stack:error -- "$M$SITE/pack/m.so"
program "$VENV/bin/python3" '' -Wl,-z,execstack
inspects -- "$M$SITE/pack/m.so"
unset VIRTUAL_ENV
# Nor has a C library that is not glibc.
mock_library "$LIB/libc.so.6" 'char nothing;'
inspects -- "$M$SITE/pack/m.so"

# This machine's driver says nothing of the functions that another's will have.
mock_installed_driver 550.54.15 12.4 T4
mock_stub /stubs/libcuda.so.1
uses /app/libdriver.so cuOfTheFuture "$M$LIB/libc.so.6" "$M/stubs/libcuda.so.1"
inspects -- "$M/app/libdriver.so" --portable

# Where a wheel lacks only the runtime and the driver, all but their symbols are judged.
new_machine bare
mock_stub /away/libcuda.so.1
mock_library /away/libcudart.so.13 'char nothing;'
# packed SYMBOL FLAG...
packed() {
    uses /pack/pack/m.abi3.so "$1" "$M/away/libcuda.so.1" "$M/away/libcudart.so.13" "${@:2}"
    wheel pack torch
}
packed 'cudaMalloc __cudaPopCallConfiguration helper'
inspects library-missing:note -- dist/pack.whl
packed curandCreateGenerator
inspects library-missing:note library-unlinked:error -- dist/pack.whl
echo 'V2 { global: *; };' >two.map
mock_library /pack/pack/libdep.so 'char new;' -Wl,--version-script=two.map
uses /pack/pack/libuser.so new "$M/pack/pack/libdep.so" -Wl,-rpath,'$ORIGIN'
mock_library /pack/pack/libdep.so 'char new;'
packed '' "$M/pack/pack/libuser.so" -Wl,-rpath,'$ORIGIN'
inspects library-missing:note symbol-missing:error -- dist/pack.whl
said 'version V2'
