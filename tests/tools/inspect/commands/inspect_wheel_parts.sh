# The less usual files of a wheel, and the fixes for them.
. "$SOURCE/tests/lib/mock_wheels.sh"
anew() { rm -rf "$M/pack"; }
# has FILE FLAG...
has() { mock_library "/pack/$1" "${CODE:-int nothing;}" "${@:2}"; }
# judged FINDING...: with the requirement in REQUIRES, if any.
judged() {
    wheel pack ${REQUIRES:+"$REQUIRES"}
    inspects "$@" -- dist/pack.whl
}
for name in libhelp.so libcudart.so.13 libcufft.so.12 libtorch.so libGL.so.1; do mock_library "/away/$name" 'int nothing;'; done
lacks_symbol='extern char absent; void *used = &absent;'

# Files for Windows count only in a wheel for it. Data folders are merged as pip does it.
has pack/m.abi3.so "$M/away/libhelp.so" -Wl,-rpath,'$ORIGIN'
has pack-1.data/platlib/pack/libhelp.so
mock_file /pack/pack/helper.dll MZ
judged
cp dist/pack.whl pack-win_amd64.whl
inspects unreadable-file:error -- pack-win_amd64.whl

# A damaged copy of a library is not the same as none.
mock_remove /pack/pack-1.data
mock_file /pack/pack/libhelp.so text
judged unreadable-file:error library-missing:error
said 'with a whole copy'

# With a second module, the first may have loaded the library.
anew
has pack/m.abi3.so "$M/away/libhelp.so"
has pack/second.abi3.so
has pack/libs/libhelp.so
judged library-missing:warning

# Only the first file that needs a library must lead to it.
anew
has pack/libinner.so "$M/away/libcufft.so.12"
has pack/m.abi3.so "$M/away/libcufft.so.12" "$M/pack/pack/libinner.so" -Wl,-rpath,'$ORIGIN:$ORIGIN/../nvidia/cu13/lib'
REQUIRES=nvidia-cufft judged library-missing:note

# `run` adds no path to a copy of NVIDIA's library that is in the wheel.
anew
has pack/m.abi3.so "$M/away/libcufft.so.12"
has nvidia/own/libcufft.so.12
judged library-missing:error
said '$ORIGIN/../nvidia/own'
never_said 'cuda-driver-config run'

# What any Linux should have is for this machine to install, and not for the wheel to bring.
anew
has pack/libview.so "$M/away/libGL.so.1" -Wl,-rpath,'$ORIGIN:/builder'
mock_file /pack/pack/__init__.py 'open("libview.so")'
has pack/m.abi3.so
judged library-missing:warning builder-path:warning
said 'Install the package that has libGL.so.1' "--set-rpath '\$ORIGIN' FILE"

# The fix for a builder's path keeps an RPATH one, and leaves out what PyTorch loads.
anew
has pack/m.abi3.so "$M/away/libtorch.so" -Wl,-rpath,/builder
REQUIRES=torch judged builder-path:warning library-missing:note
said --remove-rpath
has pack/m.abi3.so "$M/away/libhelp.so" -Wl,-rpath,'/builder:$ORIGIN/libs',--disable-new-dtags
has pack/libs/libhelp.so
judged builder-path:warning
said "patchelf --force-rpath --set-rpath '\$ORIGIN/libs' FILE"

# NAME.data/data is the top of the environment.
anew
CODE='int PyInit_m;' has pack-1.data/data/share/pack/m.so "$M/away/libcufft.so.12"
REQUIRES=nvidia-cufft judged library-missing:warning
said '$ORIGIN/../../lib/python3.N/site-packages/nvidia/cu13/lib'
# NAME.data/scripts is its bin/.
anew
has pack-1.data/data/lib/libhelp.so
folder_for /pack/pack-1.data/scripts/tool
script_with() {
    cc -nostdlib -pie -fPIC -xc - -xnone -Wl,--no-as-needed,--no-dynamic-linker,-rpath,"$1" "$M/away/libhelp.so" \
        -o "$M/pack/pack-1.data/scripts/tool" <<<'void _start(void) {}'
}
script_with /builder
judged library-missing:error builder-path:warning
said "--set-rpath '\$ORIGIN/../lib' FILE"
script_with '$ORIGIN/../lib'
judged

# A path to one of the wheel's own folders, or to one of another name, does not lead to another package.
anew
has help/m.abi3.so "$M/away/libhelp.so" -Wl,-rpath,'$ORIGIN:$ORIGIN/../other'
REQUIRES=help judged library-missing:warning
# cuda-pathfinder finds NVIDIA's libraries alone, and a name may be the first word of the code.
wheel pack help cuda-pathfinder
inspects library-missing:warning -- dist/pack.whl
mock_file /pack/help/__init__.py 'libhelp = load_library()'
REQUIRES=help judged library-missing:note

# A library that the code opens needs its symbols, less surely so where another file loads.
anew
CODE=$lacks_symbol has pack/libops.so
mock_file /pack/pack/__init__.py 'open("libops.so")'
judged symbol-missing:error
has pack/m.abi3.so
judged symbol-missing:warning
mock_file /pack/pack/__init__.py 'open("mylibops.so", "libops.so2")'
judged

# A module is for an extra only if that brings its library, and it has no other problem.
anew
has pack/core.abi3.so
has pack/fft.abi3.so "$M/away/libcufft.so.12"
mock_file /pack/pack/__init__.py 'NAMES = "libcufft", "libcudart"\ntry:\n    import fft\nexcept: pass'
REQUIRES='nvidia-cufft; extra == "gpu"' judged library-missing:note
REQUIRES='numpy; extra == "gpu"' judged library-missing:warning
has pack/fft.abi3.so "$M/away/libcudart.so.13"
REQUIRES='nvidia-cuda-runtime; extra == "gpu"' judged library-missing:warning
# A library may leave even the runtime to an extra, and is then not doubted for its symbols.
mock_remove /pack/pack/fft.abi3.so
mock_library /pack/pack/libfirst.so 'char absent;'
CODE=$lacks_symbol has pack/libops.so "$M/away/libcudart.so.13"
mock_file /pack/pack/__init__.py 'NAMES = "libcudart", "libops.so"'
LD_LIBRARY_PATH=$M/away REQUIRES='nvidia-cuda-runtime; extra == "gpu"' judged library-missing:note
# One that may be needed is, though the code that opens it may well open the other first.
CODE=$lacks_symbol has pack/libops.so
judged symbol-missing:note

# Beside libraries with kernels, a plug-in is optional, and one that loads answers for another.
anew
kernels /pack/pack/libkernels.so 80
has pack/libplugin.so "$M/away/libhelp.so"
judged library-missing:note
kernels /pack/pack/libmore.so 80 "$M/away/libhelp.so"
judged library-missing:note library-missing:warning

# Only a package that the wheel requires can be the one that has a symbol.
anew
CODE=$lacks_symbol has pack/m.abi3.so
mock_venv
mock_library "$SITE/other/libother.so" 'char absent;'
REQUIRES=numpy judged symbol-missing:error
REQUIRES=other judged symbol-missing:warning
mv "$M$SITE/other" "$M$SITE/torch"
REQUIRES=torch judged symbol-missing:note

# What a required package's library lacks is an error, unless the wheel requires that too.
anew
mock_library "$SITE/other/libother.so" 'int nothing;' "$M/away/libcudart.so.13"
has pack/m.abi3.so "$M$SITE/other/libother.so" -Wl,-rpath,'$ORIGIN/../other'
mock_file "$SITE/other-1.dist-info/METADATA" 'Name: other'
REQUIRES=other judged library-missing:error
wheel pack other nvidia-cuda-runtime
inspects -- dist/pack.whl
unset VIRTUAL_ENV

# With a library missing, its symbols are not held against the file. Those of a device link are.
CODE='extern char _Z4helpv; void *used = &_Z4helpv;' has pack/m.abi3.so "$M/away/libhelp.so"
judged library-missing:error
CODE='extern char __cudaRegisterLinkedBinary_a; void *used = &__cudaRegisterLinkedBinary_a;' has pack/m.abi3.so "$M/away/libcudart.so.13"
REQUIRES=torch judged library-missing:note symbol-missing:error

# A module that lacks a library which is not CUDA's is never for an extra.
has pack/m.abi3.so
has pack/second.abi3.so "$M/away/libhelp.so"
judged library-missing:warning

# An optional part is not asked for its run-time path, nor a program for its stack. A wheel inside is data.
anew
kernels /pack/pack/libkernels.so 80
has pack/libplugin.so "$M/away/libhelp.so" "$M/away/libcufft.so.12"
has pack/libs/libhelp.so
for kind in -pie -no-pie; do
    cc -nostdlib $kind -fPIC -xc - -Wl,--no-dynamic-linker,-z,execstack -o "$M/pack/pack/program$kind" <<<'void _start(void) {}'
done
mock_file /pack/pack/inner.whl 'not a zip file'
REQUIRES=nvidia-cufft judged
LD_LIBRARY_PATH=$M/away inspects -- dist/pack.whl

# Builds for two releases may be named "cuda" too, and a wheel's cubin counts as its GPU code.
anew
kernels /pack/pack/ops_cuda128.abi3.so 86
kernels /pack/pack/ops_cuda130.abi3.so 90
wheel pack
inspects no-kernel-image:note -- dist/pack.whl --arch 8.6
anew
has pack/kernel.cubin
patch_byte /pack/pack/kernel.cubin 18 '\0276'
wheel pack
inspects unreadable-file:note -- dist/pack.whl --arch 8.6

# What keeps a wheel from being unpacked. unzip gets no second try at it.
TMPDIR=$WORK/absent inspects unreadable-file:error -- dist/pack.whl
said 'Set TMPDIR'
mock_script /tools/unzip 'exit 11'
while IFS='|' read -r script problem; do
    mock_script /tools/python3 "$script"
    PATH=$M/tools:$PATH inspects unreadable-file:error -- dist/pack.whl
    said "$problem"
done <<'END'
echo Traceback: No space left; exit 1|no room to unpack
echo Traceback: disk full; exit 1|no room to unpack
echo Traceback: Disk quota exceeded; exit 1|no room to unpack
echo Traceback; echo Bad CRC; exit 1|failed with: Bad CRC
kill -KILL $$|did not finish
END
# A python3 that does not work at all, as a shim may not, leaves it to unzip.
mock_script /tools/python3 'exit 127'
PATH=$M/tools:$PATH inspects -- dist/pack.whl

# unzip makes links. Nothing is moved through one, into the wheel or out of it.
mock_file /mine/platlib/notes
mock_file /mine/python3.11/notes
mock_script /tools/unzip 'cd "$4" && mkdir -p b.data c.data/platlib/pack c.data/scripts d.data/data && : >c.data/platlib/pack/new
for link in a.data b.data/platlib c.data/data d.data/data/lib d.data/data/bin pack; do ln -s "$MOCK_MACHINE/mine" $link; done'
PATH=$M/tools:$PATH inspects -- dist/pack.whl
same "$(cd "$M/mine" && find . | sort | one_line)" '. ./platlib ./platlib/notes ./python3.11 ./python3.11/notes'
# Where python3 works, unzip is not started.
mock_remove /tools/python3
mock_script /tools/unzip 'exit 2'
PATH=$M/tools:$PATH inspects unreadable-file:note -- dist/pack.whl --arch 8.6
