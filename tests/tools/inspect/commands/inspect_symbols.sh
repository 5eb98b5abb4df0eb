# Why a library or a symbol is not found, and what would mend that.
[[ $COMPILER != *musl* ]] || skip "needs glibc's loader"
keep_reports
# uses PATH 'SYMBOL...' FLAG...
uses() {
    local symbol source='int PyInit_m;'
    for symbol in $2; do source+="extern char $symbol; void *to_$symbol = &$symbol;"; done
    mock_library "$1" "$source" "${@:3}"
}

# The loader stops at a file of the right name that it cannot use.
mock_library /new/libdep.so.1 'char old, new;'
uses /libapp.so new "$M/new/libdep.so.1"
mock_file /bad/libdep.so.1 text
LD_LIBRARY_PATH=$M/bad inspects library-missing:error -- "$M/libapp.so"
said 'which is damaged'
cc -nostdlib -pie -fPIC -xc - -Wl,--no-dynamic-linker -o "$M/bad/libdep.so.1" <<<'void _start(void) {}'
LD_LIBRARY_PATH=$M/bad inspects library-missing:error -- "$M/libapp.so"
said 'which is a program'

# A copy that the loader does not see: beside the file, or in a toolkit.
uses /folder/tool.so new "$M/new/libdep.so.1"
mock_library /folder/libs/libdep.so.1 'char old, new;'
inspects library-missing:error -- "$M/folder/tool.so" "$M/folder/libs"
said "There is a copy in $M/folder/libs"
mock_default_toolkit 12.4
mock_library /usr/local/cuda/lib64/libcurand.so.10 'char curandOld;'
uses /librandom.so curandNew "$M/usr/local/cuda/lib64/libcurand.so.10"
inspects library-missing:error -- "$M/librandom.so"
said "There is a copy in $M/usr/local/cuda-12.4/"
LD_LIBRARY_PATH=$M/usr/local/cuda/lib64 inspects symbol-missing:error -- "$M/librandom.so"

# An old copy hides the one that has the symbol.
mock_library /old/libdep.so.1 'char old;'
uses /libown.so new "$M/new/libdep.so.1" -Wl,-rpath,/new -Wl,--enable-new-dtags
LD_LIBRARY_PATH=$M/old inspects library-shadowed:error -- "$M/libown.so"
said "LD_LIBRARY_PATH=$M/new"
cp "$M/new/libdep.so.1" "$M$LIB"
LD_LIBRARY_PATH=$M/old:/other inspects library-shadowed:error -- "$M/libapp.so"
said 'LD_LIBRARY_PATH=/other"'
LD_PRELOAD=$M/old/libdep.so.1 ASAN_OPTIONS=verify_asan_link_order=0 inspects library-shadowed:error -- "$M/libapp.so"
said 'out of LD_PRELOAD'

# Each file has its first missing symbol reported, and no more.
uses /libinner.so 'third fourth'
uses /libouter.so 'first second' "$M/libinner.so" -Wl,-rpath,'$ORIGIN'
same "$(cuda-driver-config inspect --json "$M/libouter.so" | grep -c '"symbol-missing"')" 2

# Each version of libstdc++ names the first gcc that had it.
mock_empty_file /conda/conda-meta/history
for row in 31:13.2 32:13.2 33:14 34:15; do
    for version in "${row%:*}" 29; do
        echo "GLIBCXX_3.4.$version { global: *; };" >cxx.map
        mock_library /conda/lib/libstdc++.so.6 'char waits;' -Wl,--version-script=cxx.map
        [ "$version" = 29 ] || uses /conda/lib/libnew.so waits "$M/conda/lib/libstdc++.so.6" -Wl,-rpath,'$ORIGIN'
    done
    exits 1 tool inspect --json "$M/conda/lib/libnew.so"
    said "libstdcxx-ng>=${row#*:}'"
done

# Python's functions are the interpreter's, and PyTorch's need a build against the one that is here.
uses /m.so _Py_NoneStruct
inspects -- "$M/m.so"
uses /m.so _ZN3c105ErrorE
inspects symbol-missing:error -- "$M/m.so"
said 'PyTorch is not installed'
mock_torch "'13.0'"
inspects symbol-missing:error -- "$M/m.so"
said '--no-deps ."'
unset VIRTUAL_ENV

# PyTorch's libraries come together, and so are missed together.
for name in libc10.so libtorch.so; do mock_library /away/$name 'char nothing;'; done
uses /m.so '' "$M"/away/lib{c10,torch}.so
inspects library-missing:error -- "$M/m.so"

# An environment's package is taken to load its libraries first. A module that is named is told so.
mock_venv
mock_library "$SITE/first/libfirst.so" 'char early;'
uses "$SITE/pack/m.so" early
inspects --
inspects symbol-missing:note -- "$M$SITE/pack/m.so"
# NCCL is an extra for a module, and not for a library that a module needs.
mock_library /away/libnccl.so.2 'char nothing;'
uses "$SITE/pack/m.so" '' "$M/away/libnccl.so.2"
inspects library-missing:note --
uses "$SITE/pack/libcore.so" '' "$M/away/libnccl.so.2"
uses "$SITE/pack/m.so" '' "$M$SITE/pack/libcore.so"
inspects library-missing:error --
unset VIRTUAL_ENV

# The driver's functions count only where a real driver is here to be asked.
mock_stub /stubs/libcuda.so.1
uses /libdriver.so 'cuOfTheFuture nvmlOfTheFuture cuvidOfTheFuture' "$M/stubs/libcuda.so.1"
inspects -- "$M/libdriver.so"
LD_LIBRARY_PATH=$M/stubs inspects stub-at-runtime:warning -- "$M/libdriver.so"
mock_library "$LIB/libc.so.6" 'char nothing;'
mock_installed_driver 550.54.15 12.4 T4
inspects no-gpu-code:warning -- "$M/libdriver.so" --arch 7.5
uses /libdriver.so cuOfTheFuture "$M/stubs/libcuda.so.1"
inspects symbol-missing:error -- "$M/libdriver.so"

# A file's own path to a driver of another version counts on this machine alone.
mock_driver /stale 535.104.05 12.2
uses /libdriver.so '' "$M/stubs/libcuda.so.1" -Wl,-rpath,/stale
inspects driver-shadowed:error -- "$M/libdriver.so"
inspects -- "$M/libdriver.so" --portable

# glibc 2.41 refuses an executable stack only to a library.
echo 'GLIBC_2.41 { global: *; };' >libc.map
mock_library "$LIB/libc.so.6" 'char nothing;' -Wl,--version-script=libc.map
uses /libplain.so '' "$M$LIB/libc.so.6"
cc -nostdlib -pie -fPIC -xc - -xnone -Wl,--no-dynamic-linker,--no-as-needed,-z,execstack "$M$LIB/libc.so.6" -o program <<<'void _start(void) {}'
inspects -- "$M/libplain.so" program
uses /plugins/libstack.so '' "$M$LIB/libc.so.6" -Wl,-z,execstack
inspects library-missing:note -- "$M/plugins"
said 'executable stack' 'only if that part is used'

# Where a program of another loader looks is not known.
for loader in /own/ld.so /other/ld.so; do mock_library $loader 'char nothing;'; done
folder_for /bin/sh
cc -nostdlib -pie -fPIC -xc - -Wl,--dynamic-linker=/own/ld.so -o "$M/bin/sh" <<<'void _start(void) {}'
cc -nostdlib -pie -fPIC -xc - -xnone -Wl,--dynamic-linker=/other/ld.so,--no-as-needed "$M/away/libnccl.so.2" -o program <<<'void _start(void) {}'
inspects library-missing:note -- program
said '"load": "unknown"'
